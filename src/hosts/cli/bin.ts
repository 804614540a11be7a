/** The `safety-trash` command. The hook runs before every command of an agent, so it loads nothing else. */
import { hook } from '../hooks/hook.ts'

const [command, ...others] = process.argv.slice(2)
void (command === 'hook' && others.length === 0 ? hook() : import('./commands.ts').then(({ main }) => main()))
