import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { colourOf, rankOf, suitOf, type Card } from "../../engine/cards.ts";
import { damageOf, marksOf, type Rules } from "../../engine/rules/rules.ts";
import { SUIT_SIGNS } from "../../text/cards.ts";
import { fit } from "./text.ts";
import { COLOURS } from "./theme.ts";

export const CARD_WIDTH = 7;
export const PILE_WIDTH = 9;
export const PILE_ROWS = 5;
/** The next card in a fan covers any more. */
const BADGE_WIDTH = 3;

/** At most three columns. The jokers differ in shape as well as in colour. */
export function cardIndex(card: Card): string {
  const suit = suitOf(card);
  return suit === null ? `${card}${card === "XR" ? "☆" : "★"}` : rankOf(card) + SUIT_SIGNS[suit];
}

function pip(card: Card): string {
  return cardIndex(card).slice(-1);
}

export function badge(rules: Rules, card: Card): string {
  const damage = damageOf(rules, card);
  const signs = marksOf(rules, card).map(({ sign }) => sign);
  return signs.reduce((text, sign) => (text.length < BADGE_WIDTH ? text + sign : text), damage > 0 ? `+${damage}` : "");
}

function framed(inside: readonly string[], width: number, heavy = false): string {
  const [across, side, corners] = heavy ? ["━", "┃", "┏┓┗┛"] : ["─", "│", "╭╮╰╯"];
  const edge = (at: number): string => corners.charAt(at) + across.repeat(width - 2) + corners.charAt(at + 1);
  return [edge(0), ...inside.map((line) => side + fit(line, width - 2) + side), edge(2)].join("\n");
}

export type Shade = "face" | "dullFace" | "picked";

interface Look {
  readonly card: Card;
  readonly shade?: Shade;
}

function Face({ card, shade = "face", children }: Look & { readonly children: string }): ReactElement {
  return (
    <Text color={COLOURS[colourOf(card)]} backgroundColor={COLOURS[shade]} bold={shade !== "dullFace"}>
      {children}
    </Text>
  );
}

/** A card on one line, for hands too large to fan. */
export function Chip(look: Look): ReactElement {
  return <Face {...look}>{cardIndex(look.card).padStart(3)}</Face>;
}

interface HandCardProps extends Look {
  readonly rules: Rules;
  readonly tall: boolean;
  readonly focused: boolean;
}

/** Its index and power are in the first four columns, which the next card never covers. */
export function HandCard({ rules, tall, focused, ...look }: HandCardProps): ReactElement {
  const power = badge(rules, look.card);
  const corner = (left: string): string => left.padEnd(CARD_WIDTH - 3) + pip(look.card);
  const inside = [cardIndex(look.card), ...(tall ? [power, corner("")] : [corner(power)])];
  return <Face {...look}>{framed(inside, CARD_WIDTH, focused)}</Face>;
}

export function TopCard({ card, rules }: { readonly card: Card; readonly rules: Rules }): ReactElement {
  const index = cardIndex(card);
  const inside = [index, `   ${pip(card)}`, badge(rules, card).padEnd(PILE_WIDTH - 2 - index.length) + index];
  return (
    <Box width={PILE_WIDTH} flexShrink={0}>
      <Face card={card}>{framed(inside, PILE_WIDTH)}</Face>
    </Box>
  );
}

export function Stock({ size }: { readonly size: number }): ReactElement {
  const pattern = (size === 0 ? " " : "░").repeat(CARD_WIDTH - 2);
  return (
    <Box width={CARD_WIDTH} flexShrink={0}>
      <Text color={COLOURS.backPattern} backgroundColor={size === 0 ? COLOURS.felt : COLOURS.back}>
        {framed([pattern, String(size).padStart(size > 99 ? 4 : 3), pattern], CARD_WIDTH)}
      </Text>
    </Box>
  );
}
