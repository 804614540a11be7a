// Random undos of hunks, redos and rewinds. The oracle is a set of hunks, which the `diff` package applies to the old text.
import assert from 'node:assert/strict'
import { readFileSync, renameSync, writeFileSync } from 'node:fs'
import { test } from 'node:test'
import { applyPatch, parsePatch } from 'diff'
import * as fc from 'fast-check'
import { listHunks } from '../../../src/undo/hunks.ts'
import { takeBack } from '../../../src/undo/take-back.ts'
import { standingOf } from '../../../src/views/history/standing.ts'
import { Project } from '../../harness/project.ts'
import { runs } from '../../harness/runs.ts'
import { QUICK_DISK, scratch } from '../../harness/scratch.ts'

const line = fc.constantFrom('{\n', '}\n', '\n', 'x\n')
const edit = fc.record({ at: fc.nat(59), gone: fc.nat(2), come: fc.array(line, { maxLength: 3 }) })
const action = fc.record({
  kind: fc.constantFrom('hunks', 'hunks', 'hunks', 'hunks', 'undo', 'redo', 'reverse', 'rewind', 'rewind', 'save', 'rename'),
  picks: fc.array(fc.nat(50), { minLength: 1, maxLength: 2 }),
})
const game = fc.record({
  // With few different lines, one change can be read as several different diffs.
  repeats: fc.boolean(),
  old: fc.array(line, { minLength: 60, maxLength: 60 }),
  calls: fc.array(fc.array(edit, { minLength: 2, maxLength: 4 }), { minLength: 1, maxLength: 3 }),
  actions: fc.array(action, { minLength: 12, maxLength: 12 }),
})

/** The user's own line is above all that the agent edits. */
const HEAD = Array.from({ length: 8 }, (_, at) => `head ${at}\n`).join('')

function play({ repeats, old, calls, actions }) {
  let lines = repeats ? old : old.map((_, at) => `line ${at}\n`)
  const first = `mine\n${HEAD}${lines.join('')}`
  const project = new Project({ root: scratch(QUICK_DISK), files: { f: first } })
  const steps = calls.flatMap((edits, call) => {
    for (const [count, { at, gone, come }] of edits.entries()) {
      lines = lines.toSpliced(at, gone, ...(repeats ? come : come.map((_, each) => `new ${call} ${count} ${each}\n`)))
    }
    return project.write('f', `mine\n${HEAD}${lines.join('')}`).step ?? []
  })
  const request = { caller: project.user(), target: { kind: 'undo', steps } }
  const list = () => listHunks(project.engines, request).files[0]?.hunks ?? []
  const hunks = steps.length > 0 ? list() : []
  const all = new Set(hunks.keys())
  let name = 'f'
  let mine = 'mine'
  let out = new Set()
  const undos = []
  const contentWithout = (gone) => {
    const patch = hunks.flatMap((hunk, at) => (gone.has(at) ? [] : hunk.lines))
    const content = patch.length > 0 ? applyPatch(first, parsePatch(`${patch.join('\n')}\n`)) : first
    return content.replace('mine', mine)
  }
  for (const { kind, picks } of hunks.length > 0 ? actions : []) {
    const was = out
    // The step that is taken back or rewound to. Where lines repeat, only the newest undo has one sure reversal.
    const earlier = undos[kind === 'reverse' && repeats ? undos.length - 1 : picks[0] % undos.length]
    let result
    if (kind === 'hunks') {
      const chosen = picks.map((pick) => pick % hunks.length)
      result = takeBack(project.engines, { ...request, hunks: chosen.map((at) => hunks[at].id) })
      out = out.union(new Set(chosen))
    } else if (kind === 'undo' || kind === 'redo') {
      result = takeBack(project.engines, { ...request, target: { kind, steps } })
      out = kind === 'undo' ? all : new Set()
    } else if (kind === 'rewind') {
      result = project.rewind(earlier?.step ?? steps[0])
      out = earlier?.was ?? all
    } else if (
      kind === 'reverse' &&
      earlier &&
      (earlier === undos.at(-1) ||
        (earlier.kind === 'hunks' && earlier.now.difference(earlier.was).isSubsetOf(out) && out.size < all.size))
    ) {
      result = project.undo(earlier.step)
      out = out.difference(earlier.now.difference(earlier.was)).union(earlier.was.difference(earlier.now))
    } else if (kind === 'save' && !repeats) {
      mine += '!'
      writeFileSync(project.path(name), contentWithout(out))
    } else if (kind === 'rename') renameSync(project.path(name), project.path((name += 'f')))
    if (result?.step) undos.push({ kind, step: result.step, was, now: out })
    if (result) assert.equal(result.status, contentWithout(was) === contentWithout(out) ? 'nothing' : 'done')
    assert.equal(readFileSync(project.path(name), 'utf8'), contentWithout(out))
    assert.deepEqual(
      list(),
      hunks.map((hunk, at) => ({ ...hunk, isOut: out.has(at) })),
    )
    const { state } = standingOf(
      project.history,
      steps.map((id) => ({ id })),
    )
    assert.equal(state, out.size === 0 ? 'in-effect' : out.size === all.size ? 'undone' : 'partly-undone')
  }
  project.close()
}

test('[quick] a file always has exactly the hunks that are in effect, and all that the user saved', async () => {
  await fc.assert(fc.property(game, play), { ...runs(10, 1000), endOnFailure: true })
})

/** Undos of a turn's hunks and of its steps' hunks, mixed. Only flipping a part of the turn may conflict. */
function playMixed({ old, calls, actions }) {
  let lines = old.map((_, at) => `line ${at}\n`)
  const project = new Project({ root: scratch(QUICK_DISK), files: { f: lines.join('') } })
  const read = () => readFileSync(project.path('f'), 'utf8')
  const points = []
  const note = (make, wanted?) => {
    const content = read()
    const { step, status } = make()
    if (step) points.push({ step, content })
    if (wanted !== undefined) assert.equal(read(), wanted, status)
  }
  for (const [call, edits] of calls.entries()) {
    for (const [count, { at, gone, come }] of edits.entries()) {
      lines = lines.toSpliced(at, gone, ...come.map((_, each) => `new ${call} ${count} ${each}\n`))
    }
    note(() => project.write('f', lines.join('')))
  }
  const turn = points.map(({ step }) => step)
  for (const { kind, picks } of turn.length > 0 ? actions : []) {
    const steps = picks.length > 1 ? turn : [turn[picks[0] % turn.length]]
    const request = { caller: project.user(), target: { kind: 'undo', steps } }
    if (kind === 'rewind' || kind === 'reverse') {
      const { step, content } = points[picks[0] % points.length]
      note(() => project.rewind(step), content)
      continue
    }
    if (kind === 'undo' || kind === 'redo') {
      const wanted = kind === 'undo' ? points[0].content : lines.join('')
      note(() => takeBack(project.engines, { ...request, target: { kind, steps } }), steps === turn ? wanted : undefined)
    } else {
      const hunks = listHunks(project.engines, request).files[0]?.hunks ?? []
      if (hunks.length > 0) note(() => takeBack(project.engines, { ...request, hunks: [hunks[picks.at(-1) % hunks.length].id] }))
    }
  }
  project.close()
}

test('[quick] after any undos of hunks, a rewind gives exactly the content of its point', async () => {
  await fc.assert(fc.property(game, playMixed), { ...runs(8, 1000), endOnFailure: true })
})

test('[quick] it does also where each step takes out the line that the one before it added', async () => {
  const adds = { at: 0, gone: 0, come: ['x'] }
  const removes = { at: 0, gone: 1, come: [] }
  const contrary = game.map((each) => ({
    ...each,
    calls: [...each.calls, each.calls[0]].map(([own], call) => [
      call % 2 ? removes : adds,
      { ...own, at: 10 * (call + 1) + (own.at % 9) },
    ]),
  }))
  await fc.assert(fc.property(contrary, playMixed), { ...runs(10, 1000), endOnFailure: true })
})

test('it does also where the steps keep editing the same few lines', async () => {
  const crowded = game.map((each) => ({
    ...each,
    calls: each.calls.map((edits) => edits.map((one, count) => ({ ...one, at: (one.at % 2) + 20 * count }))),
  }))
  await fc.assert(fc.property(crowded, playMixed), { ...runs(20, 1000), endOnFailure: true })
})
