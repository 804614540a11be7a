/** PowerShell's own parser, in one child that starts on first use and only ever parses. */
import { type ChildProcessByStdio, spawn } from 'node:child_process'
import { once } from 'node:events'
import type { Socket } from 'node:net'
import { homedir } from 'node:os'
import { createInterface, type Interface } from 'node:readline'
import type { Readable, Writable } from 'node:stream'
import { logFailure } from '../../base/debug-log.ts'

/** A node of PowerShell's syntax tree. */
export interface Syntax {
  /** The name of its class, without "Ast". */
  type: string
  text: string
  /** What its text does not plainly say: a string's value, a variable's path, an operator. */
  value: string
  start: number
  children: Syntax[]
}

export interface Parsed {
  root: Syntax
  hasErrors: boolean
}

/** Reads a line of base64, and answers with one line that lists the nodes. It has to suit Windows PowerShell 5.1 too. */
const SERVER = `
$utf8 = [Text.Encoding]::UTF8
while ($null -ne ($line = [Console]::In.ReadLine())) {
  $errors = $null
  $root = [Management.Automation.Language.Parser]::ParseInput($utf8.GetString([Convert]::FromBase64String($line)), [ref]$null, [ref]$errors)
  $out = [Text.StringBuilder]::new([string]$errors.Count)
  $index = [Collections.Generic.Dictionary[object, int]]::new()
  foreach ($node in $root.FindAll([Func[Management.Automation.Language.Ast, bool]]{ $true }, $true)) {
    $type = $node.GetType().Name
    $value = switch ($type) {
      StringConstantExpressionAst { $node.Value }
      ExpandableStringExpressionAst { $node.Value }
      VariableExpressionAst { $node.VariablePath.UserPath }
      CommandParameterAst { $node.ParameterName }
      CommandAst { $node.InvocationOperator }
      FunctionDefinitionAst { $node.Name }
      TypeExpressionAst { $node.TypeName.FullName }
      FileRedirectionAst { $node.Append }
      default { $node.Operator }
    }
    $parent = if ($node.Parent -and $index.ContainsKey($node.Parent)) { $index[$node.Parent] } else { 0 }
    $index[$node] = $index.Count
    $null = $out.Append(" $type,$parent,$($node.Extent.StartOffset),$($node.Extent.EndOffset),$([Convert]::ToBase64String($utf8.GetBytes([string]$value)))")
  }
  [Console]::Out.WriteLine($out.ToString())
}`

/** Parsing these statements would load modules, and so run code. With their first letter replaced they are harmless. */
const LOADS_CODE = /(?:u(?=sing[\s`<](?!\s*namespace))|c(?=onfiguration[\s`<]))(?<=(?:^|[;{>])[ \t]*.)|i(?=mport-dscresource)/gim

const PATIENCE_MS = 15_000

interface Child {
  process: ChildProcessByStdio<Writable, Readable, null>
  executable: string
  lines: Interface
  gone: AbortSignal
}

export class PwshParser {
  #child: Child | undefined
  #queue: Promise<unknown> = Promise.resolve()
  readonly #patience: number

  constructor(patience: number = PATIENCE_MS) {
    this.#patience = patience
  }

  /** Undefined if PowerShell is missing, dies or hangs. The next call starts a new one. */
  parse(text: string, executable: string): Promise<Parsed | undefined> {
    const parsed = this.#queue
      .then(() => this.#ask(text, executable))
      .catch((error) => {
        logFailure('parsing PowerShell', error)
        return void this.close()
      })
    this.#queue = parsed
    return parsed
  }

  close(): void {
    this.#child?.process.kill('SIGKILL')
    this.#child = undefined
  }

  async #ask(text: string, executable: string): Promise<Parsed> {
    if (this.#child?.executable !== executable || this.#child.gone.aborted) this.#child = this.#start(executable)
    const { process: child, lines, gone } = this.#child
    const late = new AbortController()
    const timer = setTimeout(() => late.abort(), this.#patience)
    const safe = text.toWellFormed().replace(LOADS_CODE, '_')
    child.stdin.write(`${Buffer.from(safe).toString('base64')}\n`)
    const [line] = await once(lines, 'line', { signal: AbortSignal.any([gone, late.signal]) }).finally(() => clearTimeout(timer))
    const [errors, ...nodes] = (line as string).split(' ')
    return { root: treeOf(nodes, text), hasErrors: errors !== '0' || safe !== text }
  }

  #start(executable: string): Child {
    this.close()
    const script = Buffer.from(SERVER, 'utf16le').toString('base64')
    const options = ['-NoLogo', '-NoProfile', '-NonInteractive', '-EncodedCommand', script]
    const env = { ...process.env, POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off' }
    const child = spawn(executable, options, { cwd: homedir(), env, stdio: ['pipe', 'pipe', 'ignore'], windowsHide: true })
    const gone = new AbortController()
    for (const emitter of [child, child.stdin]) emitter.on('error', () => gone.abort())
    child.on('exit', () => gone.abort())
    // It ends by itself when this process does, at the end of its input.
    for (const handle of [child, child.stdin as Socket, child.stdout as Socket]) handle.unref()
    return { process: child, executable, lines: createInterface(child.stdout), gone: gone.signal }
  }
}

function treeOf(lines: string[], source: string): Syntax {
  const nodes: Syntax[] = []
  for (const line of lines) {
    const [type = '', parent, start, end, value = ''] = line.split(',')
    const node = {
      type: type.slice(0, -3),
      text: source.slice(Number(start), Number(end)),
      value: Buffer.from(value, 'base64').toString(),
      start: Number(start),
      children: [],
    }
    nodes[Number(parent)]?.children.push(node)
    nodes.push(node)
  }
  for (const { children } of nodes) children.sort((a, b) => a.start - b.start)
  if (!nodes[0]) throw new Error('no syntax tree')
  return nodes[0]
}
