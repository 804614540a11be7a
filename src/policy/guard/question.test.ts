// docker and kubectl are stand-ins here, which print their arguments. The commands are only judged.
import assert from 'node:assert/strict'
import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { decideOn, newPolicy } from '../../../tools/harness/policy.ts'
import { scratch, writeFiles } from '../../../tools/harness/scratch.ts'
import { questionOn, questionText } from './question.ts'

const policy = { ...newPolicy(), isStrict: false }
const system = process.env.PATH

function standIns(folder, script) {
  writeFiles(folder, { docker: `#!/bin/sh\n${script}`, kubectl: `#!/bin/sh\n${script}` })
  for (const name of ['docker', 'kubectl']) chmodSync(join(folder, name), 0o755)
  return folder
}

async function asked(command, script = 'echo "$*" | sed "s/--format .*}})*//; s/  */ /g"') {
  process.env.PATH = [standIns(join(policy.workspace, 'bin'), 'echo planted'), standIns(scratch(), script), system].join(':')
  try {
    return await questionOn((await decideOn(command, policy)).findings, command, policy.workspace)
  } finally {
    process.env.PATH = system
  }
}

test('the query only reads, and takes no more than names from the command', async () => {
  const cases = {
    'docker rm -f web.1 db': ['ps --all --filter name=^web\\.1$ --filter name=^db$'],
    'docker rm -f $(docker ps -aq)': ['ps --all '],
    './docker volume prune -f': ['volume ls --filter dangling=true'],
    'docker system prune -af --volumes': [
      'ps --all --filter status=exited --filter status=created',
      'volume ls --filter dangling=true',
    ],
    'docker compose -p shop down -v': ['ps --all', 'volume ls'].map(
      (start) => `${start} --filter label=com.docker.compose.project=shop`,
    ),
    'kubectl -n billing delete pvc --all --context live': [
      'get pvc --namespace=billing --context=live --output=name --ignore-not-found',
    ],
    'kubectl delete pod -l app=web -A': ['get pod --selector=app=web --all-namespaces --output=name --ignore-not-found'],
    'docker rm -f $(cat names)': [],
    'docker -H other rm -f db': [],
    'ssh box docker rm -f db': [],
    'kubectl --kubeconfig mine delete pod a': [],
    'KUBECONFIG=mine kubectl delete pod a': [],
    'kubectl config use-context live && kubectl delete pod a': [],
    'kubectl delete -f app.yml': [],
    'kubectl delete pod -- --kubeconfig=mine': [],
  }
  for (const [command, queries] of Object.entries(cases)) {
    assert.deepEqual((await asked(command)).concerns[0].doomed, queries, command)
  }
})

test('the question has the list, and does without if the query fails or hangs [slow]', async () => {
  assert.match(
    questionText(await asked('kubectl delete pod --all', 'seq -f pod/%g 10')),
    /At stake: pod\/1, .*pod\/8, and 2 more\.$/,
  )
  for (const script of ['echo half; exit 1', 'exec sleep 600']) {
    assert.match(questionText(await asked('kubectl delete pod --all', script)), /cannot undo\.$/)
  }
})
