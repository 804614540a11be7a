/**
 * Brings a history from format 2 to format 3, in one transaction, so a kill only means another run. Format 2 knew only
 * which steps an undo had reversed, so the rest is worked out from its changes and labels here, once.
 */
import { attempt } from '../../base/debug-log.ts'
import { readBash } from '../../command/bash/reader.ts'
import { factsOf } from '../../command/remote.ts'
import { findChanges } from '../changes.ts'
import { addFlips, type Flip, flippedBy, flipsOf, type Reversal } from '../flips.ts'
import type { History } from '../history.ts'
import { SessionFiles } from '../hook-sessions.ts'
import { groupsBy } from '../../base/lists.ts'
import { type Change, type ChangeEffect, pathBefore, type StepKind } from '../model.ts'
import { FORMAT, STEP_TABLES } from '../schema.ts'
import { stepOf } from '../steps.ts'
import { unitOf } from '../unit-paths.ts'

const COPY_ROWS = `
ALTER TABLE steps RENAME TO old_steps; ALTER TABLE turns RENAME TO old_turns; ALTER TABLE changes RENAME TO old_changes;
DROP INDEX steps_by_session; DROP INDEX changes_by_step; DROP INDEX changes_by_path; DROP INDEX changes_by_old_path;
${STEP_TABLES}
INSERT INTO steps SELECT id, time,
  CASE WHEN actor = 'undo' THEN 'restore' WHEN actor = 'agent' OR call IS NOT NULL THEN 'call' WHEN is_uncertain THEN 'job' ELSE 'outside' END,
  actor, tool, label, session, turn, call, NULL FROM old_steps;
INSERT INTO turns SELECT NULL, s.session, s.turn, '', coalesce(t.message, '')
  FROM steps s LEFT JOIN old_turns t ON t.session = s.session AND t.turn = s.turn
  WHERE s.session IS NOT NULL AND s.turn IS NOT NULL GROUP BY s.session, s.turn ORDER BY min(s.id);
INSERT INTO changes SELECT c.*, NULL, NULL, 0, CASE WHEN NOT s.is_uncertain THEN NULL WHEN s.call IS NULL THEN 'job' ELSE 'call' END, NULL, NULL
  FROM old_changes c JOIN old_steps s ON s.id = c.step;
DROP TABLE old_steps; DROP TABLE old_turns; DROP TABLE old_changes;`

export function upgradeFormat2(history: History): void {
  const { db } = history
  const isOld = (): boolean => db.number('PRAGMA user_version') === 2
  const upgrade = (): void => {
    if (!isOld()) return
    db.exec(COPY_ROWS)
    addUnits(history)
    addFactsAndAgents(history)
    const reversals = db.all<[number, number, number]>('SELECT step, reversed, is_whole FROM reversals ORDER BY step')
    for (const own of groupsBy(reversals, ([step]) => step)) {
      const [[step]] = own
      const { kind, flips } = reversalOf(
        history,
        own.map(([, id, isWhole]) => ({ id, isWhole: isWhole === 1 })),
        step,
      )
      db.run('UPDATE steps SET kind = ? WHERE id = ?', kind, step)
      addFlips(history, step, flips)
    }
    upgradeLeases(history)
    db.exec(`DROP TABLE reversals; PRAGMA user_version = ${FORMAT}`)
  }
  if (isOld()) history.withReserve(() => history.exclusively(() => history.write(upgrade, { durable: true })))
}

type Row = [id: number, scan: number, path: string, oldPath: string, hadOld: number, hasNew: number, isByUndo: number]

/** Follows each file through its renames. What an undo created is the file that had last gone from there. */
function addUnits({ db, monitor }: History): void {
  const rows = db.all<Row>(`SELECT c.id, c.scan, c.path, coalesce(c.old_path, c.path), c.old_version IS NOT NULL,
    c.new_version IS NOT NULL, c.step IN (SELECT step FROM reversals) FROM changes c ORDER BY c.id`)
  const present = new Map<string, number>()
  const gone = new Map<string, number>()
  for (const scanned of groupsBy(rows, ([, scan]) => scan)) {
    monitor.report('migrating', scanned[0][0], rows.length)
    const known = scanned.map(([id, , path, oldPath, hadOld, hasNew, isByUndo]) => {
      const unit = (hadOld ? present.get(oldPath) : isByUndo ? gone.get(path) : undefined) ?? id
      return { id, path, oldPath: hadOld ? oldPath : undefined, hasNew, unit }
    })
    for (const { oldPath } of known) if (oldPath !== undefined) present.delete(oldPath)
    for (const { path, hasNew } of known) if (hasNew) gone.delete(path)
    for (const { id, path, hasNew, unit } of known) {
      ;(hasNew ? present : gone).set(path, unit)
      if (unit !== id) db.run('UPDATE changes SET unit = ? WHERE id = ?', unit, id)
    }
  }
}

/** Simple commands look the same in PowerShell. */
function addFactsAndAgents({ db, storeHome }: History): void {
  const start = { cwd: undefined, env: {}, platform: process.platform, canEnter: () => true }
  const steps = db.all<[number, string]>(`SELECT id, label FROM steps WHERE kind = 'call' AND tool IN ('bash', 'pwsh')`)
  for (const own of groupsBy(steps, ([, label]) => label)) {
    const facts = attempt('reading an old command', () => factsOf(readBash(own[0][1], start).commands))
    for (const [id] of facts ? own : []) db.run('UPDATE steps SET facts = ? WHERE id = ?', JSON.stringify(facts), id)
  }
  for (const session of db.column<string>('SELECT DISTINCT session FROM turns')) {
    const agent = attempt('reading a session', () => new SessionFiles(storeHome, session).session?.agent)
    db.run('UPDATE turns SET agent = ? WHERE session = ?', agent ?? '', session)
  }
}

interface Reversed {
  id: number
  isWhole: boolean
}

/** Of a step that it reversed only in part, `undo` flipped the changes at the paths that it has changed itself. */
function reversalOf(history: History, reversed: Reversed[], undo?: number): { kind: StepKind; flips: Flip[] } {
  const pathsOf = (change: Change): string[] => [change.path, pathBefore(change)].map(unitOf)
  const touched = new Set(undo === undefined ? [] : findChanges(history, { step: undo }).flatMap(pathsOf))
  const wanted = new Map<number, [Change, ChangeEffect]>()
  // It went from the newest to the oldest, so the oldest has the last word.
  for (const { id, isWhole } of reversed.toSorted((a, b) => b.id - a.id)) {
    const own = findChanges(history, { step: id }).map((change) => ({ change, was: 'out' as const }))
    for (const { change, was } of [...flippedBy(history, id), ...own]) {
      if (isWhole || pathsOf(change).some((path) => touched.has(path))) wanted.set(change.id, [change, was])
    }
  }
  const oldest = stepOf(history, Math.min(...reversed.map(({ id }) => id)))
  const isRewind = undo !== undefined && stepOf(history, undo)?.label.startsWith('rewind')
  const kind = isRewind ? 'rewind' : oldest?.kind === 'undo' || oldest?.kind === 'rewind' ? 'redo' : 'undo'
  return { kind, flips: flipsOf(new Map(wanted.values())) }
}

/** An undo that a kill has cut short is finished by recovery, which reads what it was about from its lease. */
function upgradeLeases(history: History): void {
  const { db } = history
  for (const [id, step, text] of db.all<[string, number | null, string]>('SELECT id, step, call FROM leases')) {
    const call: { reversal?: Pick<Reversal, 'entries' | 'returned'> & { steps: Reversed[] } } = JSON.parse(text)
    if (!call.reversal) continue
    const { steps, ...rest } = call.reversal
    const { kind, flips } = steps.length > 0 ? reversalOf(history, steps) : { kind: 'restore', flips: [] }
    db.run('UPDATE leases SET call = ? WHERE id = ?', JSON.stringify({ ...call, reversal: { ...rest, kind, flips } }), id)
    db.run(`UPDATE steps SET kind = ? WHERE id = ? AND actor = 'undo'`, kind, step)
  }
}
