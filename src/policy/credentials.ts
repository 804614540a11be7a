/** What holds the user's secrets outside the workspace. It is not copied on a guess, since the copy would outlive the secret. */
import type { Stats } from 'node:fs'
import { join } from 'node:path'
import { isWithin } from '../base/paths.ts'
import { UNMONITORED } from '../base/progress.ts'
import { walkTree } from '../base/tree.ts'
import type { Policy } from './policy.ts'

const STORES = [
  '.ssh .gnupg .aws .azure .kube .docker .password-store .netrc .npmrc .pypirc .pgpass .git-credentials .vault-token',
  '.cargo/credentials.toml .config/gcloud .config/gh .codex/auth.json .claude/.credentials.json .claude.json',
  '.gemini/oauth_creds.json .qwen/oauth_creds.json .config/github-copilot .config/rclone Library/Keychains',
].flatMap((line) => line.split(' '))

export const credentialStoresIn = (home: string): string[] => STORES.map((store) => join(home, store))

/** How many paths of a folder are looked at. A folder with more is too large to be copied on a guess anyway. */
const MOST_LOOKED_AT = 2500

/** Whether only its owner may read a file. */
export const isPrivate = (stats: Stats): boolean => process.platform !== 'win32' && stats.isFile() && (stats.mode & 0o044) === 0

/** Whether `place` is in a known store of secrets or has one, or a file that only its owner may read. */
export function holdsCredential(place: string, { home, workspace }: Policy): boolean {
  if (isWithin(workspace, place) && !isWithin(workspace, home)) return false
  return (
    credentialStoresIn(home).some((store) => isWithin(store, place) || isWithin(place, store)) ||
    walkTree(place, UNMONITORED, () => {})
      .take(MOST_LOOKED_AT)
      .some(({ stats }) => isPrivate(stats))
  )
}
