/** What the benchmarks compare against. It is installed here so that installing the plugin from git stays light. */
export { checkCommand } from 'cc-safety-net/api'
