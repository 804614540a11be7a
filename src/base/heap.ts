/**
 * With memory to spare, V8 lets a heap grow to several times what is in use. For very large work these have it collect
 * sooner. They set no limit, so nothing can fail by them. They hold for the whole process, so on a thread, whose process is
 * a host's, they do nothing.
 */

function setFlag(flag: string): void {
  if (process.getBuiltinModule('node:worker_threads').isMainThread) process.getBuiltinModule('node:v8').setFlagsFromString(flag)
}

/** How many rows make work very large. */
export const MANY_ROWS = 20_000

/** The space for new objects stays as large as it has become. */
export function stopNewSpaceGrowing(): void {
  setFlag('--semi-space-growth-factor=1')
}

export function keepHeapSmall(): void {
  stopNewSpaceGrowing()
  setFlag('--heap-growing-percent=10')
  // Collections then also compact the heap, and give the pages that they free back to the system.
  setFlag('--optimize-for-size')
}
