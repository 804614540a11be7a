/** Over budget, old versions of the paths that take most space go. What is hardest to do without is spared. */
import type { History } from './history.ts'
import { collectGarbage, dropVersions } from './space.ts'
import { unitOf } from './unit-paths.ts'

const SPARED_MS = 24 * 3_600_000

/**
 * The old versions that may go, oldest first. Spared are each path's newest entry, the last day, what an undo displaced,
 * and what a call displaced that no call had written: the user's own work.
 */
const CANDIDATES = `
  WITH written AS (
    SELECT v.content FROM changes c JOIN steps s ON s.id = c.step JOIN versions v ON v.id = c.new_version
    WHERE s.session IS NOT NULL AND s.actor != 'undo' AND c.type IN ('created', 'modified') AND v.content IS NOT NULL
  ), old AS (
    SELECT c.id, c.step, coalesce(c.old_path, c.path) AS path, v.id AS version, v.size, v.content, s.time, s.actor, s.session,
      c.id = max(c.id) OVER (PARTITION BY coalesce(c.old_path, c.path)) AS is_newest
    FROM changes c JOIN steps s ON s.id = c.step JOIN versions v ON v.id = c.old_version
    WHERE c.type IN ('deleted', 'modified') AND v.kind = 'file'
  )
  SELECT path, step, version, size, content,
    is_newest OR time > ? OR actor = 'undo' OR (session IS NOT NULL AND content NOT IN written)
  FROM old WHERE content IS NOT NULL ORDER BY id`

type Row = [path: string, step: number, version: number, size: number, content: number, isSpared: number]

/** Thins until the history takes at most `target` bytes, or nothing more may go. It needs the lock. */
export function thin(history: History, target: number): void {
  collectGarbage(history)
  if (history.size <= target) return
  const units = droppableByUnit(history)
  while (history.size > target && units.length > 0) {
    const dropped: Row[] = []
    // Sizes are before compression and sharing, so this may take several rounds.
    for (let wanted = history.size - target; wanted > 0 && units.length > 0;) {
      const largest = units.reduce((most, unit) => (unit.size > most.size ? unit : most))
      const [oldest = []] = largest.steps.splice(0, 1)
      dropped.push(...oldest)
      largest.size -= sizeOf(oldest)
      wanted -= sizeOf(oldest)
      if (largest.steps.length === 0) units.splice(units.indexOf(largest), 1)
    }
    history.write(() => drop(history, dropped))
    collectGarbage(history)
  }
}

const sizeOf = (rows: Row[]): number => rows.reduce((sum, [, , , size]) => sum + size, 0)

/** For each unit, the versions that each step displaced. They go together or not at all. */
function droppableByUnit(history: History): { size: number; steps: Row[][] }[] {
  const rows = history.db.all<Row>(CANDIDATES, Date.now() - SPARED_MS)
  return [...Map.groupBy(rows, ([path]) => unitOf(history.pathOf(path))).values()]
    .map((unit) => [...Map.groupBy(unit, ([, step]) => step).values()].filter((step) => step.every((row) => !row[5])))
    .filter((steps) => steps.length > 0)
    .map((steps) => ({ size: sizeOf(steps.flat()), steps }))
}

function drop(history: History, rows: Row[]): void {
  const plain = new Set(history.db.column<number>('SELECT id FROM versions WHERE slot IS NOT NULL AND content IS NOT NULL'))
  const { withCopy = [], others = [] } = Object.groupBy(
    rows.map(([, , version]) => version),
    (version) => (plain.has(version) ? 'withCopy' : 'others'),
  )
  for (const version of withCopy) history.db.run('UPDATE versions SET content = NULL WHERE id = ?', version)
  dropVersions(history, others, 'thinned')
  releaseEarlierVersions(history)
}

/** A rename or a change of mode refers to the same bytes, and would keep them. Only versions that were displaced count. */
function releaseEarlierVersions({ db }: History): void {
  db.run(`UPDATE versions SET content = NULL, gap = 'thinned' WHERE content IS NOT NULL AND content NOT IN (
    SELECT v.content FROM changes c JOIN versions v ON v.id = c.old_version
    WHERE v.content IS NOT NULL AND (c.type IN ('deleted', 'modified') OR c.id IN (SELECT first_change FROM entries))
    UNION SELECT v.content FROM snapshot JOIN versions v ON v.id = version WHERE v.content IS NOT NULL)`)
}
