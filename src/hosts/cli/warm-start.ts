/**
 * Loads a bundle with all the code that an earlier run has compiled. Node's own cache is made before a module runs, so it
 * has none of the functions in it, and compiling those takes much of a short run's time.
 */
import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { Script } from 'node:vm'
import { failureIn } from '../../base/errors.ts'

function cachedCode(cache: string, stamp: Buffer): Buffer | undefined {
  let content: Buffer | undefined
  // With no cache, the code is compiled as usual.
  failureIn(() => (content = readFileSync(cache)))
  return content?.subarray(0, stamp.length).equals(stamp) ? content.subarray(stamp.length) : undefined
}

/** The draft is synced, since V8 would run whatever a power cut has left in the file. */
function save(cache: string, content: Buffer): void {
  const draft = `${cache}.${process.pid}`
  mkdirSync(dirname(cache), { recursive: true, mode: 0o700 })
  try {
    writeFileSync(draft, content, { flush: true })
    renameSync(draft, cache)
  } finally {
    rmSync(draft, { force: true })
  }
}

/** Returns its exports. `file` is CommonJS in ASCII, and the code that runs may load only Node's own modules. */
export function loadWarm(file: string, cache: string): unknown {
  // V8 compares its own version and flags, but of the source only the length.
  const stamp = Buffer.from(`${file} ${statSync(file).ctimeMs}\n`)
  const cachedData = cachedCode(cache, stamp)
  const source = `(function (module, require, __filename) {${readFileSync(file, 'latin1')}\n})`
  const script = new Script(source, { filename: file, cachedData })
  if (!cachedData || script.cachedDataRejected) {
    process.once('exit', () => failureIn(() => save(cache, Buffer.concat([stamp, script.createCachedData()]))))
  }
  const module = { exports: {} }
  script.runInThisContext()(module, process.getBuiltinModule, file)
  return module.exports
}
