/** The built-in guard rules that can be turned off. The settings page needs their names, so this file needs no Node. */
export const RULE_IDS = [
  'format-disk',
  'write-device',
  'fork-bomb',
  'chmod-root',
  'download-to-shell',
  'force-push',
  'private-key',
  'docker-prune',
  'kubectl-delete',
  'sudo-delete',
] as const
