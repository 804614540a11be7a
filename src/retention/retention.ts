import type { SettingsLevels } from '../settings/levels.ts'

/** The days after which each session's entries expire, where they do. */
export function retentionOf(levels: SettingsLevels, workspace: string, sessions: string[]): Map<string, number> {
  const days = sessions.flatMap((session): [string, number][] => {
    const { settings, problems } = levels.resolve({ workspace, session })
    // The level that cannot be read may be the one that says to keep everything.
    return settings.retentionDays === 0 || settings.bypass || problems.length > 0 ? [] : [[session, settings.retentionDays]]
  })
  return new Map(days)
}
