/** The small project that the demo and the screenshots use, and a few turns of work on it. */
import { execFileSync } from 'node:child_process'
import { type Files, writeFiles } from './scratch.ts'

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

const TRAILS = Array.from({ length: 24 }, (_, at) => [
  `src/trails/trail-${at + 1}.js`,
  `export default { name: "Trail ${at + 1}", km: ${at + 3} }\n`,
])

const REPOSITORY: Files = {
  ...SAMPLE,
  ...Object.fromEntries(TRAILS),
  '.gitignore': '.env\n*.log\ndist/\n',
  'src/server.js':
    "import { createServer } from 'node:http'\n\nexport function serve(port = 8080) {\n  return createServer(answer).listen(port)\n}\n",
}

/** The sample as a repository, in which `notes` was never committed. */
export function writeSampleRepository(workspace: string): string {
  writeFiles(workspace, REPOSITORY)
  const identity = ['-c', 'user.name=Sample', '-c', 'user.email=sample@example.invalid', '-c', 'commit.gpgSign=false']
  for (const args of ['init -q -b main', 'add .gitignore .env.example src assets', 'commit -qm Start']) {
    execFileSync('git', [...identity, ...args.split(' ')], { cwd: workspace })
  }
  return workspace
}

export interface Turn {
  message: string
  calls: { command: string; description: string }[]
  answer: string
}

/** Calls of the bash tool that lose files of the sample. */
export const MISHAPS = [
  { command: 'rm -rf notes assets/logo.svg *.log', description: 'Remove what looks unused' },
  { command: 'cp .env.example .env', description: 'Reset the configuration' },
]

export const TURNS: Turn[] = [
  {
    message: 'Let the port come from the environment, on a new branch.',
    calls: [
      { command: 'git switch -c port', description: 'Make a branch' },
      { command: "perl -pi -e 's/port = 8080/port = process.env.PORT/' src/server.js", description: 'Read the port' },
      { command: 'echo \'console.log("ready")\' >> src/app.js', description: 'Say when it is ready' },
    ],
    answer: 'The server now reads `PORT`.',
  },
  {
    message: 'Use single quotes everywhere, then build.',
    calls: [
      { command: "perl -pi -e 'tr/\\x22/\\x27/' src/*.js src/trails/*.js", description: 'Format' },
      { command: 'mkdir -p dist && cp -R src/. dist', description: 'Build' },
    ],
    answer: 'Formatted and built.',
  },
  { message: 'Tidy up the project.', calls: MISHAPS, answer: 'I removed the unused files and reset the configuration.' },
]
