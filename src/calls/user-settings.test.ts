import assert from 'node:assert/strict'
import { hash } from 'node:crypto'
import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { describe, test } from 'node:test'
import { needs } from '../../tools/harness/platform.ts'
import { hidden, Project } from '../../tools/harness/project.ts'
import { writeFiles } from '../../tools/harness/scratch.ts'
import { stateOf } from '../../tools/harness/state.ts'
import { UNCONFINED } from '../policy/sandbox.ts'
import { userSettingsOf } from '../store/outer-roots.ts'
import { fileAt, showStep } from '../views/log.ts'

const SETTINGS = {
  '.bashrc': 'alias a=b',
  '.config/editor/settings.toml': 'theme = dark',
  '.config/editor/lua/session.lua': 'return {}',
  '.config/Code/User/settings.json': '{ "mine": 1 }',
  '.claude/CLAUDE.md': 'Be brief.',
  '.claude/skills/update-docs/SKILL.md': 'How to update them',
  '.claude/projects/-code-app/memory/project_state.md': 'What it knows',
  '.codex/config.toml': 'model = "a"',
  'dotfiles/zshrc': 'behind a link',
}
const CREDENTIALS = {
  '.ssh/id_ed25519': 'a key',
  '.ssh/config': 'Host a',
  '.config/tool/key': 'private',
  '.claude.json': '{ "a": 1 }',
}
const OTHERS = {
  '.bash_history': 'typed',
  '.cache/a/b': 'cached',
  '.config/editor/state.json': 'its own state',
  '.config/editor/large.txt': 'large'.repeat(50_000),
  '.config/Code/Cookies': 'cookies',
  '.config/Code/User/globalStorage/a.json': 'stored',
  '.claude/projects/-code-app/1.jsonl': 'a transcript',
  '.claude/shell-snapshots/a.sh': 'a snapshot',
  'Documents/thesis.md': 'a thesis',
  ...Object.fromEntries(Array.from({ length: 301 }, (_, n) => [`.config/plugins/${n}.txt`, 'a plugin'])),
}

class Unconfined extends Project {
  agent(...args) {
    return { ...super.agent(...args), sandbox: UNCONFINED }
  }
}

async function projectIn(t, options = {}, Kind = Unconfined) {
  const project = new Kind({ folder: 'home/code/app', ...options })
  const { HOME, XDG_CONFIG_HOME } = process.env
  t.after(() => {
    Object.assign(process.env, { HOME }, XDG_CONFIG_HOME && { XDG_CONFIG_HOME })
    project.close()
  })
  process.env.HOME = project.home
  delete process.env.XDG_CONFIG_HOME
  writeFiles(project.home, { ...SETTINGS, ...CREDENTIALS, ...OTHERS })
  chmodSync(join(project.home, '.config/tool/key'), 0o600)
  await project.bash('ln -s dotfiles/zshrc ~/.zshrc')
  return project
}

const homeOf = ({ home }) => Object.entries(stateOf(home)).filter(([path]) => !path.startsWith('.dsh'))

/** Those of `files` whose bytes the history has. */
const storedOf = ({ history }, files) =>
  Object.keys(files).filter((name) =>
    history.db.has('SELECT 1 FROM contents WHERE hash = ?', hash('sha256', files[name], 'buffer')),
  )

for (const journal of [undefined, {}]) {
  describe(journal ? 'with the journal [slow]' : 'with scans', needs('modes'), () => {
    test("the user's settings are copied for a script, and nothing else in the home folder is", async (t) => {
      const project = await projectIn(t, { journal })
      await project.run(hidden('true'))
      assert.deepEqual(storedOf(project, { ...SETTINGS, ...CREDENTIALS, ...OTHERS }), Object.keys(SETTINGS))
    })

    test('what a script does to settings, memory and credentials goes back, and comes again', async (t) => {
      const project = await projectIn(t, { journal })
      for (const command of [
        'echo broken | tee -a ~/.bashrc > ~/.zshrc',
        'rm -r ~/.config/editor/lua ~/.config/Code/User/settings.json',
        'echo x > ~/.config/editor/settings.toml; echo new > ~/.config/editor/new.toml',
        'rm -r ~/.claude/projects/*/memory ~/.claude/skills; mv ~/.codex/config.toml ~/.codex/old.toml',
        'rm -r ~/.ssh',
        'echo "another, longer key" > ~/.config/tool/key; : > ~/.claude.json',
      ]) {
        await project.run(hidden('true'))
        const before = homeOf(project)
        const { step, note } = await project.run(hidden(command))
        const after = homeOf(project)
        assert.doesNotMatch(note, /NOT kept/)
        const undone = project.undo(step)
        assert.deepEqual([undone.status, homeOf(project)], ['done', before], command)
        const redone = project.undo(undone.step)
        assert.deepEqual(homeOf(project), after, command)
        project.undo(redone.step)
      }
    })

    test("the user's own edits, and what programs write for themselves, make no step", async (t) => {
      const project = await projectIn(t, { journal })
      await project.run(hidden('true'))
      await project.bash('echo mine > ~/.bashrc; mkdir ~/.config/new; echo mine > ~/.config/new/rc')
      const own = 'echo 1 | tee ~/.config/editor/state.json ~/.claude/shell-snapshots/b.sh ~/.config/Code/Cookies ~/.bash_history'
      const refresh = `echo '{ "a": 2 }' > ~/.claude.json; echo more >> ~/.ssh/config`
      assert.deepEqual(await project.run(hidden(`${own}; ${refresh}`)).then(({ note }) => [note, project.steps()]), ['', []])
      assert.deepEqual(storedOf(project, CREDENTIALS), [])
      const before = homeOf(project)
      project.undo((await project.run(hidden('rm -r ~/.bashrc ~/.config/new'))).step)
      assert.deepEqual(homeOf(project), before)
    })

    test('a command that names a folder of settings has all of it kept, and a credential is let go afterwards', async (t) => {
      const project = await projectIn(t, { journal })
      await project.run(hidden('true'))
      const before = homeOf(project)
      const { step, note } = await project.run('true && python3 -c pass && rm -r ~/.config/editor ~/.config/tool ~/.config/Code')
      assert.doesNotMatch(note, /NOT kept/)
      project.undo(step)
      assert.deepEqual(homeOf(project), before)
      await project.run(hidden('true'))
      const key = project.engine.exclusively(() => project.engine.snapshot.find(join(project.home, '.config/tool/key')))
      assert.deepEqual([key.gap, key.content], ['credential', undefined])
    })
  })
}

test('a file that the user moves from the workspace in among the settings is recorded as gone', needs('modes'), async (t) => {
  const project = await projectIn(t, { files: { 'theme.toml': 'dark' } })
  await project.run(hidden('true'))
  await project.bash('mv theme.toml ~/.config/editor')
  assert.match(project.steps().join(), /^outside: renamed .*editor\/theme\.toml$/)
})

test('the agent is told what of a folder of settings had no copy', needs('modes'), async (t) => {
  const project = await projectIn(t)
  const { note } = await project.run(hidden('rm -r ~/.config/editor'))
  assert.match(note, /NOT kept.*large\.txt/)
})

test('a confined call, and one with net.outside off, read nothing of them', needs('modes'), async (t) => {
  const confined = await projectIn(
    t,
    {},
    class extends Project {
      agent(...args) {
        return { ...super.agent(...args), sandbox: { mode: 'workspace-write', roots: [this.workspace], temporary: [] } }
      }
    },
  )
  await confined.run(hidden('true'))
  const inside = await projectIn(t, { config: { net: { outside: false } } })
  await inside.run(hidden('true'))
  for (const project of [confined, inside]) {
    assert.deepEqual([userSettingsOf(project.history), storedOf(project, SETTINGS)], [undefined, []])
  }
})

test('a workspace among the settings is covered whole', needs('modes'), async (t) => {
  const project = await projectIn(t, { folder: 'home/.config/editor' })
  const before = homeOf(project)
  project.undo((await project.run(hidden('rm large.txt state.json ~/.bashrc'))).step)
  assert.deepEqual(homeOf(project), before)
})

test('the agent is shown no content from outside the workspace', needs('modes'), async (t) => {
  const project = await projectIn(t)
  const { step } = await project.run(hidden('rm ~/.ssh/id_ed25519; echo new | tee a > ~/.bashrc'))
  const linesFor = (caller) => showStep(project.engines, { caller, step }).changes.map(({ diff }) => diff.lines.length > 0)
  const agent = project.agent('safety_history', '')
  assert.deepEqual(
    [linesFor(project.user()), linesFor(agent)],
    [
      [true, true, true],
      [false, false, true],
    ],
  )
  assert.throws(
    () => fileAt(project.engines, { caller: agent, point: String(step), path: join(project.home, '.bashrc') }),
    /Only the user/,
  )
})
