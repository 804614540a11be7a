/** `.safety-trash.yml` in a project. The agent can edit that file, so it can only tighten the user's settings. */
import { join } from 'node:path'
import { type Failure, TrashError } from '../base/errors.ts'
import { inspect, readText, repositoryTop, stampOf } from '../base/files.ts'
import { ancestors } from '../base/paths.ts'
import type { CustomRule } from './guard.ts'

export interface TeamPolicy {
  mode?: 'strict' | 'review'
  rules: CustomRule[]
  /** What is wrong with the file. Nothing in it applies then. */
  problem?: Failure
}

export const NO_POLICY: TeamPolicy = { rules: [] }

const NAME = '.safety-trash.yml'
const LARGEST = 64 << 10

const cache = new Map<string, { stamp: string | undefined; policy: TeamPolicy }>()

/** The nearest policy at or above `workspace`, within its repository. */
export async function teamPolicyOf(workspace: string): Promise<TeamPolicy> {
  const folders = [workspace, ...ancestors(workspace)]
  const top = folders.indexOf(repositoryTop(workspace) ?? workspace)
  const file = folders
    .slice(0, top + 1)
    .map((folder) => join(folder, NAME))
    .find((path) => inspect(path))
  if (!file) return NO_POLICY
  const stamp = stampOf(file)
  if (cache.get(file)?.stamp !== stamp) {
    const policy = await read(file).catch((error): TeamPolicy => ({
      rules: [],
      problem: new TrashError('policy-invalid', { path: file }, error).failure,
    }))
    cache.set(file, { stamp, policy })
  }
  return cache.get(file)!.policy
}

async function read(file: string): Promise<TeamPolicy> {
  const stats = inspect(file)
  if (!stats?.isFile()) throw new TrashError('policy-not-a-file')
  if (stats.size > LARGEST) throw new TrashError('policy-too-large')
  // Few projects have the file, and the YAML parser takes a while to load.
  const { parseTeamPolicy } = await import('./team-policy-syntax.ts')
  return parseTeamPolicy(readText(file))
}
