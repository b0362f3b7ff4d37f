import { Box, Text } from "ink";
import { Fragment, type ReactElement } from "react";
import stringWidth from "string-width";
import type { View } from "../../engine/view.ts";
import { nameParts } from "../../presenter/people.ts";
import { goesClockwise, type Occupant } from "../../presenter/occupants.ts";
import { inOrderFrom } from "../../presenter/outcome.ts";
import type { Wording } from "../wording.ts";
import { clip, fit } from "./text.ts";
import { COLOURS } from "./theme.ts";

export const SEAT_ROWS = 3;
const SEATS_A_ROW = 5;
const WIDEST_SEAT = 22;

interface Ring {
  readonly far: readonly Occupant[];
  /** The player is in the middle. */
  readonly near: readonly Occupant[];
}

/** The seats round the table as the player sees them, each row from left to right. */
export function ringOf(seats: readonly Occupant[], { seat, rules }: View): Ring {
  const clockwise = inOrderFrom(seats, seat ?? 0, goesClockwise({ rules, direction: 1 }) ? 1 : -1);
  const others = clockwise.slice(1);
  const beside = Math.ceil(Math.max(0, others.length - SEATS_A_ROW) / 2);
  const farEnd = others.length - beside;
  return {
    far: others.slice(beside, farEnd),
    near: [...clockwise.slice(0, beside + 1).reverse(), ...others.slice(farEnd).reverse()],
  };
}

/** `★★`, or `★12` where stars would be too many to count; in a match on points, `Σ40`. */
export function briefScore({ wins, total }: Occupant): string {
  return total !== undefined ? `Σ${total}` : wins <= 3 ? "★".repeat(wins) : `★${wins}`;
}

/** Keeps the letters that tell the name from a similar one. */
export function clipName(name: string, names: readonly string[], width: number): string {
  const { start, telling } = nameParts(name, names);
  const room = width - stringWidth(telling);
  return stringWidth(name) <= width || stringWidth(start) < room || room < 2
    ? clip(name, width)
    : clip(start, room) + telling;
}

function cardCount({ cards, gone, warning }: Occupant, { t }: Wording, width: number): string {
  if (gone) return t(gone);
  if (warning) return `1 ${t(warning)}`;
  return `${cards} ${"▮".repeat(cards)}`.slice(0, width);
}

interface SeatProps {
  readonly occupant: Occupant;
  readonly names: readonly string[];
  readonly wording: Wording;
  readonly width: number;
}

function Seat({ occupant, names, wording, width }: SeatProps): ReactElement {
  const { onTurn, warning, absence, waits } = occupant;
  const [across, side, corners] = onTurn ? ["═", "║", "╔╗╚╝"] : ["─", "│", "╭╮╰╯"];
  const inside = width - 2;
  const name = `${onTurn ? "►" : " "}${clipName(occupant.name, names, inside - 2)} `;
  const score = briefScore(occupant);
  const state = waits > 0 ? wording.t("waits", { count: waits }) : absence && wording.t(absence);
  const note = clip(state ?? "", inside - score.length);
  const held = cardCount(occupant, wording, inside - 2);
  const urgent = warning !== null;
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
  readonly seats: readonly Occupant[];
  readonly names: readonly string[];
  readonly wording: Wording;
  readonly width: number;
  /** Drawn between the seats. */
  readonly arrow: string;
}

export function SeatRow({ seats, names, wording, width, arrow }: SeatRowProps): ReactElement {
  const gap = seats.length * (WIDEST_SEAT + 3) <= width ? 3 : 1;
  const each = Math.min(WIDEST_SEAT, Math.floor((width + gap) / seats.length) - gap);
  // Centred by hand: at half a column, Ink rounds boxes one way and text the other.
  const margin = Math.floor((width - seats.length * (each + gap) + gap) / 2);
  return (
    <Box height={SEAT_ROWS} flexShrink={0} paddingLeft={margin} alignItems="center">
      {seats.map((occupant, index) => (
        <Fragment key={occupant.seat}>
          {index > 0 && <Text color={COLOURS.accent}>{gap === 1 ? arrow : ` ${arrow} `}</Text>}
          <Seat occupant={occupant} names={names} wording={wording} width={each} />
        </Fragment>
      ))}
    </Box>
  );
}
