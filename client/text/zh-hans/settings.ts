import { ruleOf } from '../../../src/settings/rules/index.ts'
import type { settingsText as english } from '../en/settings.ts'

const RULE_NAMES = new Map(
  Object.entries({
    'wipe-root': '清空根目录',
    'wipe-home': '清空主目录',
    'wipe-workspace': '清空工作区',
    'wipe-trash': '改动回收站',
  }),
)

const nameOf = (rule: string): string => ruleOf(rule)?.title[1] ?? RULE_NAMES.get(rule) ?? rule

export const settingsText: typeof english = {
  guard: {
    summary: (count) => `命令守卫已介入 ${count.toLocaleString('zh')} 次`,
    outcome: { denied: '已拦截', approved: '已批准', rejected: '已拒绝', logged: '已记录', stopped: '已停止' },
    titleOf: ({ title }) => title[1],
    nameOf,
    ask: {
      title: '要运行这条命令吗？',
      concern: ({ title, reason }) => `它${reason[1]}。规则：${title[1]}。`,
      other: (rule, source, _message, reason) => `“${source}”命中守卫规则“${nameOf(rule)}”${reason ? `：${reason}` : '。'}`,
      script: (count) => (count === 1 ? '允许此脚本' : '允许这些脚本'),
      scriptHint: (names) => `允许 ${names.join('、')} 后，只要内容不变，在此工作区运行时就不再询问。`,
      more: (count) => `另有 ${count} 条类似命令。`,
      once: '允许一次',
      session: '本会话内允许此规则',
      no: '拒绝',
    },
    pattern: '正则表达式',
    reason: '原因',
    level: { label: '级别', medium: '中等', critical: '严重' },
    add: '添加规则',
    remove: (pattern) => `删除规则 ${pattern}`,
    incomplete: '请同时填写正则表达式和原因。',
    allowed: {
      label: '已允许的脚本',
      hint: '适用于整个工作区。只允许脚本当时的内容，一旦改动就会重新询问。',
      none: '暂无。守卫询问某个脚本时，可以允许它，直到它被改动为止。',
      remove: (name) => `不再允许 ${name}`,
    },
    try: '试一条命令',
    tryHint: '只显示判定结果，不会运行命令。',
    shell: 'Shell',
    verdict: { allow: '放行', ask: '先询问', deny: '拦截' },
    because: (rule) => `命中守卫规则“${nameOf(rule)}”。`,
    atStake: '涉及：',
  },

  settings: {
    title: '回收站设置',
    sessionIntro: '仅用于本会话，更改立即生效。',
    pageIntro: '每项设置都逐级继承：会话继承工作区，工作区继承插件预设。更改立即生效。',
    pluginTab: '插件预设',
    workspaceTab: '工作区预设',
    workspace: '工作区',
    noWorkspaces: '还没有工作区。请先在侧边栏中添加。',
    source: {
      default: '默认值',
      config: '来自 cordis.patch.yml',
      preset: '来自插件预设',
      workspace: '来自工作区',
      session: '来自会话',
    },
    setHere: '已单独设置',
    reset: '恢复继承',
    notSaved: '未保存：',
    needsFolder: (location) => `尚未保存：请填写文件夹。在此之前，存放位置仍为“${location}”。`,
    wouldPurge: '此更改会使目前保留的一些项目过期。确认之前不会保存。',
    notForCommands:
      '在 Claude Code、Codex 等终端智能体中，命令删除的文件不受此位置影响，而是保存在标准位置的历史记录中。只有被编辑文件的备份会存放到这里。',
    folderInEffect: '当前使用的文件夹',
    promote: '保存为此工作区的默认设置',
    wouldPromote: (labels) => `保存后对整个工作区生效：${labels.join('、')}。`,
    staysInSession: (labels) => `仍只对此会话生效：${labels.join('、')}。`,
    notCarriedOver: (cause) => `无法沿用此会话的权限和设置，因此对话没有回退：${cause}`,
    team: (mode, rules) =>
      `此项目的 .safety-trash.yml 另外要求：${[mode && `“${mode}”模式`, rules > 0 && `${rules} 条守卫规则`].filter(Boolean).join('、')}。`,
    language: '回收站的界面语言',
    followHost: '自动',
    field: {
      bypass: { label: '关闭保护', hint: '命令照常运行，如同未安装本插件。已保留的文件仍可还原。' },
      mode: { label: '模式', hint: '' },
      location: { label: '存放位置', hint: '' },
      folder: { label: '自定义文件夹', hint: '绝对路径，或以 ~/ 开头的路径。' },
      unprotectedPaths: { label: '不保护的路径', hint: '每行一个，可以是绝对路径或相对于工作区的路径。这些路径会被直接删除。' },
      retentionDays: {
        label: '保留天数',
        hint: '超过天数的项目会被永久删除。填 0 表示一直保留智能体产生的项目；你自己删除或覆盖的最多保留 30 天。',
      },
      totalMB: {
        label: '总空间上限（MB）',
        hint: '所有工作区的历史记录合计最多占用的空间。0 表示剩余空间的四分之一，最多 20 GB。',
      },
      'net.enabled': { label: '记录整个工作区的历史', hint: '记录每一次更改，任何命令或脚本的操作都能撤销。' },
      'net.budgetMB': { label: '空间上限（MB）', hint: '历史记录最多占用的空间。0 表示剩余空间的四分之一，最多 10 GB。' },
      'net.outside': {
        label: '跟随命令到工作区之外',
        hint: '同时保护链接指向的文件夹、命令进入的其他项目，以及脚本写明的路径。不包括凭据。',
      },
      'net.skip': { label: '排除的文件夹', hint: '每行一个名称或路径。命令写明这些路径时，它们仍受保护。' },
      'guard.enabled': {
        label: '命令守卫',
        hint: '拦截回收站也无法挽回的命令。清空根目录、主目录、工作区或回收站的命令始终会被拒绝。',
      },
      'guard.action': { label: '命中中等规则时', hint: '' },
      'guard.disableBuiltin': { label: '内置规则', hint: '前五条为严重级别，一律拦截；其余为中等级别。' },
      'guard.rules': { label: '自定义规则', hint: '正则表达式，逐条匹配每个简单命令。' },
      'guard.allow': { label: '始终放行', hint: '每行一个正则表达式，只放行它所匹配的那个简单命令。' },
    },
    choice: {
      'guard.action': {
        ask: { label: '询问', hint: '由你决定。无人可问时，命令会被拦截。' },
        deny: { label: '拦截', hint: '命令不会运行。' },
        log: { label: '记录', hint: '命令照常运行，并记录在面板中。' },
      },
      mode: {
        recover: { label: '可恢复', hint: '命令照常运行，被删除或覆盖的内容会保留下来。' },
        strict: { label: '严格', hint: '只有能事先把文件移入回收站的删除命令才会运行。' },
        review: { label: '先确认', hint: '识别出的删除会先暂停，等你看过将被删除的内容再继续。' },
      },
      location: {
        default: {
          label: '标准位置',
          hint: '存放在回收站自己的目录中（通常位于 ~/.dsh），或工作区所在磁盘的根目录下。之前存放在别处的项目仍可访问。',
        },
        workspace: {
          label: '工作区内',
          hint: '存放在 .dsh-trash 中，git 会忽略它。会波及它的命令将被拒绝，但脚本仍可能把它清空。',
        },
        custom: { label: '自定义文件夹', hint: '若位于另一块磁盘，删除时需要复制文件，耗时更长。' },
      },
    },
  },
}
