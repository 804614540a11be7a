import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { formattedLike, withoutComments } from './json-edits.ts'

const valueOf = (text) => JSON.parse(withoutComments(text).trim() || '{}')
const commentsIn = (text) => text.match(/\/\/ c\d*|\/\* c\d*, \*\//g) ?? []

test('what is added and taken out again leaves the text as it was', () => {
  const texts = [
    '{}\n',
    '{"a": [1,2], "hooks": {"Stop": [{"x": 1}]}}',
    '\uFEFF// c\r\n{\r\n\t"url": "http://x/*", // c\r\n\t"a": [1, 2] // c\r\n}\r\n/* c, */',
    '{\n  "hooks": {\n    "Stop": [\n      { "x": 1 } // c\n      // c\n    ]\n  }\n}',
    '{\n  // c\n}',
  ]
  for (const text of texts) {
    const value = valueOf(text)
    const wanted = { ...value, hooks: { Stop: [...(value.hooks?.Stop ?? []), { ours: [1] }], Start: [{ ours: [2] }] } }
    const changed = formattedLike(text, wanted)
    assert.deepEqual([valueOf(changed), commentsIn(changed)], [wanted, commentsIn(text)])
    assert.equal(formattedLike(changed, value), text)
  }
})

test('what is no longer wanted stays, empty, if it has a comment', () => {
  assert.equal(formattedLike('{"hooks": {\n  // c\n  "Stop": [1]\n}}', {}), '{"hooks": {\n  // c\n}}')
})

test('any list gets any value, and keeps the comments between its items', () => {
  const gap = fc.constantFrom('', ' ', '\n', '\r\n  ', ' // c\n', '/* c, */')
  const items = fc.array(fc.tuple(gap, fc.nat(3), gap), { maxLength: 4 })
  const property = fc.property(items, fc.array(fc.nat(3), { maxLength: 4 }), (old, list) => {
    const text = `{"list": [${old.map((parts) => parts.join('')).join(',')}]}`
    const changed = formattedLike(text, { list })
    assert.deepEqual([valueOf(changed), commentsIn(changed)], [{ list }, commentsIn(text)])
  })
  fc.assert(property, { seed: 1, numRuns: 500 })
})
