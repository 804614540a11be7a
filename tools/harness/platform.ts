/** What a test may need that Windows, or Wine's imitation of it, does not have. */
const LACKED = {
  links: 'Wine has no symbolic links',
  modes: 'Windows has no modes',
  'any name': 'Windows takes no control character in a name, and no name that is not text',
  'a limit to paths': "Wine has Linux's limit to the length of a path, and not that of Windows",
  'birth times': 'Wine has no birth times, by which a renamed file is known',
  git: 'Wine has no git for the product to ask',
  pwsh: "Wine's PowerShell prints only to a terminal",
  DSH: 'DSH cannot reach a model under Wine',
  'held files': 'Windows does not let a file go while it is open',
  'quick files': 'Wine takes too long for this many files',
}

/** Options for a test, which skip it on Windows with the reason. */
export const needs = (what: keyof typeof LACKED): { skip: string | false } => ({
  skip: process.platform === 'win32' && LACKED[what],
})
