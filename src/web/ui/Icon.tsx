import type { ReactNode } from "react";

const RING = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0";
const SPEAKER = "M4 9.5v5h3.5L12 19V5L7.5 9.5z";

/** Strokes on a 24 by 24 grid. */
const PATHS = {
  back: "M14.5 5l-7 7l7 7",
  next: "M9.5 5l7 7l-7 7",
  down: "M6 9.5l6 6l6-6",
  up: "M6 14.5l6-6l6 6",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  home: "M3.5 11.5L12 4l8.5 7.5M6 10v10h4v-5h4v5h4V10",
  play: "M8 5v14l11-7z",
  pause: "M8.5 5v14M15.5 5v14",
  first: "M6 5v14M18 5l-7 7l7 7",
  last: "M18 5v14M6 5l7 7l-7 7",
  again: "M5 12a7 7 0 1 0 2.5-5.4L5 9M5 4v5h5",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 4 0a2 2 0 1 0-4 0M7 17a2 2 0 1 0 4 0a2 2 0 1 0-4 0",
  person: "M8.5 8a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M5 20a7 5.5 0 0 1 14 0",
  people: "M6 8.5a3 3 0 1 0 6 0a3 3 0 1 0-6 0M3 19.5a6 5 0 0 1 12 0M15.5 5.7a3 3 0 0 1 0 5.6M18 15a5 5 0 0 1 3 4.5",
  bot: "M7 8h10a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-5a3 3 0 0 1 3-3M12 8V4M9 12.5v2M15 12.5v2",
  cards:
    "M11 4h7a1.5 1.5 0 0 1 1.5 1.5v11A1.5 1.5 0 0 1 18 18h-7a1.5 1.5 0 0 1-1.5-1.5v-11A1.5 1.5 0 0 1 11 4M6.5 7.5l-3 1l3.5 12.5l4-1",
  book: "M12 7c-2-1.8-5-2.3-8.5-2v13c3.5-.3 6.5.2 8.5 2c2-1.8 5-2.3 8.5-2V5c-3.5-.3-6.5.2-8.5 2v13",
  learn: "M2.5 9.5L12 5l9.5 4.5L12 14zM6.5 12v4.5c3 2.7 8 2.7 11 0V12M21.5 9.5v5",
  hint: "M9 17v-1.5a6.2 6.2 0 1 1 6 0V17zM10 20.5h4",
  clock: `${RING}M12 7v5l3.5 2`,
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  info: `${RING}M12 11v5.5M12 7.5v.1`,
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 3.8 2.1c-.8.5-1.3 1-1.3 1.9M12 16.8v.1`,
  warning: "M12 4L2.5 20h19zM12 10v4.5M12 17.3v.1",
  globe: `${RING}M3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18`,
  trophy: "M7.5 4h9v6a4.5 4.5 0 0 1-9 0zM7.5 6H4c0 3.5 1.5 5 3.7 5M16.5 6H20c0 3.5-1.5 5-3.7 5M12 14.5V20M8 20h8",
  crown: "M5 18L3.5 8l5 3.5L12 5l3.5 6.5l5-3.5L19 18z",
  chart: "M4 4v16h16M8 15l3.5-5l3.5 3l4.5-6",
  shield: "M12 3.5L5 6v6c0 4 3 7 7 8.5c4-1.5 7-4.5 7-8.5V6zM9 12l2.2 2.2L15 10",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  eye: "M2.5 12c4-8.5 15-8.5 19 0c-4 8.5-15 8.5-19 0M9.5 12a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0",
  hide: "M3 9c4 7.5 14 7.5 18 0M12 14.7V18M7 13.3l-2 3M17 13.3l2 3",
  undo: "M9 5L4 10l5 5M4 10h10.5a4.75 4.75 0 0 1 0 9.5H11",
  chat: "M6 4.5h12a2.5 2.5 0 0 1 2.5 2.5v7a2.5 2.5 0 0 1-2.5 2.5h-6L7.5 20v-3.5H6A2.5 2.5 0 0 1 3.5 14V7A2.5 2.5 0 0 1 6 4.5",
  smile: `${RING}M8.5 14a4 4 0 0 0 7 0M9 9.5v.5M15 9.5v.5`,
  send: "M4 4.5L21 12L4 19.5L6.5 12zM6.5 12H13",
  share: "M12 15V3.5M8 7l4-3.5L16 7M8 11H5v9h14v-9h-3",
  copy: "M9 9h11v11H9zM15 5.5V4H4v11h1.5",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v.1M14 20h.1M20 18v2h-2",
  download: "M12 4v11M7.5 11l4.5 4.5l4.5-4.5M5 20h14",
  upload: "M12 15.5v-11M7.5 8.5L12 4l4.5 4.5M5 20h14",
  print: "M7 8V4h10v4M7 17H4V8h16v9h-3M7 13h10v7H7z",
  edit: "M4 20l1-4.5L16.5 4L20 7.5L8.5 19zM14 6.5l3.5 3.5",
  trash: "M4 7h16M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.5 11v5M13.5 11v5",
  list: "M9 7h11M9 12h11M9 17h11M4.5 7h.1M4.5 12h.1M4.5 17h.1",
  sort: "M8 19V5M4.5 8.5L8 5l3.5 3.5M16 5v14M12.5 15.5L16 19l3.5-3.5",
  sound: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12`,
  mute: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  keyboard: "M3 6.5h18v11H3zM7 10.5h.1M10.3 10.5h.1M13.7 10.5h.1M17 10.5h.1M8.5 14h7",
  phone:
    "M8.5 3h7A1.5 1.5 0 0 1 17 4.5v15a1.5 1.5 0 0 1-1.5 1.5h-7A1.5 1.5 0 0 1 7 19.5v-15A1.5 1.5 0 0 1 8.5 3M11 17.5h2",
  screen: "M3 5h18v11.5H3zM8.5 20h7",
  leave: "M10 4H5v16h5M10 12h10M16 8l4 4l-4 4",
  offline: "M3 9a14 14 0 0 1 18 0M6.5 13a8.5 8.5 0 0 1 11 0M12 18v.1M4 3l16 18",
} as const;

export type IconName = keyof typeof PATHS;

/** Decoration: what it stands for must be said in words beside it. */
export function Icon({ name, size = 22 }: { readonly name: IconName; readonly size?: number }): ReactNode {
  return (
    <svg className="icon" width={size} height={size} viewBox="0 0 24 24" aria-hidden="true">
      <path
        d={PATHS[name]}
        fill={name === "play" ? "currentColor" : "none"}
        stroke="currentColor"
        strokeWidth="2"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
