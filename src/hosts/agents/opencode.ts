/** opencode. It has no hooks to configure, but loads plugins into its own process. Ours is in the folder `opencode`. */
import { dirname, join } from 'node:path'
import { realPath } from '../../base/files.ts'
import type { Agent, OwnFile } from './agent.ts'
import { usersFolderOf } from './configuration-file.ts'
import { launcherEntry, launcherFiles } from './launcher.ts'
import { CALL_VARIABLE, type RawEvent, readEvent, SESSION_VARIABLE } from './opencode/events.ts'
import { PLUGIN_NAME } from './protocol.ts'

const HOME = { variable: 'XDG_CONFIG_HOME', folder: '.config', subfolder: 'opencode' }
const BUNDLE = 'opencode.cjs'

const launcherFolder = (): string => join(usersFolderOf(HOME), PLUGIN_NAME)

/** As with the session's process, an upgrade takes effect at once, and the copy is for when the package has gone. */
function loaderFor(script: string): string {
  const bundles = [dirname(realPath(script)), join(launcherFolder(), 'lib')].map((folder) => join(folder, BUNDLE))
  return `// Written by safety-trash setup. It loads the plugin from the installed package, or else from a copy.
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
const { pluginFor } = createRequire(import.meta.url)(${JSON.stringify(bundles)}.find(existsSync))
export const SafetyTrash = pluginFor(${JSON.stringify(launcherEntry(opencode, launcherFolder(), 'mcp'))})
`
}

const setup: OwnFile = {
  ...HOME,
  kind: 'own-file',
  holds: 'plugin',
  program: 'opencode',
  file: join('plugins', `${PLUGIN_NAME}.js`),
  advice: 'It is loaded when opencode next starts.',
  textFor: (_node, script) => loaderFor(script),
  launcher: { folder: launcherFolder, files: () => launcherFiles(opencode, launcherFolder()) },
  obstacleTo: async () =>
    /^(1|true)$/i.test(process.env.OPENCODE_PURE ?? '')
      ? { cause: 'OPENCODE_PURE is set, so it loads no plugin', remedy: 'Unset that variable' }
      : undefined,
}

export const opencode: Agent<RawEvent> = {
  id: 'opencode',
  name: 'opencode',
  setup,
  // Its permissions judge each path that a tool names, and a rewind names none. So the model gets the command line.
  serving: { client: 'opencode', eventOf: (input) => input as unknown as RawEvent },
  sessionVariable: SESSION_VARIABLE,
  callVariable: CALL_VARIABLE,
  placeholders: [],
  isSenderOf: () => false,
  read: readEvent,
  write: (answer) => answer,
  // The plugin tells of every call's end.
  transcriptOf: () => ({ files: [], mark: '', results: [] }),
}
