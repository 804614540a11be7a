/** The command verify, and the lines that tell of damage. */
import { GAPS } from '../../base/sentences.ts'
import { counted, quoted } from '../../base/text.ts'
import { type Damage, type Repaired, verify } from '../../retention/verify.ts'
import { assertUser } from './agent.ts'
import { withWritableStore } from './project.ts'
import { print, printJson } from './terminal.ts'

export function damageText({ path, step, gap, detail }: Damage): string {
  return gap ? `${quoted(path)} from before step ${step}: ${GAPS[gap]}.` : `${quoted(path)}: ${detail}.`
}

export function damageLines(damage: string[]): string[] {
  return [damage.length > 0 ? 'Damaged:' : 'Nothing is damaged.', ...damage.map((line) => `  ${line}`)]
}

function repairedLines({ workspace, steps, entries, lost, setAside }: Repaired): string[] {
  const saved =
    steps > 0 ? `${counted(steps, 'step')} and ${counted(entries, 'entry', 'entries')} were saved` : 'No step could be saved'
  const losses =
    lost > 0 ? [`${counted(lost, 'old version')} could not be read, and ${lost === 1 ? 'is' : 'are'} listed as not kept.`] : []
  const aside = setAside ? [`The damaged file is in ${quoted(setAside)}, until you purge or forget this workspace.`] : []
  return [`Repaired the history of ${quoted(workspace)}. ${saved}.`, ...losses, ...aside]
}

export function verifyCommand({ all, json, repair }: { all?: boolean; json?: boolean; repair?: boolean }): Promise<void> {
  if (repair) assertUser()
  return withWritableStore(({ engines, caller }) => {
    const verified = verify(engines, { caller, all, repair })
    if (verified.damage.length > 0) process.exitCode = 1
    if (json) return printJson(verified)
    const mended = verified.mended > 0 ? [`Mended ${verified.mended} from the files in the workspace.`] : []
    print([
      ...verified.repaired.flatMap(repairedLines),
      `Checked ${counted(verified.contents, 'stored file')} against ${verified.contents === 1 ? 'its hash' : 'their hashes'}.`,
      ...mended,
      ...damageLines(verified.damage.map(damageText)),
    ])
  })
}
