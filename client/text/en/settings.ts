import type { Rule } from '../../../src/settings/rules/index.ts'

export const settingsText = {
  guard: {
    summary: (count: number): string => `The guard stepped in ${count === 1 ? 'once' : `${count.toLocaleString('en')} times`}`,
    outcome: { denied: 'Denied', approved: 'Approved', rejected: 'Rejected', logged: 'Logged', stopped: 'Stopped' },
    titleOf: ({ title }: Rule): string => title[0],
    nameOf: (rule: string): string => rule,
    ask: {
      title: 'Run this command?',
      concern: ({ title, reason }: Rule): string => `It ${reason[0]}. Rule: ${title[0]}.`,
      other: (_rule: string, _source: string, message: string, _reason?: string): string => message,
      script: (count: number): string => (count === 1 ? 'Allow this script' : 'Allow these scripts'),
      scriptHint: (names: string[]): string =>
        `If you allow ${names.join(', ')}, this workspace runs ${names.length === 1 ? 'it' : 'them'} without a question until something in ${names.length === 1 ? 'it' : 'them'} changes.`,
      more: (count: number): string => `And ${count} more like this.`,
      once: 'Allow once',
      session: 'Allow this rule for the session',
      no: 'Reject',
    },
    pattern: 'Pattern',
    reason: 'Reason',
    level: { label: 'Level', medium: 'Medium', critical: 'Critical' },
    add: 'Add rule',
    remove: (pattern: string): string => `Remove the rule ${pattern}`,
    incomplete: 'A rule needs both a pattern and a reason.',
    allowed: {
      label: 'Allowed scripts',
      hint: 'For the whole workspace. Each is allowed as it was at that time, and asks again once it has changed.',
      none: 'None. When the guard asks about a script, you can allow it until it changes.',
      remove: (name: string): string => `Ask about ${name} again`,
    },
    try: 'Try a command',
    tryHint: 'Shows what would happen. Nothing is run.',
    shell: 'Shell',
    verdict: { allow: 'Allowed', ask: 'Asks first', deny: 'Denied' },
    because: (_rule: string, reason: string): string => reason,
    atStake: 'At stake:',
  },

  settings: {
    title: 'Trash settings',
    sessionIntro: 'For this session. Changes apply at once.',
    pageIntro:
      'A session inherits each setting from its workspace, and a workspace from the plugin preset. Changes apply at once.',
    pluginTab: 'Plugin preset',
    workspaceTab: 'Workspace presets',
    workspace: 'Workspace',
    noWorkspaces: 'There is no workspace yet. Add one in the sidebar.',
    source: {
      default: 'Default',
      config: 'From cordis.patch.yml',
      preset: 'From the plugin preset',
      workspace: 'From the workspace',
      session: 'From the session',
    },
    setHere: 'Set here',
    reset: 'Reset to inherited',
    notSaved: 'Not saved:',
    needsFolder: (location: string): string => `Not saved yet: enter a folder. Until then the location stays “${location}”.`,
    wouldPurge: 'With this change, entries that are kept now would have expired. Nothing is saved until you confirm.',
    notForCommands:
      'In terminal agents such as Claude Code and Codex, the location does not apply to what commands delete: that is kept in the history, at the standard location. Only the backups of edited files go here.',
    folderInEffect: 'Folder now in effect',
    promote: "Save as this workspace's default",
    wouldPromote: (labels: string[]): string => `Would apply to the whole workspace: ${labels.join(', ')}.`,
    staysInSession: (labels: string[]): string => `Stays with this session: ${labels.join(', ')}.`,
    notCarriedOver: (cause: string): string =>
      `The conversation was not rewound, because this session’s permissions and settings could not be carried over: ${cause}`,
    team: (mode: string | undefined, rules: number): string =>
      `This project's .safety-trash.yml adds: ${[mode && `mode ${mode}`, rules > 0 && `${rules} guard ${rules === 1 ? 'rule' : 'rules'}`].filter(Boolean).join(', ')}.`,
    language: 'Language of the trash',
    followHost: 'Automatic',
    field: {
      bypass: {
        label: 'Turn protection off',
        hint: 'Commands run as if the plugin were absent. What is already kept stays restorable.',
      },
      mode: { label: 'Mode', hint: '' },
      location: { label: 'Location', hint: '' },
      folder: { label: 'Custom folder', hint: 'An absolute path, or one that starts with ~/.' },
      unprotectedPaths: {
        label: 'Unprotected paths',
        hint: 'One on each line, absolute or relative to the workspace. These are deleted for real.',
      },
      retentionDays: {
        label: 'Days to keep entries',
        hint: 'Older entries are deleted for good. 0 keeps the agent’s for ever. Your own go after 30 days at most.',
      },
      totalMB: {
        label: 'Total in MB',
        hint: 'The most space for the histories of all workspaces together. 0 means a quarter of the free space, up to 20 GB.',
      },
      'net.enabled': {
        label: 'History of the whole workspace',
        hint: 'Records every change, so that what any command or script does can be taken back.',
      },
      'net.budgetMB': {
        label: 'Budget in MB',
        hint: 'The most space for that history. 0 means a quarter of the free space, up to 10 GB.',
      },
      'net.outside': {
        label: 'Follow commands outside the workspace',
        hint: 'Also keeps linked folders, other projects that a command works in, and what its scripts name. Credentials are left out.',
      },
      'net.skip': {
        label: 'Folders to leave out',
        hint: 'One name or path on each line. They are still covered when a command names them.',
      },
      'guard.enabled': {
        label: 'Guard',
        hint: 'Stops commands that no trash can undo. Wiping the root, the home folder, the workspace or the trash is always refused.',
      },
      'guard.action': { label: 'When a medium rule matches', hint: '' },
      'guard.disableBuiltin': {
        label: 'Built-in rules',
        hint: 'The first five are critical and always deny. The rest are medium.',
      },
      'guard.rules': { label: 'Your rules', hint: 'Regular expressions, tried on each simple command.' },
      'guard.allow': {
        label: 'Always allow',
        hint: 'One regular expression on each line. It excuses only the simple command that it matches.',
      },
    },
    choice: {
      'guard.action': {
        ask: { label: 'Ask', hint: 'You decide. Where nobody can be asked, the command is denied.' },
        deny: { label: 'Deny', hint: 'The command does not run.' },
        log: { label: 'Log', hint: 'The command runs, and the panel lists it.' },
      },
      mode: {
        recover: { label: 'Recover', hint: 'Commands run, and what they destroy is kept.' },
        strict: { label: 'Strict', hint: 'A deletion runs only if its files can be moved to the trash first.' },
        review: { label: 'Review', hint: 'A recognised deletion waits until you have seen what would go.' },
      },
      location: {
        default: {
          label: 'Standard',
          hint: "In the trash's own folder, usually under ~/.dsh, or at the top of the workspace's disk. Entries made elsewhere stay reachable.",
        },
        workspace: {
          label: 'In the workspace',
          hint: 'In .dsh-trash, which git ignores. Commands that would reach it are refused, but a script can still wipe it.',
        },
        custom: { label: 'Custom folder', hint: 'On another disk, deleting has to copy and takes longer.' },
      },
    },
  },
}
