import { sentenceIn } from '../../../src/base/errors.ts'
import { clipped, formatSize } from '../../../src/base/text.ts'
import { type Commit, type GIT_WORDS, refText } from '../../../src/units/git/event-text.ts'
import type { historyText as english } from '../en/history.ts'
import { databaseChange } from './database.ts'
import { failures, gap } from './failures.ts'

export const items = (count: number): string => `${count.toLocaleString('zh')} 個項目`
export const files = (count: number): string => `${count.toLocaleString('zh')} 個檔案`

const about =
  (verb: string) =>
  (subject: string): string =>
    subject ? `${verb}：${subject}` : verb
const ref = (name: string): string => refText(name, { heads: '分支', tags: '標籤', remotes: '遠端分支' })
const commit = ({ id, subject }: Commit): string => id.slice(0, 7) + (subject && ` 「${clipped(subject, 72)}」`)
const size = (bytes?: number): string => (bytes === undefined ? '無' : formatSize(bytes))
const lineEnds = (name: string): string => (name === 'mixed' ? '混用' : name)

const GIT: Record<keyof typeof GIT_WORDS, (name: string, at: string) => string> = {
  'repository-created': () => '建立了儲存庫',
  'repository-deleted': () => '刪除了儲存庫',
  'ref-created': (name) => `建立了${ref(name)}`,
  'ref-deleted': (name) => `刪除了${ref(name)}`,
  'ref-moved': (name) => `移動了${ref(name)}`,
  committed: (name, at) => `在${ref(name)} 上提交了 ${at}`,
  amended: (name, at) => `將${ref(name)} 的最後一次提交修訂為 ${at}`,
  rebased: (name, at) => `重定了${ref(name)} 的基底，現位於 ${at}`,
  merged: (name, at) => `合併到${ref(name)}，現位於 ${at}`,
  reset: (name, at) => `將${ref(name)} 重設到 ${at}`,
  switched: (name) => `切換到${ref(name)}`,
  detached: (_name, at) => `HEAD 分離於 ${at}`,
  stashed: (name) => `貯存了「${name}」`,
  'stash-dropped': (name) => `捨棄了貯存「${name}」`,
  staged: () => '變更了暫存區',
  configured: () => '變更了組態',
  'hook-changed': (name) => `變更了掛鉤 ${name}`,
  started: (name) => `${name} 尚未完成`,
  finished: (name) => `結束了 ${name}`,
  'worktree-added': (name) => `新增了工作樹 ${name}`,
  'worktree-removed': (name) => `移除了工作樹 ${name}`,
  pruned: () => '打包或清理了物件',
  damaged: () => '改寫了物件檔案',
}

export const historyText: typeof english = {
  git: ({ kind, name = '', commit: at }) => GIT[kind](name, at ? commit(at) : ''),

  history: {
    title: '歷史',
    search: '搜尋路徑或指令',
    empty: '還沒有任何變更',
    emptyHint: '每一輪更動了檔案的對話都會出現在這裡，可以檢視，也可以復原。',
    noMatchHint: '沒有路徑、指令或訊息含有這些文字。',
    older: '顯示更早的記錄',
    turn: (number) => `第 ${number} 輪`,
    step: (number) => `第 ${number} 步`,
    turnHint: (number) => `它在終端機裡的名稱，例如：safety-trash undo t${number}`,
    total: '這一輪的所有變更',
    cause: {
      call: (command) => command || '已清除的指令',
      outside: () => '你自己的變更',
      job: (command) => `你或背景指令 ${command} 的變更`,
      undo: about('復原'),
      redo: about('重做'),
      rewind: about('回溯'),
      forward: about('回溯到這一輪之後'),
      point: about('回溯到'),
      restore: about('還原'),
    },
    change: { created: '新增', deleted: '刪除', modified: '修改', renamed: '重新命名', mode: '權限變更' },
    otherSession: (title) => (title ? `其他工作階段：${title}` : '其他工作階段'),
    uncertain: '來源不確定',
    uncertainHint: '其中部分變更可能來自另一次呼叫，也可能是你自己做的。',
    noChange: '最後沒有變化',
    ignored: (count) => `${count.toLocaleString('zh')} 個被忽略的檔案`,
    byGit: (count) => `git 改寫的 ${files(count)}`,
    within: (what, folder) => `${what}（${folder}）`,
    notInGitNames: (names) => `git 中沒有：${names}`,
    notInGitHint: '已被刪除或覆寫，且無法從 git 找回',
    rewind: '回溯到這之前',
  },

  marks: {
    set: '新增標記',
    name: '標記的名稱',
    example: '名稱，例如「測試通過」',
    hint: '為工作區此刻的狀態命名，之後可以與它比較，或回溯到這裡。',
    confirm: '新增',
    taken: '已有同名的標記，它會被移到此刻。',
    move: '移動標記',
    mark: '標記',
    during: (turn) => `標記（t${turn} 進行期間）`,
    remove: '移除這個標記',
    removeHint: '檔案不受影響，但之後無法再於這個時間點新增標記。',
    confirmRemoval: '移除',
    rewind: '回溯到這個標記',
    rewindTitle: '要回溯到這個標記嗎？',
    rewindHint: '所有工作階段的代理程式在這之後所做的變更都會復原，對話維持不變。',
    kept: '你自己後來的變更會保留：',
    discardHint: '整個工作區會完全回到當時的樣子。',
  },

  compare: {
    title: '比較兩個時間點',
    withNow: '與現在比較',
    sinceBefore: '比較這之前與現在',
    from: '起點',
    to: '終點',
    swap: '對調',
    now: '現在',
    mark: (name) => `標記：${name}`,
    before: { turn: (number) => `t${number} 之前`, step: (number) => `第 ${number} 步之前` },
    type: '輸入時間或編號…',
    typed: (field) => `輸入${field}`,
    examples: '14:30、2h、t7 或 12',
    files: '有差異的內容',
    same: '這兩個時間點之間沒有差異。',
  },

  versions: {
    open: '這個檔案的所有版本',
    back: '返回歷史',
    first: '開始記錄時的版本',
    none: '沒有檔案',
    current: '目前',
    withCurrent: '與目前版本比較',
    from: '比較的起點',
    to: '比較的終點',
    empty: '開始記錄以來，這個檔案沒有變化。',
  },

  diff: {
    label: (name) => `${name} 的變更`,
    unified: '合併',
    split: '並排',
    enlarge: '放大',
    previous: '上一頁',
    next: '下一頁',
    before: '之前',
    after: '之後',
    same: '內容沒有差異。',
    legend: { entry: '− 保留的版本  + 目前檔案', plan: '− 現在  + 之後', offer: '− 現在  + 若復原' },
    hunk: (number, total) => `第 ${number} 處，共 ${total} 處`,
    undoHunk: { edited: '復原此處', created: '復原：移除這個檔案', deleted: '復原：找回這個檔案' },
    noNewline: '結尾沒有換行字元',
    cut: (count) => `另有 ${count.toLocaleString('zh')} 個字元`,
    note(note) {
      switch (note.kind) {
        case 'mode':
        case 'owner':
        case 'encoding':
          return `${{ mode: '權限', owner: '擁有者', encoding: '編碼' }[note.kind]}從 ${note.from} 改為 ${note.to}`
        case 'line-ends':
          return note.from === note.to ? '部分換行字元不同' : `換行字元從 ${lineEnds(note.from)} 改為 ${lineEnds(note.to)}`
        case 'too-large':
        case 'binary':
          return `${note.kind === 'binary' ? '二進位檔案' : '檔案太大，無法比較'}：${size(note.from)} → ${size(note.to)}`
        case 'bom-added':
          return '加上了位元組順序記號（BOM）'
        case 'bom-removed':
          return '移除了位元組順序記號（BOM）'
        case 'outside':
          return '它位於工作區之外，因此不顯示內容'
        case 'ignored':
          return 'git 忽略了這個檔案，因此不顯示內容'
        case 'database':
          return databaseChange(note.change)
        case 'unreadable':
          return sentenceIn(failures, note.failure)
      }
    },
  },

  database: {
    table: '資料表',
    rows: '筆數',
    added: '新增',
    dropped: '刪除',
    addedColumns: '新增欄位：',
    removedColumns: '刪除欄位：',
    changedColumns: '修改欄位：',
    redefined: '資料表定義已變更',
    changedRows: (count) => `${count.toLocaleString('zh')} 筆有變更`,
    notCompared: '未比較內容',
    legend: { entry: '保留的版本 → 目前的資料庫', plan: '現在 → 之後', offer: '現在 → 若復原' },
  },

  plan: {
    title: { undo: '要復原這些變更嗎？', redo: '要重做這些變更嗎？', rewind: '要回溯到這之前嗎？' },
    confirm: { undo: '復原', redo: '重做', rewind: '回溯' },
    done: {
      undo: '已復原。',
      redo: '已重做。',
      rewind: '檔案已回溯。',
      restore: '已還原，被取代的檔案已移入垃圾桶。',
      conversation: '對話已回溯，會在新的工作階段繼續。',
    },
    part: { label: '回溯的範圍', both: '檔案和對話', files: '只有檔案', conversation: '只有對話' },
    forkHint: '對話會在新的工作階段繼續，這則訊息會放回輸入框。目前的工作階段維持不變。',
    filesStay: '檔案維持現狀。',
    files: '將要變更的內容',
    noFiles: '沒有需要變更的檔案。',
    ticked: (count, total) => `共 ${items(total)}，已勾選 ${count.toLocaleString('zh')} 個`,
    action: {
      restore: '找回',
      remove: '移除',
      revert: '改回',
      merge: '改回，保留後來的修改',
      rename: '改回原名',
      mode: '改回權限',
    },
    repository: 'git 儲存庫',
    event: (what, isForward) => `${isForward ? '重新套用' : '復原'}：${what}`,
    dropped: ({ name, count, commits }) =>
      `改用舊版本會從${ref(name)} 上移除 ${count} 個提交：${commits.map(commit).join('、')}${count > commits.length ? ' 等' : ''}。`,
    conflict: ({ cause, detail, gap: why }) =>
      `衝突：${
        {
          changed: '它後來又被改過，兩處變更無法合併',
          removed: '它後來已被刪除',
          taken: '這個名稱已被其他檔案使用',
          moved: detail === 'index' ? '同樣的檔案後來又被暫存過' : `${detail} 後來有了變化`,
          uncertain: '這處變更可能是你或另一個代理程式做的',
          job: '它是在背景工作執行期間變更的，不一定是該工作所為',
          missing: detail ? `${detail} 要恢復到的內容已被 git 清理` : `舊版本未能保留（${why && gap[why]}）`,
        }[cause]
      }。`,
    forward: {
      restore: '找回',
      remove: '再次移除',
      revert: '重新套用變更',
      merge: '重新套用變更，保留後來的修改',
      rename: '再次重新命名',
      mode: '再次變更權限',
    },
    forwardHint: '有些變更在當時有效，後來被復原了，這次會重新套用。',
    unticked: '維持現狀',
    doubt: {
      uncertain: {
        title: (count) => (count === 1 ? '這個檔案是誰改的？' : `這 ${files(count)}是誰改的？`),
        hint: '變更發生在代理程式的指令執行期間，但也可能是你在編輯器裡儲存的，或是另一個代理程式做的。',
        keep: '我或別人改的：保留',
        take: '這個代理程式改的：復原',
      },
      job: {
        title: (count) => `背景指令執行期間，有 ${files(count)}變動了`,
        hint: '可能是該指令改的，也可能是你改的。除非你選擇一併復原，否則這些變更會保留。',
        keep: '保留',
        take: '一併復原',
      },
      outcome: { keep: '保留這項變更', take: '復原這項變更' },
    },
    remember: '記住我的回答',
    unanswered: '請先確認這些變更是誰做的。',
    hunksGoBack: '改回這一處，其餘不變',
    choice: {
      takeLines: '改用舊的這幾行',
      replaces: { keep: '保留目前的', take: '改用舊版本' },
      removes: { keep: '保留', take: '刪除' },
      restores: { keep: '維持刪除', take: '找回' },
      both: '兩者都保留',
    },
    beside: (path) => `舊版本會另存為 ${path}`,
    wentBeside: (names) => `舊版本已另存為：${names}`,
    undecided: (count) => `請先處理 ${count.toLocaleString('zh')} 處衝突。`,
    kept: '你和其他工作階段後來的變更會保留：',
    staying: '下列內容含有其他更動，或可能是唯一的副本，因此保留：',
    limits: '無法復原的部分',
    limit: {
      dependencies: (path, command) => `${path} 中的變化（${command ? `可執行 ${command} ` : '可用工具'}重新產生）`,
      'not-covered': (path) => `${path}（當時未受保護）`,
      'needs-git': (path) => `${path} 中的變化（需要 git，但 git 在該處無法執行）`,
      'repository-gone': (path) => `${path} 中的變化（該儲存庫已不存在或已損毀）`,
      'other-machine': (command) => `這個指令在別處造成的影響：${command}`,
    },
    discard: '一併捨棄我自己的變更',
    discardHint: '這些檔案會完全回到當時的樣子。',
    discardAllHint: '整個工作區會完全回到當時的樣子，其他工作階段後來的變更也不保留。',
    running: '代理程式仍在工作。',
    waiting: '這一輪結束後就會回溯。',
    wait: '等結束後回溯',
    stop: '停止並回溯',
    setback: {
      stale: '這段時間有檔案變動了，因此沒有做任何變更。以上是新的方案。',
      conflict: '你的選擇引出了新的衝突，因此沒有做任何變更。',
      nothing: '依目前的選擇，沒有需要變更的內容。',
    },
    reassurance: '不會銷毀任何內容，之後仍可反悔。',
  },

  chat: {
    deleted: (count) => `刪除 ${items(count)}`,
    overwritten: (count) => `覆寫 ${items(count)}`,
    notKept: (count) => `${items(count)}未能保留`,
    turn: '這一輪的變更',
    review: '檢視',
    undo: '復原',
    redo: '重做',
    rewind: '回溯到這裡',
    state: { undone: '已復原', 'partly-undone': '已部分復原' },
  },
}
