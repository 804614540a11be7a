import { test } from 'node:test'
import { playCases } from '../harness/cases.ts'
import { NEEDS_PWSH } from '../harness/policy.ts'
import { strideOrFull } from '../harness/runs.ts'

test('bash cases', (t) => playCases(t, 'bash', { stride: strideOrFull(4) }))

/** Gives a Linux host the shell that a Windows host has. */
const WITH_PWSH = Object.entries({ 'bash-sandbox': true, 'tool-bash': true, 'pwsh-sandbox': false, 'tool-pwsh': false }).map(
  ([id, disabled]) => ({ id, disabled }),
)

test('PowerShell cases', NEEDS_PWSH, (t) => playCases(t, 'pwsh', { patch: WITH_PWSH, stride: strideOrFull(4) }))
