/** Our own icons: the host's exports have changed names between versions. */
import type { ReactElement } from 'react'

const PATHS = {
  trash: 'M2.5 4.25h11M6 4V2.5h4V4M3.75 4.5l.6 8.1c.04.5.47.9.98.9h5.34c.51 0 .94-.4.98-.9l.6-8.1M6.5 7v4M9.5 7v4',
  sweep:
    'M2.5 4.25h11M6 4V2.5h4V4M3.75 4.5l.6 8.1c.04.5.47.9.98.9h5.34c.51 0 .94-.4.98-.9l.6-8.1M6.4 7.3l3.2 3.2M9.6 7.3l-3.2 3.2',
  sliders:
    'M2.5 5h6M12 5h1.5M2.5 11H4M7.5 11h6M10.25 3.25a1.75 1.75 0 1 0 0 3.5 1.75 1.75 0 0 0 0-3.5M5.75 9.25a1.75 1.75 0 1 0 0 3.5 1.75 1.75 0 0 0 0-3.5',
  close: 'M4 4l8 8M12 4l-8 8',
  search: 'M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3l3.2 3.2',
  list: 'M6 4h7.5M6 8h7.5M6 12h7.5M2.6 4h.3M2.6 8h.3M2.6 12h.3',
  tree: 'M2.5 3.5h6M4.5 3.5v8.5h3M4.5 7.75h3M10 7.75h3.5M10 12h3.5',
  folder: 'M2 4.5c0-.55.45-1 1-1h3l1.5 1.75H13c.55 0 1 .45 1 1v5.5c0 .55-.45 1-1 1H3c-.55 0-1-.45-1-1z',
  file: 'M9 2H4.5c-.55 0-1 .45-1 1v10c0 .55.45 1 1 1h7c.55 0 1-.45 1-1V5.5zM9 2v3.5h3.5',
  image:
    'M3.5 3h9c.55 0 1 .45 1 1v8c0 .55-.45 1-1 1h-9c-.55 0-1-.45-1-1V4c0-.55.45-1 1-1M2.75 11.5L6 8.25 10.5 13M9 11l1.75-1.75L13.5 12M10.4 6h.2',
  link: 'M6.75 9.25l2.5-2.5M7.25 4.5l1-1a2.83 2.83 0 0 1 4.25 4.25l-1 1M8.75 11.5l-1 1A2.83 2.83 0 0 1 3.5 8.25l1-1',
  chevron: 'M6.25 4.25L10 8l-3.75 3.75',
  back: 'M9.75 4.25L6 8l3.75 3.75',
  history: 'M8 2.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11M8 5v3.25l2.25 1.25',
  undo: 'M5.75 3.5L3 6.25 5.75 9M3.25 6.25h6.5a3.25 3.25 0 0 1 0 6.5H7',
  redo: 'M10.25 3.5L13 6.25 10.25 9M12.75 6.25h-6.5a3.25 3.25 0 0 0 0 6.5H9',
  rewind: 'M7.75 4.25L2.75 8l5 3.75zM13.25 4.25L8.25 8l5 3.75z',
  person: 'M8 2.75a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M3.25 13.25a4.75 3.75 0 0 1 9.5 0',
  branch:
    'M5 2.5v8M5 10.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3M11.5 3a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3M11.5 6c0 2.5-6.5 1.5-6.5 4',
  enlarge: 'M9.5 3H13v3.5M6.5 13H3V9.5M13 3L9.25 6.75M3 13l3.75-3.75',
  plus: 'M8 3.5v9M3.5 8h9',
  minus: 'M3.5 8h9',
  pencil: 'M3.5 12.5l.6-2.9 6.4-6.4 2.3 2.3-6.4 6.4z',
  arrow: 'M3 8h10M9 4l4 4-4 4',
  mark: 'M4.5 2.5h7v11L8 10.75 4.5 13.5z',
  compare: 'M8 2.25v6M5 5.25h6M5 12.25h6',
  warning: 'M8 2.5l6 10.5H2zM8 6.75v2.75M8 11.3v.1',
}

export type IconName = keyof typeof PATHS

export function Icon({ name, size = 16 }: { name: IconName; size?: number }): ReactElement {
  return (
    <svg className={`dst-icon dst-icon-${name}`} width={size} height={size} viewBox="0 0 16 16" aria-hidden="true">
      <path
        d={PATHS[name]}
        fill="none"
        stroke="currentColor"
        strokeWidth={size > 20 ? 0.7 : 1.2}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  )
}

/** The arrow before a row that opens. Other rows keep its room, so that their names line up. */
export function Twisty({ canOpen }: { canOpen: boolean }): ReactElement {
  return <span className="dst-twisty">{canOpen && <Icon name="chevron" size={14} />}</span>
}
