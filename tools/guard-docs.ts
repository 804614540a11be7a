/** The tables of docs/guard.md, from the rules' own data. */
import { FAMILIES } from '../src/settings/rules/index.ts'

export function ruleTables(): string {
  const tables = Object.entries(FAMILIES).map(([family, rules]) => {
    const rows = rules.map(
      ({ id, isCritical, example, reason, advice }) =>
        `| \`${id}\`${isCritical ? ' (critical)' : ''} | \`${example}\` | It ${reason[0]}. | ${advice} |`,
    )
    return [`### ${family}`, '', '| Id | Example | Why | The safer way |', '|---|---|---|---|', ...rows].join('\n')
  })
  return `<!-- rules -->\n${tables.join('\n\n')}\n<!-- /rules -->`
}
