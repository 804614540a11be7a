/** Brace expansion, which bash does on a word's text before anything else. */
import { expand } from 'brace-expansion'
import { parse, type Word as Syntax, type WordPart } from 'unbash'

/** The library cuts longer lists short without saying so. */
const MOST_RESULTS = 20_000

/** The words that `word` unfolds into, or undefined if that cannot be told. */
export function expandBraces(word: Syntax): Syntax[] | undefined {
  // The library knows no quoting, so all that is not bare text is held out of its sight.
  const held: string[] = []
  const hold = (text: string): string => `\uFDD0${held.push(text) - 1}\uFDD1`
  const bare = (part: WordPart): string => {
    if (part.type === 'BraceExpansion' && part.parts) return `{${part.parts.map(bare).join('')}}`
    const isBare = part.type === 'Literal' || part.type === 'BraceExpansion' || (part.type === 'Glob' && !part.parts)
    return isBare ? part.text.replace(/\\.|[\uFDD0\uFDD1]/gs, hold) : hold(part.text)
  }
  const results = expand(word.parts!.map(bare).join(''), { max: MOST_RESULTS, maxLength: Infinity })
  if (results.length >= MOST_RESULTS || results.length * word.text.length > 1 << 22) return undefined
  const texts = results.map((result) => result.replace(/\uFDD0(\d+)\uFDD1/g, (_, index) => held[index]!).replace(/^#/, '\\#'))
  const script = parse(`: ${texts.join(' ')}`)
  const command = script.commands[0]?.command
  if (script.errors?.length || command?.type !== 'Command') return undefined
  return command.args.filter((arg) => arg.type === 'Word')
}
