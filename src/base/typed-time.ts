/** Times as people type them: "14:30", "2h", "yesterday 3pm", "friday", "2027-01-02 09:00". */
import { casual, GB } from 'chrono-node/en'

type Parsed = ReturnType<typeof casual.parse>[number]['start']

const DURATION = /^(\d+(\.\d+)?|an?|half an?) ?(s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?)$/
const PART_OF_DAY = /ago|morning|noon|evening|night/
/** With no "am" or "pm", and with no zero in front, as a 24-hour clock would have it. */
const BARE_HOUR = /(^|at |\D )([1-9]|1[01])(:\d\d){1,2}$|at ([1-9]|1[01])$/

/** What is left unsaid is taken from the past, since a history has no future. */
function latestBefore(parsed: Parsed, date: Date, now: number): number {
  if (date.getTime() > now && !parsed.isCertain('year')) {
    if (parsed.isCertain('month')) date.setFullYear(date.getFullYear() - 1)
    else date.setDate(date.getDate() - (parsed.isCertain('weekday') ? 7 : 1))
  }
  return date.getTime()
}

/** Each time that all of `typed` can mean, the likeliest first. A day with no hour means its start. */
export function timesMeantBy(typed: string, now: number = Date.now()): number[] {
  const plain = typed
    .trim()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/^(before|since) /, '')
    .replace(/\blunch(time)?\b/, 'noon')
  const text = DURATION.test(plain) ? `${plain} ago` : plain
  // The two read 1/2 as different days.
  const times = [casual, GB].flatMap((language) => {
    const [found] = language.parse(text, new Date(now))
    if (found?.text.length !== text.length || found.end) return []
    const { start } = found
    const date = start.date()
    if (!start.isCertain('hour') && !PART_OF_DAY.test(text)) date.setHours(0, 0, 0, 0)
    const afternoon = new Date(date).setHours(date.getHours() + 12)
    return [...(BARE_HOUR.test(text) && afternoon <= now ? [afternoon] : []), latestBefore(start, date, now)]
  })
  return [...new Set(times)]
}
