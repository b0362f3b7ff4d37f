// The court cards and jokers. Each figure is drawn around x = 0, and its robe takes the suit's colour.
import type { ReactElement } from "react";
import type { Joker, Suit } from "../../engine/cards.ts";
import { MOON, STAR, SUIT_PATHS } from "./shapes.ts";

export type CourtRank = "J" | "Q" | "K";

const GOLD = "#f2b632";
const INK = "#23263a";
const WHITE = "#fffdf7";
const SKIN: Readonly<Record<Suit, string>> = { S: "#f3cfa9", H: "#fbdcc2", D: "#d9a070", C: "#b97d52" };
const HAIR: Readonly<Record<Suit, string>> = { S: "#39344a", H: "#c8702a", D: "#5b3420", C: "#2b2226" };
const ROBE = "M-31 135v-18Q-31 95-10 91h20q21 4 21 26v12q0 6-6 6Z";

function Face({ skin, mouth }: { readonly skin: string; readonly mouth: string }): ReactElement {
  return (
    <>
      <path d="M-6 76h12v16L0 98l-6-6ZM-16 48h32v16a16 18 0 0 1-32 0Z" fill={skin} />
      <path d="M-10 69h.1M10 69h.1" stroke="#e8604c" strokeWidth="7" strokeLinecap="round" opacity=".35" />
      <path d="M-6.5 61v1.5M6.5 61v1.5" stroke={INK} strokeWidth="3.6" strokeLinecap="round" />
      <path d={mouth} fill="none" stroke={INK} strokeWidth="1.7" strokeLinecap="round" />
    </>
  );
}

function King({ suit }: { readonly suit: Suit }): ReactElement {
  const beard = suit === "S" || suit === "D" ? "#d9dbe3" : HAIR[suit];
  return (
    <>
      <path d="M-19 46h38q7 16 0 30h-38q-7-14 0-30" fill={beard} />
      <path d="M-27 101q7-9 17-10h20q10 1 17 10L8 112v23H-8v-23Z" fill={GOLD} />
      <Face skin={SKIN[suit]} mouth="M-10 56l6-1M10 56l-6-1" />
      <path d="M-17 66q4 7 10 4l7-2 7 2q6 3 10-4Q20 92 0 103-20 92-17 66" fill={beard} />
      <path d="M-5 76h10q-1 5.5-5 5.5T-5 76" fill="#b23a48" />
      <path d="M-18 50-23 21l13 12L0 14l10 19 13-12-5 29Z" fill={GOLD} />
      <path d="M-18.5 44h37l-1 6.5h-35Z" fill="#d18f14" />
      <path d="M-23 20h.1M0 13h.1M23 20h.1M0 36h.1" stroke="currentColor" strokeWidth="6" strokeLinecap="round" />
    </>
  );
}

function Queen({ suit }: { readonly suit: Suit }): ReactElement {
  return (
    <>
      <path d="M0 36c-24 0-23 24-23 34 0 8-8 14-2 24 4 6 46 6 50 0 6-10-2-16-2-24 0-10 1-34-23-34" fill={HAIR[suit]} />
      <path d="M-15 92 0 88l15 4Q12 107 0 107t-15-15" fill={SKIN[suit]} />
      <Face skin={SKIN[suit]} mouth="M-8 60.5l-2.5-2M8 60.5l2.5-2" />
      <path d="M-5 72.5q5-2 10 0-5 7-10 0" fill="#c5283d" />
      <path d="M-18 62V44h36v18Q5 58 0 48-5 58-18 62" fill={HAIR[suit]} />
      <path d="M-15 43-20 26q8 7 12 6Q-2 27 0 19q2 8 8 13 4 1 12-6l-5 17Q0 38-15 43" fill={GOLD} />
      <path d="M-20 24h.1M0 17h.1M20 24h.1M0 34h.1" stroke="currentColor" strokeWidth="4.5" strokeLinecap="round" />
      <path d="M-16 93Q-12 108 0 108t16-15" className="card-pearls" />
    </>
  );
}

function Jack({ suit }: { readonly suit: Suit }): ReactElement {
  return (
    <>
      <path d="M-18 46h36q6 16 2 28h-40q-4-12 2-28" fill={HAIR[suit]} />
      <path d="M-31 124 19 94l7 6-54 35h-3Z" fill={GOLD} />
      <Face skin={SKIN[suit]} mouth="M-5 73q6 5 11-2M3.5 56q3-2.5 6.5-.5" />
      <path d="M-8 88 0 97l-10 7-8-11ZM8 88 0 97l10 7 8-11Z" fill={WHITE} />
      <path d="M-17 58V46h34v10l-5-5q-12 7-22 2Z" fill={HAIR[suit]} />
      <path d="M4 38Q2 16 27 11q1 9-5 13l3 1q-3 6-9 7l2 2q-6 4-14 4" fill={GOLD} />
      <path d="M-19 51C-34 42-18 28 2 30c20 1 27 11 17 17Q0 44-19 51" />
      <path d="M-18 50Q0 43 18 46.5" fill="none" stroke={GOLD} strokeWidth="3.5" strokeLinecap="round" />
    </>
  );
}

const FIGURES = { J: Jack, Q: Queen, K: King };

export function Court({ rank, suit }: { readonly rank: CourtRank; readonly suit: Suit }): ReactElement {
  const Figure = FIGURES[rank];
  return (
    <g>
      <path d={ROBE} />
      <Figure suit={suit} />
      <path
        d={SUIT_PATHS[suit]}
        transform={`translate(${rank === "J" ? 14 : 0} 122) scale(${rank === "K" ? 0.62 : 0.8})`}
        fill={rank === "K" ? undefined : WHITE}
      />
    </g>
  );
}

const MOTLEY: Readonly<Record<Joker, readonly [string, string, string, string]>> = {
  XB: ["#8c92ab", "#e4e6ef", "#5b617c", WHITE],
  XR: ["#d92638", "#1f9d63", "#2a6fdb", "#f08a00"],
};

/** The black joker is a night card under a moon, and the coloured one a bright card under a star. */
export function Jester({ joker }: { readonly joker: Joker }): ReactElement {
  const [left, middle, right, bells] = MOTLEY[joker];
  const sign = joker === "XB" ? MOON : STAR;
  return (
    <>
      <path d="M10 33q1-12-5-11 3-9 10 0-1-9 4-12 0 7 3 12 7-9 10 0-6-1-5 11Z" />
      <path d="M5.5 25h.1M19.5 8.5h.1M31.5 25h.1" stroke="currentColor" strokeWidth="5" strokeLinecap="round" />
      <path d={sign} transform="translate(18 49) scale(1.15)" />
      <g transform="translate(63 6)">
        <path d={sign} transform="translate(-38 116) scale(.5)" opacity=".5" />
        <path d={sign} transform="translate(24 8) scale(.45)" opacity=".5" />
        <path d="M0 84-28 92l9 7-6 17 16-6 9 14Z" fill={right} />
        <path d="M0 84 28 92l-9 7 6 17-16-6-9 14Z" fill={left} />
        <path d="M0 84-9 110l9 14 9-14Z" fill={middle} />
        <Face skin={WHITE} mouth="M-10.5 56q3.5-3.5 7-1M10.5 56q-3.5-3.5-7-1" />
        <path d="M-9 70q9 3 18 0-2 9-9 9t-9-9" fill={joker === "XB" ? INK : left} />
        <circle cy="66.5" r="2.8" fill={left} />
        <path d="M-9 48Q-12 22 3 12 2 26 10 48Z" fill={middle} />
        <path d="M-17 53q-1-14-11-10C-26 22-4 26 0 49Z" fill={left} />
        <path d="M17 53q1-14 11-10C26 22 4 26 0 49Z" fill={right} />
        <path
          d="M-27 46h.1M27 46h.1M4 11h.1M-25 117h.1M25 117h.1M0 124h.1"
          stroke={bells}
          strokeWidth="7.5"
          strokeLinecap="round"
        />
      </g>
    </>
  );
}
