/** Covers the user's settings for a call that may write anywhere, and says which changes among them are worth a step. */
import { hash } from 'node:crypto'
import { homedir } from 'node:os'
import { dirname, relative } from 'node:path'
import { realPath } from '../base/files.ts'
import { isWithin, Trees } from '../base/paths.ts'
import type { Sandbox } from '../policy/sandbox.ts'
import type { Limits } from '../settings/configuration.ts'
import type { HeldFiles } from '../snapshot/held.ts'
import { findUserSettings, placesOfSettings } from '../snapshot/user-settings.ts'
import type { ChangeGroup } from '../store/model.ts'
import { saveUserSettings, userSettingsOf } from '../store/outer-roots.ts'
import type { Engine } from './engine.ts'

/** Looking through the home folder takes some milliseconds, so a new subfolder has to wait this long for its cover. */
const LOOK_AGAIN_MS = 120_000

function mayWriteSettings({ mode, roots }: Sandbox, home: string, workspace: string): boolean {
  const leadsThere = (root: string): boolean =>
    isWithin(root, home) || (isWithin(home, root) && relative(home, root).startsWith('.') && !isWithin(workspace, root))
  return mode === 'danger-full-access' || (mode === 'workspace-write' && roots.some(leadsThere))
}

/** Call it before the first scan of a call that may write what it does not name. Returns whether they are covered for it. */
export function coverUserSettings(engine: Engine, limits: Limits, sandbox: Sandbox): boolean {
  const { history } = engine
  const home = realPath(homedir())
  const known = userSettingsOf(history)
  if (limits.staysInside && known) saveUserSettings(history, undefined)
  if (limits.staysInside || !limits.coversWorkspace || !mayWriteSettings(sandbox, home, history.workspace.path)) return false
  // The settings always skip DSH's home, for the sake of a workspace that contains it. Its own settings count here.
  const skipped = limits.skip.filter((each) => each !== dirname(history.storeHome))
  const unwanted = [...skipped, ...limits.unprotected, ...engine.rootsFor([limits]), history.storeHome]
  const basis = hash('sha256', JSON.stringify([placesOfSettings(home), unwanted]), 'base64')
  if (known?.basis === basis && Math.abs(Date.now() - known.time) < LOOK_AGAIN_MS) return true
  const trees = new Trees(unwanted)
  saveUserSettings(history, { home, basis, time: Date.now(), ...findUserSettings(home, (path) => !trees.holds(path)) })
  return true
}

/** Programs rewrite these by themselves, and an old token that came back would sign the user out. */
const REFRESHED =
  /token|oauth|known_hosts|random_seed|[/\\](\.claude|\.?credentials|auth)\.json$|[/\\](gcloud|gh|sso|\.azure|\.kube|\.docker)[/\\]/i

/** Whether a change among the settings, which no call names, is anything that a person would want back. */
export function isWorthKeeping({ changes: [change], reason }: ChangeGroup, held: HeldFiles): boolean {
  if (!change) return false
  const { type, path, before, after } = change
  const gap = (before ?? after)?.gap
  if (gap !== 'credential') return gap !== 'no-setting'
  if (!before || !after || !reason || type !== 'modified') return before !== undefined
  // A credential is stored only if it was destroyed, and neither an append nor a refresh does that.
  const hasGrown = held.isStartOf(before, path) ?? (change.isInPlace === true && after.size > before.size)
  return !hasGrown && (!REFRESHED.test(path) || after.size < before.size / 2)
}
