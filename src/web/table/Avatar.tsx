import { memo, type ReactElement } from "react";
import { BOT_NAMES } from "../../table/names.ts";
import "./avatar.css";

interface Look {
  readonly sky: string;
  readonly body: readonly [path: string, fill: string];
  /** Lines drawn on the body. */
  readonly marks: readonly [path: string, stroke: string];
}

/** Each bot looks like its name: a dumpling, a tulip, a snowman, a barley grain, and so on. */
const LOOKS: Readonly<Record<(typeof BOT_NAMES)[number], Look>> = {
  Mandu: {
    sky: "#e8735a",
    body: ["M4 26Q5 13 15 10q2-4 5-2 3-2 5 2 10 3 11 16 0 8-16 8T4 26", "#fff4df"],
    marks: ["M20 10v5M15.5 11.5 13 16M24.5 11.5 27 16", "#dcc39a"],
  },
  Tulp: {
    sky: "#bfe6c3",
    body: ["M8 8l7 5 5-8 5 8 7-5q5 25-12 25T8 8", "#f7708f"],
    marks: ["M20 34v6M20 40q4-5 10-5M20 40q-4-5-10-5", "#2c8a4b"],
  },
  Lumi: {
    sky: "#5aa5e0",
    body: ["M20 9a12.5 12.5 0 0 0-7 23q-5 3-5 9h24q0-6-5-9a12.5 12.5 0 0 0-7-23", "#fff"],
    marks: ["M11 32.5q9 5 18 0M11 34q9 5 18 0M26 35l1 5M11 12q9-6 18 0M13 10q7-5 14 0M20 5.5h.1", "#d92638"],
  },
  Bori: {
    sky: "#7c68c9",
    body: ["M20 8Q33 15 32 26q-1 10-12 10T8 26Q7 15 20 8", "#f3d27a"],
    marks: ["M20 16V3M19 9l-5-5M21 9l5-5", "#d6a437"],
  },
  Stroop: {
    sky: "#2f6fb8",
    body: ["M20 6a15 15 0 1 0 .1 0Z", "#e5a95c"],
    marks: ["M12 11l5 5M19 9l7 7M28 11l-5 5M21 9l-7 7M14 31l2 2M26 31l-2 2M20 32v2", "#b9772c"],
  },
  Pulla: {
    sky: "#f6d9e2",
    body: ["M5 25Q5 8 20 8t15 17q0 9-15 9T5 25", "#dc964f"],
    marks: ["M12 15q8-7 15-2 1 4-7 3.5-4-1 0-3", "#8a4a1c"],
  },
  Dubu: {
    sky: "#3fa79a",
    body: ["M11 10h18q4 0 4 4v16q0 4-4 4H11q-4 0-4-4V14q0-4 4-4", "#fffaf0"],
    marks: ["M17 9l4 2M22 7l2 3", "#4c9a2a"],
  },
  Wolk: {
    sky: "#7d8fb3",
    body: ["M10 31a7 7 0 0 1-1-14 8 8 0 0 1 14-6 6 6 0 0 1 8 6 7 7 0 0 1-1 14Z", "#f4f8ff"],
    marks: ["M14 34l-1 2M21 34l-1 3M27 34l-1 2", "#cfe6ff"],
  },
  Kaisla: {
    sky: "#f7e08a",
    body: ["M20 7q10 0 10 10v8q0 10-10 10T10 25v-8Q10 7 20 7", "#c48a5a"],
    marks: ["M20 7V2M20 35v5M11 39Q5 30 5 19M29 39q6-9 6-17", "#3f8f3a"],
  },
  Hodu: {
    sky: "#a9cf6b",
    body: ["M20 8a14 14 0 1 0 .1 0Z", "#d9ab74"],
    marks: ["M20 7v9M15 11q-3 1-2 3t-3 3M25 11q3 1 2 3t3 3M20 32v3", "#96652f"],
  },
};

const PEOPLE = ["#b0365b", "#2b62b8", "#7546b8", "#a8500f", "#0f7480", "#59661a", "#9b3596", "#46566e"];

function pick<Item>(items: readonly Item[], name: string): Item {
  const hash = Array.from(name).reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 9973, 0);
  return items[hash % items.length] as Item;
}

/** The first thing a reader takes for one letter, be it an emoji of several code points. */
function initial(name: string): string {
  const first = new Intl.Segmenter().segment(name).containing(0)?.segment;
  return (first ?? "").toLocaleUpperCase();
}

export type Mood = "calm" | "glad" | "worried";

const MOUTHS: Readonly<Record<Mood, string>> = {
  calm: "M17.5 26q2.5 2.5 5 0",
  glad: "M16.5 25.5h7q-.5 4-3.5 4t-3.5-4Z",
  worried: "M17.5 28q2.5-2.5 5 0",
};

interface Props {
  readonly name: string;
  readonly bot: boolean;
  readonly mood?: Mood;
}

/** A bot's face or a person's initial, as wide as its parent. It is only a picture. */
export const Avatar = memo(function Avatar({ name, bot, mood = "calm" }: Props): ReactElement {
  if (!bot) {
    return (
      <svg className="avatar" style={{ background: pick(PEOPLE, name) }} viewBox="0 0 40 40" aria-hidden="true">
        <text x="20" y="27" fill="#fff" fontSize="20" fontWeight="800" textAnchor="middle">
          {initial(name)}
        </text>
      </svg>
    );
  }
  const own = BOT_NAMES.find((known) => known === name);
  const { sky, body, marks } = LOOKS[own ?? pick(BOT_NAMES, name)];
  return (
    <svg className="avatar" style={{ background: sky }} viewBox="0 0 40 40" aria-hidden="true">
      <path d={body[0]} fill={body[1]} />
      <path d={marks[0]} stroke={marks[1]} strokeWidth="1.7" />
      <path d="M12.5 25.5h.1M27.5 25.5h.1" stroke="#ee5f55" strokeWidth="4" opacity=".45" />
      <path d="M15.5 21.5v.8M24.5 21.5v.8" stroke="#2a2233" strokeWidth="2.8" />
      <path d={MOUTHS[mood]} stroke="#2a2233" strokeWidth="1.3" fill={mood === "glad" ? "#2a2233" : "none"} />
    </svg>
  );
});
