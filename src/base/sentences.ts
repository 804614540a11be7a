/** Every code of an expected failure, with its English sentence. The second argument is the sentence of its cause. */
import { formatCount, nameSome, quoted } from './text.ts'

type Path = { path: string }

const megabytes = (bytes: number, round: (amount: number) => number): number => Math.max(0, round(bytes / 2 ** 20))

/** Why a version has no copy. */
export const GAPS = {
  rebuildable: 'a folder that a tool can rebuild is copied only when a command names it',
  skipped: 'the settings leave it out',
  partial: 'it lies outside what is covered',
  'no-setting': 'of the folders with settings only the small text files are covered',
  credential: 'credentials are not copied ahead',
  'no-room': 'there was no room to copy it',
  unreadable: 'it could not be read',
  'not-downloaded': 'it was only in the cloud, and had not been downloaded',
  special: 'it is not a regular file',
  changed: 'it changed before it could be copied',
  thinned: 'it was thinned out to stay within the space budget',
  idle: 'its copy was given up while the workspace was gone or had long been idle',
  purged: 'it was purged',
  restored: 'its only copy was put back',
  damaged: 'its copy is damaged',
  missing: 'its copy is missing from the trash',
  unrecorded: 'it was not recorded',
}

export type Gap = keyof typeof GAPS

export const VITAL_FOLDERS = {
  'wipe-root': 'the filesystem root',
  'wipe-home': 'the home folder',
  'wipe-workspace': 'the workspace root',
}

const EXPECTED = {
  boolean: 'true or false',
  number: 'a whole number',
  text: 'text',
  list: 'a list',
  object: 'a set of named fields',
  choice: 'one of ',
}

export type Expected = keyof typeof EXPECTED
type WrongValue = { field: string; expected: Expected; choices?: string[]; given: string }

export const SENTENCES = {
  // Reading a command
  'command-too-long': ({ size }: { size: number }) =>
    `The command is ${size} bytes long, over the limit of 1 MB. Put the data in a file, or split the command.`,
  'command-too-deep': ({ most }: { most: number }) => `The command nests more than ${most} levels deep. Flatten it.`,
  'command-too-complex': () => 'The command unfolds into too many steps to check. Split it into smaller commands.',
  'too-many-scripts': ({ most }: { most: number }) =>
    `The command runs more than ${most} PowerShell scripts of its own. Split it.`,
  'too-many-matches': ({ most }: { most: number }) =>
    `A pattern matches more than ${formatCount(most)} names. Name their folder instead.`,
  'no-powershell': ({ program }: { program: string }) => `Reading PowerShell needs ${program} on the PATH.`,

  // Settings
  'settings-problems': ({ problems }: { problems: string[] }) => problems.join(' '),
  'settings-invalid': ({ path }: Path, cause: string) => `The settings file ${quoted(path)} is invalid: ${cause}.`,
  'settings-conflict': ({ path }: Path, cause: string) => `The settings in ${quoted(path)} are invalid: ${cause}.`,
  'policy-invalid': ({ path }: Path, cause: string) => `The team policy ${quoted(path)} is invalid: ${cause}.`,
  'policy-not-a-file': () => 'it must be a regular file, not a link',
  'policy-too-large': () => 'it is larger than 64 KB',
  'not-written': ({ path }: Path, cause: string) => `${quoted(path)} could not be written: ${cause}`,
  'unknown-setting': ({ field, known }: { field: string; known: string[] }) =>
    `there is no setting ${quoted(field)}; there are ${known.join(', ')}`,
  'wrong-value': ({ field, expected, choices = [], given }: WrongValue) =>
    `${field || 'it'} must be ${EXPECTED[expected]}${choices.join(', ')}, but is ${given}`,
  'set-twice': ({ field }: { field: string }) => `${field} is set twice`,
  'not-set': ({ field }: { field: string }) => `${field} is missing`,
  'not-json': ({ detail }: { detail: string }) => `it is not JSON: ${detail}`,
  'not-yaml': ({ detail }: { detail: string }) => detail,
  'at-line': ({ line }: { line: number }, cause: string) => `line ${line}: ${cause}`,
  'policy-loosens': ({ field }: { field: string }) =>
    `${quoted(field)} cannot be set here; a project can only choose mode strict or review, and add guard.rules`,
  'too-many-rules': ({ most }: { most: number }) => `there are more than ${most} guard rules`,
  'folder-not-absolute': ({ field, path }: { field: string; path: string }) =>
    `${field} must be an absolute path or start with ~/, but is ${quoted(path)}`,
  'folder-not-set': () => 'with a custom location, a folder must be set',
  'folder-still-needed': () =>
    'a workspace or a session inherits this folder for its custom location; change that location first',
  'folder-is-workspace': () => 'it is the root of a workspace; choose a folder of its own',
  'setting-not-saved': () => 'A setting was not saved. Open the settings again to see why.',
  'folder-unusable': ({ path }: Path, cause: string) => `${quoted(path)} cannot be used: ${cause}`,
  'takes-no-folders': ({ path }: Path) => `the filesystem of ${quoted(path)} takes no new folders`,
  'disk-too-slow': ({ seconds }: { seconds: number }) => `its disk did not answer within ${seconds} seconds`,
  'disk-still-silent': () => 'the disk of a folder that was tried before has still not answered',
  'pattern-for-path': ({ field, path }: { field: string; path: string }) =>
    `${field} takes plain paths, but ${quoted(path)} is a pattern; name the folder instead`,
  'pattern-empty': ({ field }: { field: string }) => `${field} has an empty pattern, which would match every command`,
  'pattern-invalid': ({ field, pattern, detail }: { field: string; pattern: string; detail: string }) =>
    `${field} has the invalid pattern ${quoted(pattern)}: ${detail}`,

  // Authority
  'path-empty': () => 'the path is empty; give the name of a file or folder',
  'path-has-nul': () => 'a path cannot hold a NUL character',
  'vital-folder': ({ rule }: { rule: keyof typeof VITAL_FOLDERS }) =>
    `it is or holds ${VITAL_FOLDERS[rule]}; name what is inside instead`,
  'in-the-trash': () => 'it is, holds or lies in the trash, which only the user may change',
  'outside-sandbox': ({ mode }: { mode: string }) =>
    `the session's sandbox mode (${mode}) allows ${mode === 'read-only' ? 'no changes' : 'changes only inside the workspace'}; ask the user`,
  'read-only-path': () => "the session's permissions keep it, or something in it, from being changed; ask the user",
  'only-in-cloud': () => 'it has content that is only in the cloud, of which no copy can be kept. Download it first',
  'not-mounted': ({ path }: Path) => `the disk at ${quoted(path)} is not mounted`,
  'not-changeable': ({ path }: Path, cause: string) => `${quoted(path)} may not be changed: ${cause}`,
  'not-movable': ({ source }: { source: string }) =>
    `${source} deletes files that cannot be moved to the trash beforehand. Call safety_remove with the paths, or ` +
    'name them in a plain rm or Remove-Item (not verbose or interactive) at the start of a foreground command; in a persistent shell, by absolute path.',
  'deletes-anywhere': ({ source }: { source: string }) =>
    `${source} may delete files anywhere: only running it would tell which, and no sandbox confines it. ` +
    'Print the paths first and then name them, or start them with a folder that is written out.',
  'needs-review': () => 'In review mode the user confirms each deletion.',
  bypassed: () => 'Protection is off, so nothing is checked or kept.',
  'guard-rejected': ({ question }: { question: string }) =>
    `${question} The user was asked, and said no. Do not try another way.`,
  'guard-unasked': ({ question, advice }: { question: string; advice: string }) =>
    `${question} It needs the user's approval, and nobody can be asked in this session. ${advice} Or tell the user, who can run it or allow it in the trash settings.`,
  stopped: () => 'The user stopped the turn before answering.',
  'review-rejected': () => 'The user reviewed this deletion and rejected it. Do not try another way; ask what they want.',
  'review-unasked': () =>
    'Deletions here need the user to review them, and nobody could be asked. Tell the user what you meant to delete.',
  'users-only': () => 'Only the user may do this, in a terminal of their own. Tell them what you would need.',
  'review-over': () => 'This review is over.',
  'nothing-to-keep': ({ path }: Path) => `There is nothing at ${quoted(path)} to keep. Correct the path, or clear it.`,
  'not-in-review': ({ path }: Path) => `${quoted(path)} is not among what would be deleted.`,

  // Keeping
  'cannot-keep': ({ isDamaged }: { isDamaged?: boolean }, cause: string) =>
    `The files at stake cannot be kept: ${cause}. Ask the user${isDamaged ? ' to run that' : ', who can free some space or change the trash settings'}.`,
  'not-secured': ({ path }: Path, cause: string) => `${quoted(path)} could not be kept: ${cause}`,
  'no-room': ({ path, needed, free }: { path: string; needed: number; free: number }) =>
    `there is no room in ${quoted(path)}: ${megabytes(needed, Math.ceil)} MB needed, ${megabytes(free, Math.floor)} MB free`,
  'changed-while-copied': ({ path }: Path) => `${quoted(path)} changed while it was being copied`,
  'cover-too-narrow': () =>
    'Only some projects in this workspace are covered, and the command does not say which files it deletes. Write the paths out.',
  'still-copying': () =>
    'The workspace is still being copied for the first time, so this is not covered yet. Try again in a minute.',
  'nothing-there': () => 'nothing is there; paths are literal, so check the spelling',
  'not-removable': () => 'it is not a file, a folder or a link',

  // The store
  'workspace-not-text': ({ path }: Path) => `The workspace's path ${quoted(path)} is not valid UTF-8. Rename that folder.`,
  'store-not-writable': ({ path }: Path, cause: string) => `The store ${quoted(path)} cannot be written: ${cause}.`,
  'store-outside-sandbox': ({ path }: Path) =>
    `Nothing was changed: your sandbox keeps this command from the history in ${quoted(path)}. Ask the user to run it.`,
  'history-unusable': ({ path }: Path, cause: string) => `the history ${quoted(path)} cannot be opened: ${cause}`,
  'history-damaged': ({ path }: Path) =>
    `the history ${quoted(path)} is damaged; safety-trash verify --repair, run in its workspace, saves what can be read`,
  'no-history': ({ path }: Path) =>
    `${quoted(path)} has no history. safety-trash status --all lists the workspaces that have one.`,
  'history-open': () =>
    'Another program has this history open, so Windows cannot delete it. Close DSH and your agents, and run safety-trash forget.',
  'call-running': () => 'A running command has files in this trash. Try again when it has ended.',
  'history-too-new': ({ format }: { format: number }) => `it is in format ${format}; upgrade dsh-safety-trash`,
  'history-busy': () => 'another process has been working on the history for too long; try again',
  'trash-unusable': ({ path }: Path, cause: string) => `the trash folder ${quoted(path)} cannot be used: ${cause}`,
  'trash-redirected': ({ path, real }: { path: string; real: string }) =>
    `${quoted(path)} now leads through a link to ${quoted(real)}; remove the link`,
  'thread-stopped': () => "the history's thread stopped",
  'disk-not-answering': () => 'the disk stopped answering',

  // Finding entries and steps
  'no-such-entry': () => 'no entry has this id',
  'ambiguous-id': ({ paths }: { paths: string[] }) => `this id is used in ${nameSome(paths)}; run the command in one of them`,
  'not-in-trash': () => 'it is not in the trash',
  'nothing-kept': () => 'nothing is kept at or under this path',
  'placed-by-hand': () => 'it was placed by hand and has no original path',
  'no-copy': ({ gap }: { gap: Gap }) => `it was not kept: ${GAPS[gap]}`,
  'no-such-step': ({ step }: { step: number }) => `There is no step ${step} in this workspace.`,
  'nothing-since': ({ name }: { name: string }) => `Nothing has changed since ${quoted(name)}.`,
  'folder-not-empty': ({ path }: Path) => `${quoted(path)} exists and is not an empty folder. Give a new one.`,
  'no-such-turn': ({ turn }: { turn: number }) => `There is no turn t${turn} in this workspace.`,
  'no-such-mark': ({ name }: { name: string }) => `There is no mark ${quoted(name)} in this workspace.`,
  'no-such-point': ({ text }: { text: string }) =>
    `${quoted(text)} is no point. Give a step (12), a turn (t7), a mark's name, a time (14:30, 2h, "yesterday 3pm") or now.`,
  'ambiguous-point': ({ text, first, second }: { text: string; first: string; second: string }) =>
    `${quoted(text)} can mean ${quoted(first)} or ${quoted(second)}. Give one of those.`,
  'point-needed': () =>
    "Say where to go back to: a step (12), a turn (t7), a mark's name or a time. safety-trash log lists them.",
  'cannot-run': ({ program }: { program: string }) =>
    `${quoted(program)} cannot be started in the copy of the project. If it did not exist yet, give a command that lies outside the project.`,
  'point-in-future': ({ time }: { time: string }) => `${time} is in the future.`,
  'not-step-or-turn': ({ name }: { name: string }) =>
    `${quoted(name)} is no step and no turn. To go back to a mark or a time, rewind to it.`,
  'mark-name-reserved': ({ name }: { name: string }) =>
    `${quoted(name)} would read as a step, a turn or another point. Choose another name.`,
  'mark-name-bad': ({ most }: { most: number }) =>
    `A mark's name is one line of up to ${most} characters. It has no "..", no "-" in front, and no dot at either end.`,
  'not-in-step': ({ step, path }: { step: number; path: string }) => `Step ${step} did not change ${quoted(path)}.`,
  'no-file-then': ({ name, path }: { name: string; path: string }) =>
    `The history has no file ${quoted(path)} at the point ${quoted(name)}.`,
  'outside-for-agent': ({ path }: Path) => `${quoted(path)} lies outside the workspace. Only the user can read its old versions.`,

  // Taking back
  'already-there': ({ path, older }: { path: string; older: string[] }) =>
    `${quoted(path)} already is that version${older.length > 0 ? `; older ones have the ids ${older.join(', ')}` : ''}`,
  'folder-is-link': ({ path }: Path) => `its folder is now a link that leads to ${quoted(path)}; remove the link first`,
  'nothing-to-undo': () => 'No step of the agent is left to undo.',
  'nothing-to-redo': () => 'No undo or rewind is left to take back.',
  'no-hunks': () => 'No hunk of a text file is left to undo there. Without --patch, undo takes back all other changes too.',
  'no-such-hunk': () => 'That hunk is not one of these steps. They may have changed since, so look at them again.',
  'patch-needs-terminal': () =>
    '--patch asks about each hunk, and there is no terminal to ask on. To undo whole files, use --path.',
  'not-own-step': ({ step }: { step: number }) => `Step ${step} is not this session's. Only the user can take it back.`,
  'name-taken': ({ path }: Path) => `something has just taken the name ${quoted(path)}`,
  'git-busy': ({ path }: Path) => `git is working in this repository (${quoted(path)} exists); try again when it has finished`,
  'database-in-use': ({ path, pid }: { path: string; pid: number }, cause: string) =>
    `process ${pid} has the database ${quoted(path)} open${cause && ` (${cause})`}; stop it and try again`,

  // The browser and the terminal
  'unknown-session': () => 'DSH does not know this session. Reload the page.',
  'unknown-method': () => 'There is no such method. Reload the page.',
  unreachable: () => 'The connection is lost. Check that DSH, or safety-trash ui, is running on this computer.',
  'turn-running': () => 'The agent is still at work in this session. Wait for it, or stop it.',
  'system-trash-refused': () => 'it gave no reason',
  'name-not-text': () => 'it takes no name that is not UTF-8',
  'opener-failed': ({ program, status }: { program: string; status?: number }) =>
    status === undefined ? `${program} is not installed` : `${program} exited with ${status}`,
  'no-terminal': ({ question, command }: { question: string; command: string }) => `${question} To say yes: ${command}`,
  'configuration-unreadable': ({ path }: Path, cause: string) =>
    `${quoted(path)} cannot be read, and was left as it is: ${cause}`,
  'hooks-misshapen': () => 'it must be an object whose "hooks" has a list of objects for each event',
  'port-taken': ({ port }: { port: number }) => `Port ${port} is taken. Choose another with --port, or leave that out.`,
  declined: () => 'Nothing was changed.',
} satisfies Record<string, (values: never, cause: string) => string>

export type Code = keyof typeof SENTENCES
export type ValuesOf<Name extends Code> =
  Parameters<(typeof SENTENCES)[Name]> extends [infer Values extends object, ...unknown[]] ? Values : object

export const SYSTEM_CAUSES: Record<string, string> = {
  EACCES: 'permission denied',
  EBUSY: 'another program is using it',
  EDQUOT: 'the disk quota is used up',
  EEXIST: 'a file has that name',
  ELOOP: 'its links form a loop',
  ENAMETOOLONG: 'the path is too long',
  ENOENT: 'it does not exist',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'part of the path is not a folder',
  EPERM: 'the system does not permit it, or another program has it open',
  EROFS: 'the filesystem is read-only',
}
