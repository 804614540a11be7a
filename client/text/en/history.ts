import { counted } from '../../../src/base/text.ts'
import { diffNoteText } from '../../../src/units/file/diff-notes.ts'
import { conflictText } from '../../../src/undo/conflict-text.ts'
import { droppedText, eventText } from '../../../src/units/git/event-text.ts'

export const items = (count: number): string => counted(count, 'item')
export const files = (count: number): string => counted(count, 'file')

const about =
  (verb: string) =>
  (subject: string): string =>
    subject ? `${verb}: ${subject}` : verb

export const historyText = {
  git: eventText,

  history: {
    title: 'History',
    search: 'Search by path or command',
    empty: 'Nothing has changed yet',
    emptyHint: 'Each turn that changes files appears here, ready to review or take back.',
    noMatchHint: 'No path, command or message has this text.',
    older: 'Show older',
    turn: (number: string): string => `Turn ${number}`,
    step: (number: number): string => `Step ${number}`,
    total: 'All changes of this turn',
    cause: {
      call: (command: string): string => command || 'A command that was purged',
      outside: (): string => 'Your own changes',
      job: (command: string): string => `You, or the background command ${command}`,
      undo: about('Undo'),
      redo: about('Redo'),
      rewind: about('Rewind to before'),
      forward: about('Rewind to after'),
      restore: about('Restore'),
    },
    change: { created: 'Created', deleted: 'Deleted', modified: 'Modified', renamed: 'Renamed', mode: 'Mode changed' },
    otherSession: (title?: string): string => (title ? `Other session: ${title}` : 'Other session'),
    uncertain: 'Uncertain',
    uncertainHint: 'Some of this may have been another call’s doing, or your own.',
    noChange: 'No change in the end',
    ignored: (count: number): string => counted(count, 'ignored file'),
    byGit: (count: number): string => `${files(count)} by git`,
    within: (what: string, folder: string): string => `${what} in ${folder}`,
    notInGitNames: (names: string): string => `Not in git: ${names}`,
    notInGitHint: 'Deleted or overwritten, and git cannot give it back',
    rewind: 'Rewind to before this',
  },

  versions: {
    open: 'All versions of this file',
    back: 'Back to the history',
    first: 'As the history first found it',
    none: 'No file',
    current: 'Current',
    withCurrent: 'Compare with the current version',
    from: 'Compare from',
    to: 'Compare to',
    empty: 'This file has not changed since the history began.',
  },

  diff: {
    label: (name: string): string => `Changes to ${name}`,
    unified: 'Unified',
    split: 'Side by side',
    enlarge: 'Enlarge',
    previous: 'Previous page',
    next: 'Next page',
    before: 'Before',
    after: 'After',
    same: 'There is no difference in content.',
    legend: { entry: '− kept version  + current file', plan: '− now  + afterwards', offer: '− now  + if taken back' },
    noNewline: 'no newline at the end',
    cut: (count: number): string => `and ${counted(count, 'more character')}`,
    note: diffNoteText,
  },

  plan: {
    title: { undo: 'Undo these changes?', redo: 'Redo these changes?', rewind: 'Rewind to before this?' },
    confirm: { undo: 'Undo', redo: 'Redo', rewind: 'Rewind' },
    done: {
      undo: 'Undone.',
      redo: 'Redone.',
      rewind: 'The files are rewound.',
      restore: 'Restored. What was there is in the trash.',
      conversation: 'The conversation goes on from here, in a new session.',
    },
    part: { label: 'What goes back', both: 'Files and conversation', files: 'Files only', conversation: 'Conversation only' },
    forkHint: 'You go on in a new session, with this message back in the box. This session stays as it is.',
    filesStay: 'The files stay as they are now.',
    files: 'What would change',
    noFiles: 'No file needs to change.',
    ticked: (count: number, total: number): string => `${count.toLocaleString('en')} of ${total.toLocaleString('en')} ticked`,
    action: {
      restore: 'comes back',
      remove: 'is removed',
      revert: 'goes back',
      merge: 'goes back, keeping later edits',
      rename: 'is renamed',
      mode: 'gets its mode back',
    },
    repository: 'git repository',
    event: (what: string, isForward: boolean): string => `${isForward ? 'Brings back' : 'Takes back'}: ${what}`,
    dropped: (dropped: Parameters<typeof droppedText>[0]): string => `Taking the old one takes ${droppedText(dropped)}.`,
    conflict: (conflict: Parameters<typeof conflictText>[0]): string => `Conflict: ${conflictText(conflict)}.`,
    forward: {
      restore: 'comes back',
      remove: 'is removed again',
      revert: 'is changed again',
      merge: 'is changed again, keeping later edits',
      rename: 'is renamed again',
      mode: 'gets its new mode again',
    },
    forwardHint: 'This brings back changes that were in effect at that point, and were taken back later.',
    unticked: 'stays as it is',
    doubt: {
      uncertain: {
        title: (count: number): string => (count === 1 ? 'Who changed this file?' : `Who changed these ${files(count)}?`),
        hint: 'It happened while the agent’s command was running. But it may have been you, saving in your editor, or another agent.',
        keep: 'I did, or someone else: keep',
        take: 'This agent did: take back',
      },
      job: {
        title: (count: number): string => `${files(count)} changed while a background command ran`,
        hint: 'That may have been the command, or you. These changes stay unless you take them back too.',
        keep: 'Keep the changes',
        take: 'Take them back too',
      },
      outcome: { keep: 'this change stays', take: 'this change is taken back' },
    },
    remember: 'Remember my answer',
    unanswered: 'Say who made the changes first.',
    choice: {
      replaces: { keep: 'Keep current', take: 'Take the old one' },
      removes: { keep: 'Keep it', take: 'Delete it' },
      restores: { keep: 'Leave it deleted', take: 'Bring it back' },
      both: 'Keep both',
    },
    beside: (path: string): string => `The old one comes back as ${path}`,
    wentBeside: (names: string): string => `Kept beside the current version: ${names}`,
    undecided: (count: number): string => `Choose for ${counted(count, 'conflict')} first.`,
    kept: 'Later changes by you and other sessions stay:',
    staying: 'Stays, since it holds other work or may be the only copy:',
    limits: 'Cannot be taken back',
    limit: {
      dependencies: (path: string, command?: string): string =>
        `What happened in ${path}, which ${command ? `“${command}”` : 'a tool'} can rebuild`,
      'not-covered': (path: string): string => `${path}, which was not covered`,
      'needs-git': (path: string): string => `What happened in ${path}, since git is needed for that and does not work there`,
      'repository-gone': (path: string): string => `What happened in ${path}, which is gone or wrecked`,
      'other-machine': (command: string): string => `What this did elsewhere: ${command}`,
    },
    discard: 'Also discard my own changes',
    discardHint: 'These files become exactly as they were.',
    discardAllHint: 'The whole workspace becomes exactly as it was, without other sessions’ later work too.',
    running: 'The agent is still at work.',
    waiting: 'The rewind follows as soon as the turn has ended.',
    wait: 'Rewind when it ends',
    stop: 'Stop it and rewind',
    setback: {
      stale: 'Something changed in the meantime, so nothing was done. This is the new plan.',
      conflict: 'Your choices lead to another conflict, so nothing was done.',
      nothing: 'With these choices there is nothing to change.',
    },
    reassurance: 'Nothing is destroyed, and you can take this back.',
  },

  chat: {
    deleted: (count: number): string => `${count.toLocaleString('en')} deleted`,
    overwritten: (count: number): string => `${count.toLocaleString('en')} overwritten`,
    notKept: (count: number): string => `${count.toLocaleString('en')} not kept`,
    turn: 'What this turn changed',
    review: 'Review',
    undo: 'Undo',
    redo: 'Redo',
    rewind: 'Rewind to here',
    state: { undone: 'Undone', 'partly-undone': 'Partly undone' },
  },
}
