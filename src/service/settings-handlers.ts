/** The settings screens. */
import { realPath } from '../base/files.ts'
import { shortPath } from '../base/paths.ts'
import { underSettings, verdictOn } from '../calls/verdict.ts'
import { configurationOf } from '../settings/configuration.ts'
import type { Owner } from '../settings/levels.ts'
import type { SettingsOwner } from './api.ts'
import type { Handlers, WebHost } from './host.ts'
import { inheritSettings, promoted, save, viewSettings } from './settings.ts'

export function settingsHandlers(
  host: WebHost,
): Handlers<'workspaces' | 'settings' | 'saveSettings' | 'tryCommand' | 'promoteSettings' | 'inheritSettings'> {
  const { service } = host
  const { levels, workspaces } = service

  async function ownerOf({ session, workspace }: SettingsOwner): Promise<Owner> {
    if (session === undefined) return { workspace }
    const caller = await host.userIn(session)
    return { workspace: workspaces.claim(caller.configuration.workspace).id, session: caller.session }
  }

  return {
    async workspaces({ session }) {
      for (const path of host.folders()) workspaces.claim(realPath(path))
      const { workspace: current } = await ownerOf({ session }).catch((): Owner => ({}))
      return workspaces.all().map(({ id, path }) => ({ id, path, isCurrent: id === current }))
    },

    async settings(input) {
      const view = viewSettings(levels, await ownerOf(input))
      if (input.session === undefined) return view
      const caller = await host.userIn(input.session)
      const { mode, rules } = caller.configuration.team
      return {
        ...view,
        folder: await service.threads.reader.ask('sessionFolder', { caller }),
        team: { mode, rules: rules.length },
      }
    },

    async saveSettings(input) {
      const owner = await ownerOf(input)
      return save(service, levels.with(owner, input.changes), owner, input.isConfirmed)
    },

    async tryCommand({ command, shell, ...input }) {
      const owner = await ownerOf(input)
      // The plugin preset has no workspace, so any will do.
      const workspace = (workspaces.get(owner.workspace ?? '') ?? workspaces.all()[0])?.path ?? realPath(process.cwd())
      const sandbox = { ...host.sandboxOf(input.session), roots: [workspace] }
      const question = { command, shell, cwd: workspace, sandbox, powerShell: host.powerShell() }
      const configuration = await configurationOf(workspace, levels, owner)
      const verdict = underSettings(await verdictOn(question, configuration), configuration)
      return { ...verdict, targets: verdict.targets.map((target) => ({ ...target, path: shortPath(workspace, target.path) })) }
    },

    async inheritSettings({ session, parent }) {
      await host.carryOver?.(session, parent)
      const { configuration } = await host.userIn(session)
      inheritSettings(levels, { workspace: workspaces.claim(configuration.workspace).id, session }, parent)
      service.revisions.announce()
      return null
    },

    async promoteSettings(input) {
      const owner = await ownerOf(input)
      return save(service, promoted(levels, owner), owner, input.isConfirmed)
    },
  }
}
