import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { withColours } from './syntax.ts'

const added = (texts) => texts.map((text, at) => ({ mark: '+', text, now: at + 1 }))
const coloursOf = (lines, path) =>
  withColours(lines, path).map(({ spans = [] }) => spans.flatMap(({ text, colour }) => (colour ? `${colour} ${text}` : [])))

test("the language comes from the file's name, and each version of a hunk is read by itself", () => {
  const lines = [
    { mark: '-', text: 'x = """', old: 1 },
    { mark: '+', text: 'x = 1', now: 1 },
    { mark: '-', text: 'if"""', old: 2 },
    { mark: '+', text: 'if y:', now: 2 },
  ]
  assert.deepEqual(coloursOf(lines, 'a.b/C.PY'), [['string """'], ['constant 1'], ['string if"""'], ['keyword if']])
  assert.deepEqual(coloursOf(added(['FROM node']), 'app/Dockerfile')[0][0].slice(0, 12), 'keyword FROM')
  for (const path of ['notes.log', 'a.constructor', 'extend', 'bin/go']) assert.equal(withColours(lines, path), lines)
})

test("a line's spans always add up to its text", () => {
  const piece = fc.constantFrom(...'" \' ` ${ } <a > </a> /* */ * // # \\ \r \u2028 😀 &amp; if 1 : - ( <?php'.split(' '), ' ')
  const texts = fc.array(fc.array(piece).map((pieces) => pieces.join('')))
  const ending = fc.constantFrom(...'tsx js py html css sh md yml json php rs rb cs toml ini sql ps1'.split(' '))
  const addsUp = (some, name) =>
    withColours(added(some), `a.${name}`).every(({ text, spans }) => spans.map((span) => span.text).join('') === text)
  fc.assert(fc.property(texts, ending, addsUp), { seed: 1, numRuns: 200 })
})

test('a page on which a grammar would take minutes stays plain, and the next one has its colours [slow]', () => {
  const lines = added(Array.from({ length: 200 }, () => '*_[a'.repeat(240)))
  assert.equal(withColours(lines, 'a.md'), lines)
  assert.deepEqual(coloursOf(added(['# Title']), 'a.md'), [['keyword # Title']])
})
