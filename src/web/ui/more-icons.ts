import { RING } from "./Icon.tsx";

/** The icons that neither the first screen nor a new table draws, so that the first script does without them. */
export const MORE_ICONS = {
  pause: "M8.5 5v14M15.5 5v14",
  person: "M8.5 8a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M5 20a7 5.5 0 0 1 14 0",
  chart: "M4 4v16h16M8 15l3.5-5l3.5 3l4.5-6",
  crown: "M5 18L3.5 8l5 3.5L12 5l3.5 6.5l5-3.5L19 18z",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  eye: "M2.5 12c4-8.5 15-8.5 19 0c-4 8.5-15 8.5-19 0M9.5 12a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0",
  shield: "M12 3.5L5 6v6c0 4 3 7 7 8.5c4-1.5 7-4.5 7-8.5V6zM9 12l2.2 2.2L15 10",
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 3.8 2.1c-.8.5-1.3 1-1.3 1.9M12 16.8v.1`,
  chat: "M6 4.5h12a2.5 2.5 0 0 1 2.5 2.5v7a2.5 2.5 0 0 1-2.5 2.5h-6L7.5 20v-3.5H6A2.5 2.5 0 0 1 3.5 14V7A2.5 2.5 0 0 1 6 4.5",
  send: "M4 4.5L21 12L4 19.5L6.5 12zM6.5 12H13",
  share: "M12 15V3.5M8 7l4-3.5L16 7M8 11H5v9h14v-9h-3",
  copy: "M9 9h11v11H9zM15 5.5V4H4v11h1.5",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v.1M14 20h.1M20 18v2h-2",
  upload: "M12 15.5v-11M7.5 8.5L12 4l4.5 4.5M5 20h14",
  print: "M7 8V4h10v4M7 17H4V8h16v9h-3M7 13h10v7H7z",
  trash: "M4 7h16M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.5 11v5M13.5 11v5",
  list: "M9 7h11M9 12h11M9 17h11M4.5 7h.1M4.5 12h.1M4.5 17h.1",
  phone:
    "M8.5 3h7A1.5 1.5 0 0 1 17 4.5v15a1.5 1.5 0 0 1-1.5 1.5h-7A1.5 1.5 0 0 1 7 19.5v-15A1.5 1.5 0 0 1 8.5 3M11 17.5h2",
  screen: "M3 5h18v11.5H3zM8.5 20h7",
  leave: "M10 4H5v16h5M10 12h10M16 8l4 4l-4 4",
  offline: "M3 9a14 14 0 0 1 18 0M6.5 13a8.5 8.5 0 0 1 11 0M12 18v.1M4 3l16 18",
} as const;
