// Random work by the agent and the user, with undos, rewinds and kills, against full copies of the workspace's state.
// Every name here is relative and stays inside the test's own folder.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import * as fs from 'node:fs'
import { dirname } from 'node:path'
import { test } from 'node:test'
import { isDeepStrictEqual } from 'node:util'
import * as fc from 'fast-check'
import { isWithin } from '../../../src/base/paths.ts'
import { needs } from '../../harness/platform.ts'
import { projectScript, withFault } from '../../harness/project-script.ts'
import { hidden, Project } from '../../harness/project.ts'
import { runs } from '../../harness/runs.ts'
import { contents, QUICK_DISK, scratch, snapshot } from '../../harness/scratch.ts'
import { stateOf } from '../../harness/state.ts'

const LINES = '1\n2\n3\n4\n5\n6\n'
const FILES = { a: `a\n${LINES}`, b: `b\n${LINES}`, 'd/a': `d/a\n${LINES}`, 'd/d/b': 'd/d/b\n', 'e/': '' }

const path = fc.constantFrom('a', 'a', 'b', 'A', 'd', 'd/a', 'd/b', 'd/d', 'd/d/b', 'e', 'e/a')
const isLink = (at) => fs.lstatSync(at, { throwIfNoEntry: false })?.isSymbolicLink()

/** Each gets two paths and a line that nobody else writes. One that fails has changed nothing. */
const EDITS = {
  write: (at, _, line) => (fs.mkdirSync(dirname(at), { recursive: true }), fs.writeFileSync(at, line)),
  append: (at, _, line) => fs.appendFileSync(at, line),
  prepend: (at, _, line) => fs.writeFileSync(at, line + fs.readFileSync(at, 'utf8')),
  save: (at, _, line) => (fs.writeFileSync(`${at}~`, fs.readFileSync(at, 'utf8') + line), fs.renameSync(`${at}~`, at)),
  remove: (at) => fs.rmSync(at, { recursive: true }),
  rename: (at, to) => fs.renameSync(at, to),
  mkdir: (at) => fs.mkdirSync(at, { recursive: true }),
  chmod: (at) => isLink(at) || fs.chmodSync(at, fs.statSync(at).mode ^ 0o044),
  link: (at) => fs.symlinkSync('nowhere/x', at),
}
const edit = fc.tuple(
  fc.constantFrom(...Object.keys(EDITS).filter((name) => name !== 'link' || !needs('links').skip), 'append', 'prepend', 'rename'),
  path,
  path,
)

const git = fc.constantFrom(
  'git add -A',
  'git add -A && git commit -qm c',
  'git commit -qam c --amend',
  'git reset -q --hard',
  'git reset -q --hard HEAD~',
  'git clean -qfd',
  'git stash -qu',
  'git stash pop -q',
  'git switch -qc topic',
  'git switch -q main',
  'git branch -qD topic',
  'git tag -f v',
  'git gc -q --prune=now',
)
const choice = fc.constantFrom(undefined, undefined, 'keep', 'both', 'take')
const move = (kind, ...parts) => fc.tuple(fc.constant(kind), ...parts)
const weighted = (weight, arbitrary) => ({ weight, arbitrary })

const MOVES = [
  weighted(60, move('script', fc.array(edit, { minLength: 1, maxLength: 4 }))),
  weighted(15, move('rm', path)),
  weighted(15, move('tool', path)),
  weighted(50, move('user', edit)),
  weighted(35, move('undo', fc.nat(20), choice)),
  weighted(20, move('rewind', fc.nat(20), choice)),
  weighted(10, move('narrowed', fc.nat(20), path, choice)),
  weighted(10, move('restore', path)),
  weighted(5, move('everything', fc.nat(20))),
  weighted(15, move('turn')),
  weighted(3, move('upkeep')),
]
const sequenceOf = (moves) => fc.array(fc.oneof(...moves), { minLength: 3, maxLength: 12, size: 'max' })
const sequence = fc.oneof(
  // Kills and git start processes, which take most of the time.
  weighted(47, fc.tuple(fc.constant(false), sequenceOf(MOVES))),
  weighted(1, fc.tuple(fc.constant(false), sequenceOf([...MOVES, weighted(30, move('kill', fc.nat(12)))]))),
  weighted(
    2,
    fc.tuple(fc.constant(true), sequenceOf([...MOVES, weighted(90, move('git', git)), weighted(45, move('userGit', git))])),
  ),
)

class Model {
  /** Each step of the agent and each undo, with the state before and after it. */
  steps = []
  /** The lines that the user wrote and that have been there ever since, each with the number of steps before it. */
  userLines = new Map()
  written = 0
  /** No scan has seen the user's last edit. It will be recorded after any step that needs no scan. */
  isBehind = false

  constructor(project) {
    this.project = project
    this.now = this.state()
  }

  state() {
    return stateOf(this.project.workspace)
  }

  edit([name, at, to]) {
    const line = `line ${++this.written};\n`
    try {
      EDITS[name](this.project.path(at), this.project.path(to), line)
    } catch (error) {
      if (!error.code) throw error
    }
    return line
  }

  async step(work) {
    const before = this.now
    const { step } = await work()
    this.now = this.state()
    if (step !== undefined) this.steps.push({ id: step, before, after: this.now, isBehind: this.isBehind })
    else assert.deepEqual(this.now, before)
    return step
  }

  countOf(line) {
    return Object.values(this.now).filter((bytes) => bytes.includes(line)).length
  }

  script(edits) {
    this.isBehind = false
    return this.step(async () => {
      const call = await this.project.start(hidden(':'))
      for (const each of edits) this.edit(each)
      return call.end()
    })
  }

  rm(at) {
    return this.step(() => this.project.run(`rm -r ${at}`))
  }

  tool(at) {
    const found = (each) => this.now[each]?.split(' ')[0]
    const isFree = (each) => each === '.' || (found(each) ? found(each).startsWith('40') : isFree(dirname(each)))
    if (found(at) ? !found(at).startsWith('100') : !isFree(dirname(at))) return undefined
    return this.step(() => this.project.write(at, `line ${++this.written};\n`))
  }

  git(command) {
    this.turn()
    return this.step(() => this.project.run(command))
  }

  user(each) {
    this.isBehind = true
    this.userLines.set(this.edit(each), this.steps.length)
    this.now = this.state()
  }

  async userGit(command) {
    this.isBehind = true
    await this.project.bash(command)
    this.now = this.state()
  }

  turn() {
    this.isBehind = false
    this.project.prepare()
  }

  upkeep() {
    this.project.upkeep()
  }

  /** Taking back spares the user's later lines, does nothing when repeated, and can itself be taken back exactly. */
  async takeBack(index, onConflict, act) {
    const at = this.steps.length - 1 - (index % this.steps.length)
    if (!this.steps[at]) return
    const [before, { id }] = [this.now, this.steps[at]]
    const step = await this.step(() => act(id))
    const lost = [...this.userLines].filter(([line, since]) => since > at && this.countOf(line) === 0)
    if (onConflict !== 'take') assert.deepEqual(lost, [])
    if (step === undefined) return
    if (index % 2 === 0) {
      if (!onConflict) assert.notEqual(act(id).status, 'done')
      return
    }
    const after = this.now
    const redo = await this.step(() => this.project.undo(step))
    assert.deepEqual(this.now, before)
    // An undo that only brought back git's objects leaves nothing to redo.
    if (redo !== undefined) await this.step(() => this.project.undo(redo))
    assert.deepEqual(this.now, after)
  }

  /** Where all is again as a step left it, its undo is exact. */
  undo(index, onConflict) {
    return this.takeBack(index, onConflict, (id) => {
      const [{ before, after }, undone] = [this.steps.find((step) => step.id === id), this.project.undo(id, { onConflict })]
      if (isDeepStrictEqual(this.now, after) && undone.plan.conflicts.length === 0) assert.deepEqual(this.state(), before)
      return undone
    })
  }

  rewind(index, onConflict) {
    return this.takeBack(index, onConflict, (id) => this.project.rewind(id, { onConflict }))
  }

  /** The plan that was shown is the one that is applied, and it names all that changes. */
  async narrowed(index, at, onConflict) {
    const target = this.steps[index % this.steps.length]
    if (!target) return
    const [before, options] = [this.now, { paths: [this.project.path(at)], onConflict }]
    const { status, plan } = this.project.rewind(target.id, { ...options, dryRun: true })
    const step = await this.step(() => this.project.rewind(target.id, { ...options, fingerprint: plan.fingerprint }))
    const named = plan.actions.flatMap((action) => [action.path, action.from ?? action.path])
    const isNamed = (name) => named.some((each) => isWithin(each, this.project.path(name)))
    const changed = Object.keys({ ...before, ...this.now }).filter((name) => name !== '.git' && before[name] !== this.now[name])
    assert.deepEqual([step !== undefined, changed.filter((name) => !isNamed(name))], [status === 'planned', []])
  }

  /** A restore only adds. */
  async restore(at) {
    this.turn()
    const before = this.now
    await this.step(() => ({
      step: this.project.restore([at]).some(({ error }) => !error) ? this.project.log()[0].id : undefined,
    }))
    assert.deepEqual(
      Object.keys(before).filter((name) => name !== '.git' && before[name] !== this.now[name]),
      [],
    )
  }

  /** Afterwards the store has no line that the workspace has not. */
  purge() {
    this.turn()
    this.project.purge()
    const [stored, present] = [this.project.storeHome, this.project.workspace].map((folder) =>
      Object.values(contents(folder)).join(''),
    )
    assert.deepEqual(stored.match(/line \d+;/g)?.filter((line) => !present.includes(line)) ?? [], [])
  }

  async everything(index) {
    const seen = this.steps.filter(({ isBehind }) => !isBehind)
    const target = seen[index % seen.length]
    if (!target) return
    this.isBehind = false
    await this.step(() => this.project.rewind(target.id, { everything: true }))
    assert.deepEqual(this.now, target.before)
  }

  /** Another process is killed while it rewinds. The next one finishes that or rolls it back. */
  kill(nth) {
    const first = this.steps.find(({ isBehind }) => !isBehind)
    if (!first) return
    const script = projectScript({ root: this.project.root }, `project.rewind(${first.id}, { everything: true })`)
    const env = { ...process.env, ...withFault(`kill,*,${nth + 1},/project/`) }
    const { signal, status, stderr } = spawnSync(process.execPath, script, { env, encoding: 'utf8' })
    assert.ok(signal || status === 0 || stderr === '', stderr)
    this.project.list()
    const before = this.now
    this.now = this.state()
    if (!isDeepStrictEqual(this.now, before)) assert.deepEqual(this.now, first.before)
  }
}

test('after any work, rewinding everything is exact and no undo loses an edit of the user', async () => {
  const base = scratch(QUICK_DISK)
  const property = fc.asyncProperty(sequence, async ([hasGit, moves]) => {
    const project = new Project({ root: fs.mkdtempSync(`${base}/`), files: FILES })
    try {
      if (hasGit) await project.bash('git init -qb main && git add -A && git commit -qm 1 && git commit -qm 2 --allow-empty')
      const model = new Model(project)
      model.turn()
      for (const [kind, ...values] of moves) {
        await model[kind](...values)
        for (const line of model.userLines.keys()) if (model.countOf(line) !== 1) model.userLines.delete(line)
      }
      await model.everything(0)
      assert.deepEqual(
        [project.verify().damage, Object.keys(snapshot(project.workspace)).filter((each) => each.includes('.safety-trash'))],
        [[], []],
      )
      model.purge()
    } finally {
      project.close()
      fs.rmSync(project.root, { recursive: true })
    }
  })
  await fc.assert(property, runs(200, 10_000))
})
