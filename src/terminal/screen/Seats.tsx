import { Box, Text } from "ink";
import { Fragment, type ReactElement } from "react";
import type { View } from "../../engine/view.ts";
import { inOrderOfPlay, type SeatFacts } from "../sentences.ts";
import type { Wording } from "../wording.ts";
import { clip, fit } from "./text.ts";
import { COLOURS } from "./theme.ts";
import stringWidth from "string-width";

export const SEAT_ROWS = 3;
const SEATS_A_ROW = 5;
const WIDEST_SEAT = 22;

interface Ring {
  readonly far: readonly SeatFacts[];
  /** The player is in the middle. */
  readonly near: readonly SeatFacts[];
}

/** The seats round the table as the player sees them, each row from left to right. */
export function ringOf(seats: readonly SeatFacts[], { seat, rules }: View): Ring {
  const clockwise = inOrderOfPlay(seats, seat ?? 0, rules.seating === "clockwise" ? 1 : -1);
  const others = clockwise.slice(1);
  const beside = Math.ceil(Math.max(0, others.length - SEATS_A_ROW) / 2);
  const farEnd = others.length - beside;
  return {
    far: others.slice(beside, farEnd),
    near: [...clockwise.slice(0, beside + 1).reverse(), ...others.slice(farEnd).reverse()],
  };
}

/** `★★`, or `★12` where stars would be too many to count. */
export function stars(wins: number): string {
  return wins <= 3 ? "★".repeat(wins) : `★${wins}`;
}

function holding({ cards, standing }: SeatFacts, { t }: Wording, width: number): string {
  if (standing === "out" || standing === "bankrupt") return t(standing);
  if (standing !== null) return `1 ${t(standing)}`;
  return `${cards} ${"▮".repeat(cards)}`.slice(0, width);
}

interface SeatProps {
  readonly facts: SeatFacts;
  readonly wording: Wording;
  readonly width: number;
}

function Seat({ facts, wording, width }: SeatProps): ReactElement {
  const { onTurn, standing, absence, wins } = facts;
  const [across, side, corners] = onTurn ? ["═", "║", "╔╗╚╝"] : ["─", "│", "╭╮╰╯"];
  const inside = width - 2;
  const name = `${onTurn ? "►" : " "}${clip(facts.name, inside - 2)} `;
  const score = stars(wins);
  const note = absence === null ? "" : clip(wording.t(absence), inside - score.length);
  const held = holding(facts, wording, inside - 2);
  const urgent = standing === "lastCard" || standing === "notCalled";
  return (
    <Box width={width} flexShrink={0}>
      <Text color={onTurn ? COLOURS.accent : COLOURS.quiet}>
        {corners.charAt(0)}
        <Text color={onTurn ? COLOURS.accent : COLOURS.text} bold>
          {name}
        </Text>
        {`${across.repeat(inside - stringWidth(name))}${corners.charAt(1)}\n${side}`}
        <Text color={urgent ? COLOURS.alarm : COLOURS.text} bold={urgent}>
          {fit(stringWidth(held) < inside ? ` ${held}` : held, inside)}
        </Text>
        {`${side}\n${corners.charAt(2)}${fit(note, inside - score.length, across)}`}
        <Text color={COLOURS.accent}>{score}</Text>
        {corners.charAt(3)}
      </Text>
    </Box>
  );
}

interface SeatRowProps {
  readonly seats: readonly SeatFacts[];
  readonly wording: Wording;
  readonly width: number;
  /** Drawn between the seats. */
  readonly arrow: string;
}

export function SeatRow({ seats, wording, width, arrow }: SeatRowProps): ReactElement {
  const gap = seats.length * (WIDEST_SEAT + 3) <= width ? 3 : 1;
  const each = Math.min(WIDEST_SEAT, Math.floor((width + gap) / seats.length) - gap);
  // Centred by hand: at half a column, Ink rounds boxes one way and text the other.
  const margin = Math.floor((width - seats.length * (each + gap) + gap) / 2);
  return (
    <Box height={SEAT_ROWS} flexShrink={0} paddingLeft={margin} alignItems="center">
      {seats.map((facts, index) => (
        <Fragment key={facts.seat}>
          {index > 0 && <Text color={COLOURS.accent}>{gap === 1 ? arrow : ` ${arrow} `}</Text>}
          <Seat facts={facts} wording={wording} width={each} />
        </Fragment>
      ))}
    </Box>
  );
}
