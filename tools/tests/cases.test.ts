import { test } from 'node:test'
import { playCases } from '../harness/cases.ts'

test('bash cases', (t) => playCases(t, 'bash'))
