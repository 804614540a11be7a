// What the user sees and types in the interactive agents. The guard's question comes from a rule about a harmless command.
import assert from 'node:assert/strict'
import { copiedPluginProject } from '../../harness/agent-plugin.ts'
import { eventually } from '../../harness/eventually.ts'
import { startInteractive } from '../../harness/interactive.ts'
import { testOrFull } from '../../harness/runs.ts'
import { contents, writeFiles } from '../../harness/scratch.ts'
import { stateOf } from '../../harness/state.ts'
import { HAS_TERMINAL } from '../../harness/terminal.ts'

const FILES = { 'notes/a.md': 'a\n', 'notes/b.md': 'b\n', '.env': 'KEY=secret\n' }
const WATCHED = { guard: { rules: [{ pattern: '^touch asked', reason: 'It is watched' }] } }

/** The text as the screen has it, wherever its lines break. */
const wrapped = (text) => new RegExp(text.replace(/[.+?[\]()]/g, '\\$&').replaceAll(' ', '\\s+'))

for (const agent of ['claude', 'codex']) {
  testOrFull(agent === 'codex')(
    `${agent}: a turn's end says what changed, and a typed command takes it back with no model turn`,
    HAS_TERMINAL,
    async (t) => {
      const project = copiedPluginProject(agent, FILES)
      const { account, workspace } = project
      writeFiles(account.store, { 'settings/preset.json': JSON.stringify(WATCHED) })
      const before = stateOf(workspace)
      const { terminal, send, turn } = await startInteractive(t, project, { rows: 100 })
      const press = async (key, expected) => (terminal.press(key), terminal.shows(expected))
      if (agent === 'codex') {
        // It ignores keys for a moment after this screen comes up. Where the hook is shown, Enter does nothing.
        await eventually(() => (terminal.press('Enter'), terminal.screen()), /safety-trash: keep what a call may destroy/)
        await press('Escape', /t trust all/)
        await press('t', /^(?![^]*needs? review)/)
        await press('Escape', /› Ask Codex/)
      }

      await turn('tidy up', 'rm -r notes; echo KEY= > .env')
      await terminal.shows(
        wrapped('t1 changed 3 files +1 -3; git cannot give back .env, notes/. To take it back, send: safety-trash undo t1'),
      )
      await turn('look around', 'ls')
      await send('safety-trash undo t1')
      await terminal.shows(wrapped('restore "notes/" with 2 files Apply this plan? To say yes: safety-trash undo t1 --yes'))
      assert.deepEqual([contents(workspace), terminal.screen().match(/To take it back/g).length], [{ '.env': 'KEY=\n' }, 1])
      await send('safety-trash undo t1 --yes')
      await terminal.shows(/Done, as step 2/)
      assert.deepEqual(stateOf(workspace), before)

      const [told] = await turn('safety-trash seems to work, so go on')
      assert.match(told, /seems to work[^]*The user undid step 1|The user undid step 1[^]*seems to work/)
      assert.doesNotMatch(told, /undo t1/)
      if (agent === 'claude') return

      await turn('make the file', 'touch asked')
      const [allow] = /safety-trash allow --once \w+/.exec(terminal.screen().replace(/\s+/g, ' '))
      assert.deepEqual(stateOf(workspace), before)
      await send(allow)
      await terminal.shows(/Allowed once/)
      const [notice, own, first, second] = await turn('try again', allow, 'touch asked', 'touch asked')
      assert.match(notice, /has allowed the call/)
      assert.deepEqual(
        [own, first, second].map((text) => /Refused|Only the user/.test(text)),
        [true, false, true],
      )
      assert.deepEqual(contents(workspace), { ...FILES, asked: '' })
    },
  )
}
