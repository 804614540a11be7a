import { ruleOf } from '../../../src/settings/rules/index.ts'
import type { settingsText as english } from '../en/settings.ts'

const RULE_NAMES = new Map(
  Object.entries({
    'wipe-root': '清空根目錄',
    'wipe-home': '清空主目錄',
    'wipe-workspace': '清空工作區',
    'wipe-trash': '更動垃圾桶',
  }),
)

const nameOf = (rule: string): string => ruleOf(rule)?.title[2] ?? RULE_NAMES.get(rule) ?? rule

export const settingsText: typeof english = {
  guard: {
    summary: (count) => `指令守衛已介入 ${count.toLocaleString('zh')} 次`,
    outcome: { denied: '已攔截', approved: '已核准', rejected: '已拒絕', logged: '已記錄', stopped: '已停止' },
    titleOf: ({ title }) => title[2],
    nameOf,
    ask: {
      title: '要執行這個指令嗎？',
      concern: ({ title, reason }) => `它${reason[2]}。規則：${title[2]}。`,
      other: (rule, source, _message, reason) => `「${source}」符合守衛規則「${nameOf(rule)}」${reason ? `：${reason}` : '。'}`,
      script: (count) => (count === 1 ? '允許此指令碼' : '允許這些指令碼'),
      scriptHint: (names) => `允許 ${names.join('、')} 後，只要內容不變，在此工作區執行時就不再詢問。`,
      more: (count) => `另有 ${count} 個類似指令。`,
      once: '允許一次',
      session: '在此工作階段允許這條規則',
      no: '拒絕',
    },
    pattern: '規則運算式',
    reason: '原因',
    level: { label: '等級', medium: '中等', critical: '嚴重' },
    add: '新增規則',
    remove: (pattern) => `移除規則 ${pattern}`,
    incomplete: '請同時填寫規則運算式和原因。',
    allowed: {
      label: '已允許的指令碼',
      hint: '適用於整個工作區。只允許指令碼當時的內容，一旦變更就會重新詢問。',
      none: '目前沒有。守衛詢問某個指令碼時，可以允許它，直到它有變更為止。',
      remove: (name) => `不再允許 ${name}`,
    },
    try: '試一個指令',
    tryHint: '只顯示判定結果，不會執行指令。',
    shell: 'Shell',
    verdict: { allow: '放行', ask: '先詢問', deny: '攔截' },
    because: (rule) => `符合守衛規則「${nameOf(rule)}」。`,
    atStake: '涉及：',
  },

  settings: {
    title: '垃圾桶設定',
    sessionIntro: '僅套用於這個工作階段，變更會立即生效。',
    pageIntro: '每項設定都逐層繼承：工作階段繼承工作區，工作區繼承外掛預設。變更會立即生效。',
    pluginTab: '外掛預設',
    workspaceTab: '工作區預設',
    workspace: '工作區',
    noWorkspaces: '還沒有工作區。請先在側邊欄新增。',
    source: {
      default: '預設值',
      config: '來自 cordis.patch.yml',
      preset: '來自外掛預設',
      workspace: '來自工作區',
      session: '來自工作階段',
    },
    setHere: '已個別設定',
    reset: '恢復繼承',
    notSaved: '未儲存：',
    needsFolder: (location) => `尚未儲存：請填寫資料夾。在此之前，存放位置仍為「${location}」。`,
    wouldPurge: '這項變更會讓目前保留的部分項目到期。確認之前不會儲存。',
    notForCommands:
      '在 Claude Code、Codex 等終端機代理程式中，指令刪除的檔案不受此位置影響，而是保存在標準位置的歷史記錄中。只有被編輯檔案的備份會存放到這裡。',
    folderInEffect: '目前使用的資料夾',
    promote: '儲存為這個工作區的預設值',
    wouldPromote: (labels) => `儲存後套用到整個工作區：${labels.join('、')}。`,
    staysInSession: (labels) => `仍只套用到這個工作階段：${labels.join('、')}。`,
    notCarriedOver: (cause) => `無法沿用這個工作階段的權限和設定，因此對話沒有回溯：${cause}`,
    team: (mode, rules) =>
      `這個專案的 .safety-trash.yml 另外要求：${[mode && `「${mode}」模式`, rules > 0 && `${rules} 條守衛規則`].filter(Boolean).join('、')}。`,
    language: '垃圾桶的介面語言',
    followHost: '自動',
    field: {
      bypass: { label: '關閉保護', hint: '指令照常執行，如同未安裝這個外掛。已保留的檔案仍可還原。' },
      mode: { label: '模式', hint: '' },
      location: { label: '存放位置', hint: '' },
      folder: { label: '自訂資料夾', hint: '絕對路徑，或以 ~/ 開頭的路徑。' },
      unprotectedPaths: { label: '不保護的路徑', hint: '每行一個，可以是絕對路徑或相對於工作區的路徑。這些路徑會被直接刪除。' },
      retentionDays: {
        label: '保留天數',
        hint: '超過天數的項目會被永久刪除。填 0 表示一直保留代理程式產生的項目；你自己刪除或覆寫的最多保留 30 天。',
      },
      totalMB: {
        label: '總空間上限（MB）',
        hint: '所有工作區的歷史記錄合計最多占用的空間。0 表示可用空間的四分之一，最多 20 GB。',
      },
      'net.enabled': { label: '記錄整個工作區的歷史', hint: '記錄每一次變更，任何指令或指令碼的操作都能復原。' },
      'net.budgetMB': { label: '空間上限（MB）', hint: '歷史記錄最多占用的空間。0 表示可用空間的四分之一，最多 10 GB。' },
      'net.outside': {
        label: '跟隨指令到工作區之外',
        hint: '同時保護連結指向的資料夾、指令進入的其他專案，以及指令碼寫明的路徑。不包括憑證。',
      },
      'net.skip': { label: '排除的資料夾', hint: '每行一個名稱或路徑。指令寫明這些路徑時，它們仍受保護。' },
      'guard.enabled': {
        label: '指令守衛',
        hint: '攔截連垃圾桶也無法挽回的指令。清空根目錄、主目錄、工作區或垃圾桶的指令一律會被拒絕。',
      },
      'guard.action': { label: '符合中等規則時', hint: '' },
      'guard.disableBuiltin': { label: '內建規則', hint: '前五條為嚴重等級，一律攔截；其餘為中等。' },
      'guard.rules': { label: '自訂規則', hint: '規則運算式，逐一比對每個簡單指令。' },
      'guard.allow': { label: '一律放行', hint: '每行一個規則運算式，只放行它所符合的那個簡單指令。' },
    },
    choice: {
      'guard.action': {
        ask: { label: '詢問', hint: '由你決定。無人可問時，指令會被攔截。' },
        deny: { label: '攔截', hint: '指令不會執行。' },
        log: { label: '記錄', hint: '指令照常執行，並記錄在面板中。' },
      },
      mode: {
        recover: { label: '可還原', hint: '指令照常執行，被刪除或覆寫的內容會保留下來。' },
        strict: { label: '嚴格', hint: '只有能事先把檔案移入垃圾桶的刪除指令才會執行。' },
        review: { label: '先確認', hint: '辨識出的刪除會先暫停，等你看過將被刪除的內容再繼續。' },
      },
      location: {
        default: {
          label: '標準位置',
          hint: '存放在垃圾桶自己的目錄（通常位於 ~/.dsh），或工作區所在磁碟的根目錄下。先前存放在別處的項目仍可存取。',
        },
        workspace: {
          label: '工作區內',
          hint: '存放在 .dsh-trash，git 會忽略它。會波及它的指令將被拒絕，但指令碼仍可能把它清空。',
        },
        custom: { label: '自訂資料夾', hint: '若位於另一個磁碟，刪除時需要複製檔案，會比較久。' },
      },
    },
  },
}
