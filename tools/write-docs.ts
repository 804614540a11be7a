/** Brings the generated part of docs/guard.md up to date. */
import { readFileSync, writeFileSync } from 'node:fs'
import { ruleTables } from './guard-docs.ts'

const file = new URL('../docs/guard.md', import.meta.url)
writeFileSync(file, readFileSync(file, 'utf8').replace(/<!-- rules -->.*<!-- \/rules -->/s, ruleTables))
