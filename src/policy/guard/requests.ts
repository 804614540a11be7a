/** HTTP requests that delete something on a server. */
import { optionValue } from './forms.ts'
import type { Invoked } from './invoked.ts'

const CLIENT = /^(curl|wget|https?|xhs?|invoke-(restmethod|webrequest))$/
const LOCAL = /^(\w+:\/\/)?([^/@]*@)?(localhost|[\w-]+\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\]|(?=:))(:\d+)?([/?:]|$)/i
/** Search engines, vector and document stores, brokers and vaults. Any other local port is taken for the app under development. */
const SERVICE_PORT = /:(9200|8983|7700|8108|6333|5984|8123|8086|9090|15672|8200|8500|2379)\b/
const DELETING_PATH = /\/(_delete_by_query|delete_series)\b|[?&]action=delete\b/i
const DELETING_BODY = /\bmutation\b[^{]{0,200}\{\s{0,40}\w{0,40}(delete|destroy)|<delete>\s{0,40}<query>/i
const TAKES_VALUE = /^(-[a-zA-Z]*[HdouXFbcAewTm]|--(header|data.*|json|output|user|request|method|form|cookie|auth|write-out))$/

export function deletesOnServer({ name, args }: Invoked): boolean {
  if (!CLIENT.test(name)) return false
  const operands = args.filter((arg, at) => !arg.startsWith('-') && !TAKES_VALUE.test(args[at - 1] ?? ''))
  const method = optionValue(args, ['-X', '--request', '--method']) ?? operands[0] ?? ''
  if (!/^delete$/i.test(method) && !args.some((arg) => DELETING_PATH.test(arg) || DELETING_BODY.test(arg))) return false
  const addresses = operands.filter((operand) => /[./:\uFFFE\uFFFF]|^localhost$/.test(operand))
  const local = addresses.filter((address) => LOCAL.test(address))
  return local.length === 0 || local.some((address) => SERVICE_PORT.test(address))
}
