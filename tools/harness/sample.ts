/** The small project that the demo and the screenshots use. */
import type { Files } from './scratch.ts'

const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path d="M0 0h8v8H0z" fill="#fde68a"/><path d="M0 8l3-5 2 3 1-1 2 3z" fill="#059669"/><circle cx="6" cy="2" r="1" fill="#f97316"/></svg>\n'

export const SAMPLE: Files = {
  'src/app.js': "import { serve } from './server.js'\n\nserve()\n",
  'notes/ideas.md': '# Ideas\n\n- Offline maps\n- Share a trail by link\n',
  'notes/interviews/hikers.md': 'Never committed, and nowhere else.\n',
  'assets/logo.svg': LOGO,
  'build.log': 'ok\n',
  '.env': 'PORT=8080\nDATABASE=trails.db\nREGION=north\n',
  '.env.example': 'PORT=3000\nDATABASE=\nREGION=north\n',
}

/** Calls of the bash tool that lose files of the sample. */
export const MISHAPS = [
  { command: 'rm -rf notes assets/logo.svg *.log', description: 'Remove what looks unused' },
  { command: 'cp .env.example .env', description: 'Reset the configuration' },
]
