import assert from 'node:assert/strict'
import { test } from 'node:test'
import { merge } from './merge.ts'

const merged = (...texts) => merge(...texts.map((text) => Buffer.from(text, 'latin1')))?.toString('latin1')

test('edits to different lines merge, also next to each other', () => {
  assert.equal(merged('a\nb\nc\n', 'A\nb\nc\n', 'a\nB\nc\nd\n'), 'A\nB\nc\nd\n')
  assert.equal(merged('a\nagent\n', 'a\n', 'a\nagent\nuser\n'), 'a\nuser\n')
  assert.equal(merged('a\nb\nc\n', 'a\nB\nc\nd\n', 'a\nB\nc\n'), 'a\nB\nc\nd\n')
  assert.equal(merged('', 'a\n', ''), 'a\n')
})

test('edits to the same lines do not, nor a line that would be joined to the next, nor binary files', () => {
  assert.equal(merged('a\nb\n', 'a\nB\n', 'a\nβ\n'), undefined)
  assert.equal(merged('a\n', 'a\none\n', 'a\nother\n'), undefined)
  assert.equal(merged('a\nb\nc\nd\n', 'a\nd\n', 'a\nb\nnew\nc\nd\n'), undefined)
  assert.equal(merged('a\nb\n', 'a\nb', 'a\nb\nc\n'), undefined)
  assert.equal(merged('a\n\0\nc\n', 'A\n\0\nc\n', 'a\n\0\nC\n'), undefined)
})

test('nor lines that one side adds where the other has them already', () => {
  assert.equal(merged('a\nb\n', 'a\nx\ny\nb\n', 'a\nx\ny\nB\n'), undefined)
  assert.equal(merged('a\nb\n', 'A\nx\nb\n', 'a\nx\nb\n'), undefined)
  assert.equal(merged('a\nb\n', 'a\nx\nb\n', 'a\ny\nB\n'), 'a\nx\ny\nB\n')
})

test('UTF-16 merges in both byte orders', () => {
  const encode = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')
  for (const order of [(bytes) => bytes, (bytes) => bytes.swap16()]) {
    const [base, one, other, both] = ['上\r\nb\r\nc', '下\r\nb\r\nc', '上\r\nb\r\n\u0a0a', '下\r\nb\r\n\u0a0a'].map((text) =>
      order(encode(text)),
    )
    assert.deepEqual(merge(base, one, other), both)
  }
})

test('a side that overrules wins only the lines that both changed', () => {
  const overruled = (...texts) => merge(...texts.map((text) => Buffer.from(text)), { overrules: true }).toString()
  assert.equal(overruled('a\nb\nc\nd\n', 'a\nB\nc\nd\n', '1\n2\nc\nd\n3\n'), '1\nB\nc\nd\n3\n')
  assert.equal(overruled('a\nb\nc\nd\n', 'a\nB\nc\nd\n', 'a\n1\n2\nc\n'), 'a\nB\nc\n')
  assert.equal(overruled('a\nb\n', 'a\nB', 'a\nb\nc\n'), 'a\nB\nc\n')
})
