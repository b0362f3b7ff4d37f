import { memo, type ReactNode } from "react";

export const RING = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0";
const SPEAKER = "M4 9.5v5h3.5L12 19V5L7.5 9.5z";

/** Strokes on a 24 by 24 grid: those of the first screen and the table. The rest are in more-icons.ts. */
const PATHS = {
  back: "M14.5 5l-7 7l7 7",
  next: "M9.5 5l7 7l-7 7",
  down: "M6 9.5l6 6l6-6",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  home: "M3.5 11.5L12 4l8.5 7.5M6 10v10h4v-5h4v5h4V10",
  play: "M8 5v14l11-7z",
  last: "M18 5v14M6 5l7 7l-7 7",
  again: "M5 12a7 7 0 1 0 2.5-5.4L5 9M5 4v5h5",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 4 0a2 2 0 1 0-4 0M7 17a2 2 0 1 0 4 0a2 2 0 1 0-4 0",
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
  warning: "M12 4L2.5 20h19zM12 10v4.5M12 17.3v.1",
  globe: `${RING}M3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18`,
  trophy: "M7.5 4h9v6a4.5 4.5 0 0 1-9 0zM7.5 6H4c0 3.5 1.5 5 3.7 5M16.5 6H20c0 3.5-1.5 5-3.7 5M12 14.5V20M8 20h8",
  hide: "M3 9c4 7.5 14 7.5 18 0M12 14.7V18M7 13.3l-2 3M17 13.3l2 3",
  undo: "M9 5L4 10l5 5M4 10h10.5a4.75 4.75 0 0 1 0 9.5H11",
  download: "M12 4v11M7.5 11l4.5 4.5l4.5-4.5M5 20h14",
  edit: "M4 20l1-4.5L16.5 4L20 7.5L8.5 19zM14 6.5l3.5 3.5",
  sort: "M8 19V5M4.5 8.5L8 5l3.5 3.5M16 5v14M12.5 15.5L16 19l3.5-3.5",
  sound: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12`,
  mute: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
} as const;

/** One of the names above, or the strokes themselves. */
export type IconName = keyof typeof PATHS | `M${string}`;

/** Decoration: what it stands for must be said in words beside it. */
export const Icon = memo(function Icon({
  name,
  size = 22,
}: {
  readonly name: IconName;
  readonly size?: number;
}): ReactNode {
  return (
    <svg className="icon" width={size} height={size} viewBox="0 0 24 24" aria-hidden="true">
      <path
        d={name in PATHS ? PATHS[name as keyof typeof PATHS] : name}
        fill={name === "play" ? "currentColor" : "none"}
        stroke="currentColor"
        strokeWidth="2"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
});
