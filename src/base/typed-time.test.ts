import assert from 'node:assert/strict'
import { test } from 'node:test'
import { localTime } from './text.ts'
import { timesMeantBy } from './typed-time.ts'

test('times are read as people type them, and from the past', () => {
  // A Wednesday.
  const now = new Date(2027, 2, 10, 16, 0).getTime()
  const expected = {
    '14:30': ['03-10 14:30'],
    '17:30': ['03-09 17:30'],
    '10:30': ['03-10 10:30'],
    '3:30': ['03-10 15:30', '03-10 03:30'],
    '03:30': ['03-10 03:30'],
    ' 3 PM ': ['03-10 15:00'],
    '5m': ['03-10 15:55'],
    '2h': ['03-10 14:00'],
    '20 minutes ago': ['03-10 15:40'],
    'an hour ago': ['03-10 15:00'],
    '2d': ['03-08 16:00'],
    today: ['03-10 00:00'],
    Yesterday: ['03-09 00:00'],
    'yesterday 3pm': ['03-09 15:00'],
    'this morning': ['03-10 06:00'],
    'before lunch': ['03-10 12:00'],
    friday: ['03-05 00:00'],
    '2027-03-01': ['03-01 00:00'],
    '2027-03-01 09:15:00': ['03-01 09:15'],
    '2027-03-01T09:15': ['03-01 09:15'],
    '1/2': ['01-02 00:00', '02-01 00:00'],
    tomorrow: ['03-11 00:00'],
    good: [],
    'friday-release': [],
    '': [],
  }
  const read = (text) => timesMeantBy(text, now).map((time) => localTime(time).slice(5, 16))
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map((text) => [text, read(text)])), expected)
})

test('the name that a time gets means that time and no other', () => {
  const now = new Date(2027, 2, 10, 23, 59).getTime()
  for (let hour = 0; hour < 24; hour++) {
    const time = new Date(2027, 2, 10, hour, 30, 5).getTime()
    assert.deepEqual(timesMeantBy(localTime(time), now), [time])
  }
})
