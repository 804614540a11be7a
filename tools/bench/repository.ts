/** A workspace that is a packed git repository, as a clone would be. */
import { execFileSync } from 'node:child_process'
import { Project } from '../harness/project.ts'
import { fillTree } from './measure.ts'

export function git(cwd: string, ...args: string[]): Buffer {
  return execFileSync('git', ['-c', 'user.name=B', '-c', 'user.email=b@example.invalid', '-c', 'gc.auto=0', ...args], { cwd })
}

export function repositoryOf(count: number): Project {
  const project = new Project()
  const { workspace } = project
  fillTree(workspace, count)
  git(workspace, 'init', '-q')
  git(workspace, 'add', '-A')
  for (const args of [['commit', '-qm', 'All'], ['-c', 'pack.window=0', 'repack', '-adq'], ['status']]) git(workspace, ...args)
  execFileSync('sync')
  return project
}
