/** A workspace that is a packed git repository, as a clone would be. */
import { execFileSync } from 'node:child_process'
import { Project } from '../harness/project.ts'
import { fillTree, timed } from './measure.ts'

export function git(cwd: string, ...args: string[]): Buffer {
  return execFileSync('git', ['-c', 'user.name=B', '-c', 'user.email=b@example.invalid', '-c', 'gc.auto=0', ...args], { cwd })
}

/** `firstAdd` is how long `git add -A` took, which is what a shadow git does first. */
export async function repositoryOf(count: number): Promise<{ project: Project; firstAdd: number }> {
  const project = new Project()
  const { workspace } = project
  fillTree(workspace, count)
  execFileSync('sync')
  git(workspace, 'init', '-q')
  const firstAdd = await timed(() => git(workspace, 'add', '-A'))
  for (const args of [['commit', '-qm', 'All'], ['-c', 'pack.window=0', 'repack', '-adq'], ['status']]) git(workspace, ...args)
  execFileSync('sync')
  return { project, firstAdd }
}
