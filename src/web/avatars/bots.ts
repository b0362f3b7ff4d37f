import type { BOT_NAMES } from "../../table/names.ts";
import type { Look } from "./look.ts";

/** Each bot looks like its name: a dumpling, a tulip, a snowman, a barley grain, and so on. */
export const BOTS: Readonly<Record<(typeof BOT_NAMES)[number], Look>> = {
  Mandu: {
    sky: "#e8735a",
    shapes: [
      ["M4 26Q5 13 15 10q2-4 5-2 3-2 5 2 10 3 11 16 0 8-16 8T4 26", "#fff4df"],
      ["M20 10v5M15.5 11.5 13 16M24.5 11.5 27 16", "#dcc39a", 1.7],
    ],
  },
  Tulp: {
    sky: "#bfe6c3",
    shapes: [
      ["M8 8l7 5 5-8 5 8 7-5q5 25-12 25T8 8", "#f7708f"],
      ["M20 34v6M20 40q4-5 10-5M20 40q-4-5-10-5", "#2c8a4b", 1.7],
    ],
  },
  Lumi: {
    sky: "#5aa5e0",
    shapes: [
      ["M20 9a12.5 12.5 0 0 0-7 23q-5 3-5 9h24q0-6-5-9a12.5 12.5 0 0 0-7-23", "#fff"],
      ["M11 32.5q9 5 18 0M11 34q9 5 18 0M26 35l1 5M11 12q9-6 18 0M13 10q7-5 14 0M20 5.5h.1", "#d92638", 1.7],
    ],
  },
  Bori: {
    sky: "#7c68c9",
    shapes: [
      ["M20 8Q33 15 32 26q-1 10-12 10T8 26Q7 15 20 8", "#f3d27a"],
      ["M20 16V3M19 9l-5-5M21 9l5-5", "#d6a437", 1.7],
    ],
  },
  Stroop: {
    sky: "#2f6fb8",
    shapes: [
      ["M20 6a15 15 0 1 0 .1 0Z", "#e5a95c"],
      ["M12 11l5 5M19 9l7 7M28 11l-5 5M21 9l-7 7M14 31l2 2M26 31l-2 2M20 32v2", "#b9772c", 1.7],
    ],
  },
  Pulla: {
    sky: "#f6d9e2",
    shapes: [
      ["M5 25Q5 8 20 8t15 17q0 9-15 9T5 25", "#dc964f"],
      ["M12 15q8-7 15-2 1 4-7 3.5-4-1 0-3", "#8a4a1c", 1.7],
    ],
  },
  Dubu: {
    sky: "#3fa79a",
    shapes: [
      ["M11 10h18q4 0 4 4v16q0 4-4 4H11q-4 0-4-4V14q0-4 4-4", "#fffaf0"],
      ["M17 9l4 2M22 7l2 3", "#4c9a2a", 1.7],
    ],
  },
  Wolk: {
    sky: "#7d8fb3",
    shapes: [
      ["M10 31a7 7 0 0 1-1-14 8 8 0 0 1 14-6 6 6 0 0 1 8 6 7 7 0 0 1-1 14Z", "#f4f8ff"],
      ["M14 34l-1 2M21 34l-1 3M27 34l-1 2", "#cfe6ff", 1.7],
    ],
  },
  Kaisla: {
    sky: "#f7e08a",
    shapes: [
      ["M20 7q10 0 10 10v8q0 10-10 10T10 25v-8Q10 7 20 7", "#c48a5a"],
      ["M20 7V2M20 35v5M11 39Q5 30 5 19M29 39q6-9 6-17", "#3f8f3a", 1.7],
    ],
  },
  Hodu: {
    sky: "#a9cf6b",
    shapes: [
      ["M20 8a14 14 0 1 0 .1 0Z", "#d9ab74"],
      ["M20 7v9M15 11q-3 1-2 3t-3 3M25 11q3 1 2 3t3 3M20 32v3", "#96652f", 1.7],
    ],
  },
};
