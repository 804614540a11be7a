import { sentenceIn } from '../../../src/base/errors.ts'
import { clipped, formatSize } from '../../../src/base/text.ts'
import { type Commit, type GIT_WORDS, refText } from '../../../src/units/git/event-text.ts'
import type { historyText as english } from '../en/history.ts'
import { databaseChange } from './database.ts'
import { failures, gap } from './failures.ts'

export const items = (count: number): string => `${count.toLocaleString('zh')} 项`
export const files = (count: number): string => `${count.toLocaleString('zh')} 个文件`

const about =
  (verb: string) =>
  (subject: string): string =>
    subject ? `${verb}：${subject}` : verb
const ref = (name: string): string => refText(name, { heads: '分支', tags: '标签', remotes: '远程分支' })
const commit = ({ id, subject }: Commit): string => id.slice(0, 7) + (subject && ` “${clipped(subject, 72)}”`)
const size = (bytes?: number): string => (bytes === undefined ? '无' : formatSize(bytes))
const lineEnds = (name: string): string => (name === 'mixed' ? '混用' : name)

const GIT: Record<keyof typeof GIT_WORDS, (name: string, at: string) => string> = {
  'repository-created': () => '创建了仓库',
  'repository-deleted': () => '删除了仓库',
  'ref-created': (name) => `创建了${ref(name)}`,
  'ref-deleted': (name) => `删除了${ref(name)}`,
  'ref-moved': (name) => `移动了${ref(name)}`,
  committed: (name, at) => `在${ref(name)} 上提交了 ${at}`,
  amended: (name, at) => `将${ref(name)} 的最后一次提交修订为 ${at}`,
  rebased: (name, at) => `变基了${ref(name)}，现位于 ${at}`,
  merged: (name, at) => `合并到${ref(name)}，现位于 ${at}`,
  reset: (name, at) => `将${ref(name)} 重置到 ${at}`,
  switched: (name) => `切换到${ref(name)}`,
  detached: (_name, at) => `HEAD 分离于 ${at}`,
  stashed: (name) => `贮藏了“${name}”`,
  'stash-dropped': (name) => `丢弃了贮藏“${name}”`,
  staged: () => '更改了暂存区',
  configured: () => '更改了配置',
  'hook-changed': (name) => `更改了钩子 ${name}`,
  started: (name) => `${name} 尚未完成`,
  finished: (name) => `结束了 ${name}`,
  'worktree-added': (name) => `添加了工作树 ${name}`,
  'worktree-removed': (name) => `移除了工作树 ${name}`,
  pruned: () => '打包或清理了对象',
  damaged: () => '改写了对象文件',
}

export const historyText: typeof english = {
  git: ({ kind, name = '', commit: at }) => GIT[kind](name, at ? commit(at) : ''),

  history: {
    title: '历史',
    search: '搜索路径或命令',
    empty: '还没有任何更改',
    emptyHint: '每一轮改动了文件的对话都会出现在这里，可以查看，也可以撤销。',
    noMatchHint: '没有路径、命令或消息包含这些文字。',
    older: '显示更早的记录',
    turn: (number) => `第 ${number} 轮`,
    step: (number) => `第 ${number} 步`,
    turnHint: (number) => `它在终端里的名称，例如：safety-trash undo t${number}`,
    total: '本轮的全部更改',
    cause: {
      call: (command) => command || '已清除的命令',
      outside: () => '你自己的更改',
      job: (command) => `你或后台命令 ${command} 的更改`,
      undo: about('撤销'),
      redo: about('重做'),
      rewind: about('回退'),
      forward: about('回退到此轮之后'),
      point: about('回退到'),
      restore: about('还原'),
    },
    change: { created: '新建', deleted: '删除', modified: '修改', renamed: '重命名', mode: '权限更改' },
    otherSession: (title) => (title ? `其他会话：${title}` : '其他会话'),
    uncertain: '来源不确定',
    uncertainHint: '其中部分更改可能出自另一次调用，也可能是你自己做的。',
    noChange: '最终没有变化',
    ignored: (count) => `${count.toLocaleString('zh')} 个被忽略的文件`,
    byGit: (count) => `git 改写的 ${files(count)}`,
    within: (what, folder) => `${what}（${folder}）`,
    notInGitNames: (names) => `git 中没有：${names}`,
    notInGitHint: '已被删除或覆盖，且无法从 git 找回',
    rewind: '回退到这之前',
  },

  marks: {
    set: '添加标记',
    name: '标记的名称',
    example: '名称，例如“测试通过”',
    hint: '为工作区此刻的状态起个名字，以后可以与它比较，或回退到这里。',
    confirm: '添加',
    taken: '已有同名的标记，它会被移到此刻。',
    move: '移动标记',
    mark: '标记',
    during: (turn) => `标记（t${turn} 进行期间）`,
    remove: '移除此标记',
    removeHint: '文件不受影响，但之后无法再在这个时间点添加标记。',
    confirmRemoval: '移除',
    rewind: '回退到此标记',
    rewindTitle: '要回退到此标记吗？',
    rewindHint: '所有会话中的智能体在此之后所做的更改都会撤销，对话保持不变。',
    kept: '你自己后来的更改会保留：',
    discardHint: '整个工作区会完全回到当时的样子。',
  },

  compare: {
    title: '比较两个时间点',
    withNow: '与现在比较',
    sinceBefore: '比较这之前与现在',
    from: '起点',
    to: '终点',
    swap: '对调',
    now: '现在',
    mark: (name) => `标记：${name}`,
    before: { turn: (number) => `t${number} 之前`, step: (number) => `第 ${number} 步之前` },
    type: '输入时间或编号…',
    typed: (field) => `输入${field}`,
    examples: '14:30、2h、t7 或 12',
    files: '有差异的内容',
    same: '这两个时间点之间没有差异。',
  },

  versions: {
    open: '此文件的所有版本',
    back: '返回历史',
    first: '开始记录时的版本',
    none: '没有文件',
    current: '当前',
    withCurrent: '与当前版本比较',
    from: '比较的起点',
    to: '比较的终点',
    empty: '自开始记录以来，此文件没有变化。',
  },

  diff: {
    label: (name) => `${name} 的更改`,
    unified: '合并',
    split: '并排',
    enlarge: '放大',
    previous: '上一页',
    next: '下一页',
    before: '之前',
    after: '之后',
    same: '内容没有差异。',
    legend: { entry: '− 保留的版本  + 当前文件', plan: '− 现在  + 之后', offer: '− 现在  + 若撤销' },
    hunk: (number, total) => `第 ${number} 处，共 ${total} 处`,
    undoHunk: { edited: '撤销此处', created: '撤销：移除此文件', deleted: '撤销：找回此文件' },
    noNewline: '末尾没有换行符',
    cut: (count) => `另有 ${count.toLocaleString('zh')} 个字符`,
    note(note) {
      switch (note.kind) {
        case 'mode':
        case 'owner':
        case 'encoding':
          return `${{ mode: '权限', owner: '所有者', encoding: '编码' }[note.kind]}由 ${note.from} 变为 ${note.to}`
        case 'line-ends':
          return note.from === note.to ? '部分换行符不同' : `换行符由 ${lineEnds(note.from)} 变为 ${lineEnds(note.to)}`
        case 'too-large':
        case 'binary':
          return `${note.kind === 'binary' ? '二进制文件' : '文件过大，无法比较'}：${size(note.from)} → ${size(note.to)}`
        case 'bom-added':
          return '添加了字节顺序标记（BOM）'
        case 'bom-removed':
          return '去掉了字节顺序标记（BOM）'
        case 'outside':
          return '它位于工作区之外，因此不显示内容'
        case 'ignored':
          return 'git 忽略了此文件，因此不显示内容'
        case 'database':
          return databaseChange(note.change)
        case 'unreadable':
          return sentenceIn(failures, note.failure)
      }
    },
  },

  database: {
    table: '表',
    rows: '行数',
    added: '新增',
    dropped: '删除',
    addedColumns: '新增列：',
    removedColumns: '删除列：',
    changedColumns: '修改列：',
    redefined: '表定义已更改',
    changedRows: (count) => `${count.toLocaleString('zh')} 行有改动`,
    notCompared: '未比较内容',
    legend: { entry: '保留的版本 → 当前数据库', plan: '现在 → 之后', offer: '现在 → 若撤销' },
  },

  plan: {
    title: { undo: '要撤销这些更改吗？', redo: '要重做这些更改吗？', rewind: '要回退到这之前吗？' },
    confirm: { undo: '撤销', redo: '重做', rewind: '回退' },
    done: {
      undo: '已撤销。',
      redo: '已重做。',
      rewind: '文件已回退。',
      restore: '已还原，被替换的文件已移入回收站。',
      conversation: '对话已回退，将在新会话中继续。',
    },
    part: { label: '回退的范围', both: '文件和对话', files: '仅文件', conversation: '仅对话' },
    forkHint: '对话将在新会话中继续，这条消息会放回输入框。当前会话保持不变。',
    filesStay: '文件保持现状。',
    files: '将要更改的内容',
    noFiles: '没有需要更改的文件。',
    ticked: (count, total) => `共 ${items(total)}，已勾选 ${items(count)}`,
    action: {
      restore: '找回',
      remove: '移除',
      revert: '改回',
      merge: '改回，保留后来的修改',
      rename: '改回原名',
      mode: '改回权限',
    },
    repository: 'git 仓库',
    event: (what, isForward) => `${isForward ? '恢复' : '撤销'}：${what}`,
    dropped: ({ name, count, commits }) =>
      `改用旧版本会从${ref(name)} 上移除 ${count} 个提交：${commits.map(commit).join('、')}${count > commits.length ? ' 等' : ''}。`,
    conflict: ({ cause, detail, gap: why }) =>
      `冲突：${
        {
          changed: '它后来又被改过，两处更改无法合并',
          removed: '它后来已被删除',
          taken: '这个名称已被别的文件占用',
          moved: detail === 'index' ? '同样的文件后来又被暂存过' : `${detail} 后来有了变化`,
          uncertain: '这处改动可能是你或另一个智能体做的',
          job: '它是在后台任务运行期间变化的，不一定是该任务所为',
          missing: detail ? `${detail} 要恢复到的内容已被 git 清理` : `旧版本未能保留（${why && gap[why]}）`,
        }[cause]
      }。`,
    forward: {
      restore: '找回',
      remove: '再次移除',
      revert: '恢复更改',
      merge: '恢复更改，保留后来的修改',
      rename: '再次重命名',
      mode: '再次更改权限',
    },
    forwardHint: '有些更改在当时有效，后来被撤销了，这次会一并恢复。',
    unticked: '保持现状',
    doubt: {
      uncertain: {
        title: (count) => (count === 1 ? '这个文件是谁改的？' : `这 ${files(count)}是谁改的？`),
        hint: '更改发生在智能体的命令运行期间，但也可能是你在编辑器里保存的，或是另一个智能体做的。',
        keep: '我或别人改的：保留',
        take: '此智能体改的：撤销',
      },
      job: {
        title: (count) => `后台命令运行期间，有 ${files(count)}发生了变化`,
        hint: '可能是该命令改的，也可能是你改的。除非你选择一并撤销，否则这些更改会保留。',
        keep: '保留',
        take: '一并撤销',
      },
      outcome: { keep: '保留此更改', take: '撤销此更改' },
    },
    remember: '记住我的回答',
    unanswered: '请先确认这些更改是谁做的。',
    hunksGoBack: '改回这一处，其余不变',
    choice: {
      takeLines: '改用旧的这几行',
      replaces: { keep: '保留当前', take: '改用旧版本' },
      removes: { keep: '保留', take: '删除' },
      restores: { keep: '保持删除', take: '找回' },
      both: '两者都保留',
    },
    beside: (path) => `旧版本将另存为 ${path}`,
    wentBeside: (names) => `旧版本已另存为：${names}`,
    undecided: (count) => `请先处理 ${count.toLocaleString('zh')} 处冲突。`,
    kept: '你和其他会话后来的更改会保留：',
    staying: '以下内容含有其他改动，或可能是唯一的副本，因此保留：',
    limits: '无法撤销的部分',
    limit: {
      dependencies: (path, command) => `${path} 中的变化（${command ? `可运行 ${command} ` : '可用工具'}重新生成）`,
      'not-covered': (path) => `${path}（当时未受保护）`,
      'needs-git': (path) => `${path} 中的变化（需要 git，但 git 在那里无法运行）`,
      'repository-gone': (path) => `${path} 中的变化（该仓库已不存在或已损坏）`,
      'other-machine': (command) => `此命令在别处造成的影响：${command}`,
    },
    discard: '同时放弃我自己的更改',
    discardHint: '这些文件会完全回到当时的样子。',
    discardAllHint: '整个工作区会完全回到当时的样子，其他会话后来的更改也不保留。',
    running: '智能体仍在工作。',
    waiting: '本轮一结束就会回退。',
    wait: '等结束后回退',
    stop: '停止并回退',
    setback: {
      stale: '期间有文件发生了变化，因此未做任何更改。以上是新的方案。',
      conflict: '你的选择引出了新的冲突，因此未做任何更改。',
      nothing: '按目前的选择，没有需要更改的内容。',
    },
    reassurance: '不会销毁任何内容，之后仍可反悔。',
  },

  chat: {
    deleted: (count) => `删除 ${items(count)}`,
    overwritten: (count) => `覆盖 ${items(count)}`,
    notKept: (count) => `${items(count)}未能保留`,
    turn: '本轮的更改',
    review: '查看',
    undo: '撤销',
    redo: '重做',
    rewind: '回退到这里',
    state: { undone: '已撤销', 'partly-undone': '已部分撤销' },
  },
}
