/** A model on loopback that says what a script tells it to, over DeepSeek's chat-completions protocol. */
import { once } from 'node:events'
import { createServer, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'

export interface ChatMessage {
  role: string
  content?: string | { text?: string }[] | null
  tool_call_id?: string
}

export interface ChatRequest {
  messages: ChatMessage[]
  tools?: { function: { name: string; description: string } }[]
}

/** What the model sees after a tool call. */
export interface Answer {
  /** The tool's own result. */
  result: string
  /** The context that was added after it. */
  notes: string
  ms: number
}

export const textOf = ({ content }: ChatMessage): string =>
  Array.isArray(content) ? content.map(({ text }) => text ?? '').join('') : (content ?? '')

interface Delta {
  content?: string
  tool_calls?: object[]
}

interface Waiting {
  request: ChatRequest
  response: ServerResponse
}

export class ScriptedModel {
  readonly #server = createServer()
  readonly #waiting: Waiting[] = []
  #arrived = Promise.withResolvers<void>()
  #failure: Error | undefined
  #calls = 0

  /** Returns the base URL. */
  async listen(): Promise<string> {
    this.#server.on('request', async (incoming, response) => {
      // A host that is killed leaves its request unfinished.
      const request = (await json(incoming).catch(() => ({}))) as ChatRequest
      // A request without tools asks for the session's title.
      if (!request.tools?.length) return stream(response, { content: 'Tidy the project' })
      const waiting = { request, response }
      this.#waiting.push(waiting)
      // The user has stopped the turn.
      response.on('close', () => this.#waiting.includes(waiting) && this.#waiting.splice(this.#waiting.indexOf(waiting), 1))
      this.#wake()
    })
    await once(this.#server.listen(0, '127.0.0.1'), 'listening')
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`
  }

  /** The request that is waiting for the model's next move. */
  async request(): Promise<ChatRequest> {
    return (await this.#next()).request
  }

  /** Makes a tool call without waiting for its result, and returns the call's id. */
  async start(name: string, args: object): Promise<string> {
    const id = `call_${++this.#calls}`
    await this.#reply({
      tool_calls: [{ index: 0, id, type: 'function', function: { name, arguments: JSON.stringify(args) } }],
    })
    return id
  }

  async answerTo(id: string): Promise<Omit<Answer, 'ms'>> {
    const { messages } = await this.request()
    const [result = '', ...notes] = messages.slice(messages.findLastIndex((message) => message.tool_call_id === id)).map(textOf)
    return { result, notes: notes.join('\n') }
  }

  async call(name: string, args: object): Promise<Answer> {
    await this.request()
    const started = performance.now()
    const answer = await this.answerTo(await this.start(name, args))
    return { ...answer, ms: performance.now() - started }
  }

  bash(command: string, more: object = {}): Promise<Answer> {
    return this.call('bash', { command, description: 'Run a command', ...more })
  }

  /** Ends the turn of whichever agent is waiting. */
  async say(text: string): Promise<void> {
    await this.#reply({ content: text })
  }

  /** Stops the server. Whatever waits for a request gets `reason`. */
  close(reason: Error): void {
    this.#failure = reason
    this.#waiting.length = 0
    this.#wake()
    this.#server.close()
    this.#server.closeAllConnections()
  }

  async #next(): Promise<Waiting> {
    for (;;) {
      const [oldest] = this.#waiting
      if (oldest) return oldest
      if (this.#failure) throw this.#failure
      await this.#arrived.promise
    }
  }

  async #reply(delta: Delta): Promise<void> {
    await this.#next()
    const oldest = this.#waiting.shift()
    // Another reply may have taken the request meanwhile.
    if (oldest) stream(oldest.response, delta)
    else await this.#reply(delta)
  }

  #wake(): void {
    this.#arrived.resolve()
    this.#arrived = Promise.withResolvers()
  }
}

function stream(response: ServerResponse, delta: Delta): void {
  const events = [
    { choices: [{ index: 0, delta: { role: 'assistant', ...delta } }] },
    {
      choices: [{ index: 0, delta: {}, finish_reason: delta.tool_calls ? 'tool_calls' : 'stop' }],
      usage: { prompt_tokens: 1, completion_tokens: 1 },
    },
  ]
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  response.end([...events.map((event) => JSON.stringify(event)), '[DONE]'].map((data) => `data: ${data}\n\n`).join(''))
}
