/** `.safety-trash.yml` in a project. The agent can edit that file, so it can only tighten the user's settings. */
import { dirname, join } from 'node:path'
import { attempt } from '../base/debug-log.ts'
import { type Failure, failure, TrashError } from '../base/errors.ts'
import { inspect, readText, repositoryTop, stampOf } from '../base/files.ts'
import { askGit } from '../base/git.ts'
import { ancestors } from '../base/paths.ts'
import { type CustomRule, distinctRules } from './guard.ts'

export interface TeamPolicy {
  mode?: 'strict' | 'review'
  rules: CustomRule[]
  /** What is wrong with the file. What it held before, and what can still be read of it, applies then. */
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
  const cached = cache.get(file)
  if (cached && cached.stamp === stamp) return cached.policy
  const policy = await read(file).catch(async (error): Promise<TeamPolicy> => ({
    ...(await whileBroken(file)),
    problem: failure('policy-invalid', { path: file }, error),
  }))
  cache.set(file, { stamp, policy })
  return policy
}

/** A slip in the file must not switch its rules off. A new process knows them from the last commit. */
async function whileBroken(file: string): Promise<TeamPolicy> {
  const { salvageTeamPolicy } = await import('./team-policy-syntax.ts')
  const present = attempt('reading a broken team policy', () => textOf(file))
  const committed = attempt('reading the committed team policy', () =>
    askGit(dirname(file), ['cat-file', 'blob', `HEAD:./${NAME}`]),
  )
  const texts = [present ?? '', committed?.toString('utf8', 0, LARGEST) ?? '']
  const known = [...texts.map(salvageTeamPolicy), cache.get(file)?.policy ?? NO_POLICY]
  return { mode: known.find(({ mode }) => mode)?.mode, rules: distinctRules(known.flatMap((each) => each.rules)) }
}

function textOf(file: string): string {
  const stats = inspect(file)
  if (!stats?.isFile()) throw new TrashError('policy-not-a-file')
  if (stats.size > LARGEST) throw new TrashError('policy-too-large')
  return readText(file)
}

async function read(file: string): Promise<TeamPolicy> {
  const text = textOf(file)
  // Few projects have the file, and the YAML parser takes a while to load.
  const { parseTeamPolicy } = await import('./team-policy-syntax.ts')
  return parseTeamPolicy(text)
}
