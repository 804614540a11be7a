/** What a command does that no file shows, and that taking its step back should mention. */
import { programName } from './programs/index.ts'
import type { SimpleCommand } from './reading.ts'

const ALWAYS_REMOTE =
  /^(ssh|scp|sftp|rclone|kubectl|helm|docker|podman|aws|gcloud|az|terraform|pulumi|psql|mysql|mongosh|redis-cli|gh|vercel|flyctl)$/

/** These reach another machine if an argument matches. */
const SOMETIMES_REMOTE = new Map<string, RegExp>([
  ['git', /^push$/],
  ['npm', /^(un)?publish$/],
  ['pnpm', /^publish$/],
  ['cargo', /^publish$/],
  ['rsync', /^[^/]+:/],
  ['curl', /^(-[XdFT]|--(request|data|form|json|upload))/],
])

const nameOf = ({ words }: SimpleCommand): string => programName(words[0]?.text ?? '')

function isRemote(command: SimpleCommand): boolean {
  const argument = SOMETIMES_REMOTE.get(nameOf(command))
  return argument ? command.words.slice(1).some(({ text }) => argument.test(text)) : ALWAYS_REMOTE.test(nameOf(command))
}

/** As a step records them. Undefined if there are none. */
export function factsOf(commands: SimpleCommand[]): { remote: string[] } | undefined {
  const remote = [...new Set(commands.filter(isRemote).map(({ source }) => source))]
  return remote.length > 0 ? { remote } : undefined
}
