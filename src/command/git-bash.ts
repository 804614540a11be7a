/** Git Bash writes `C:\project` as `/c/project`. Any other path stays as it is. */
export const fromGitBash = (path: string): string =>
  path.replace(/^(?:\/cygdrive)?\/([a-z])(?:\/|$)/i, (_, drive: string) => `${drive.toUpperCase()}:/`)
