import { Box, Text } from "ink";
import type { ReactElement } from "react";
import type { View } from "../../engine/view.ts";
import { isMyTurn } from "../../presenter/turn.ts";
import { CARD_WIDTH, Chip, HandCard, type Shade } from "./Card.tsx";
import { playableIndexes, type Selection } from "./scene.ts";
import { COLOURS } from "./theme.ts";

/** The columns of a chip and its gap, and the fewest of a fanned card. */
const NARROWEST = 4;
/** A fanned card is four rows high, with one above to rise into and one below for the cursor. */
export const FAN_ROWS = 6;

interface HandProps {
  readonly round: View;
  readonly selection: Selection;
  readonly width: number;
  readonly height: number;
}

interface Marks {
  readonly playable: boolean;
  readonly shade: Shade;
  /** The card's number in the set being picked; empty if it isn't in it. */
  readonly number: string;
  readonly cursor: string;
}

type MarksOf = (place: number) => Marks;

function Fan({ round, selection, width, height, marksOf }: HandProps & { readonly marksOf: MarksOf }): ReactElement {
  const { hand: cards } = selection;
  const stride = Math.min(CARD_WIDTH + 1, Math.floor((width - CARD_WIDTH) / Math.max(1, cards.length - 1)));
  return (
    <Box width={stride * (cards.length - 1) + CARD_WIDTH} height={height}>
      {cards.map(({ card }, place) => {
        const { playable, shade, number, cursor } = marksOf(place);
        return (
          <Box key={place} position="absolute" marginLeft={place * stride} flexDirection="column" height={height}>
            <Box width={CARD_WIDTH} marginTop={playable ? 0 : 1} marginBottom={playable ? 1 : 0}>
              <HandCard
                card={card}
                rules={round.rules}
                shade={shade}
                tall={height > FAN_ROWS}
                focused={cursor !== ""}
              />
            </Box>
            <Text color={COLOURS.accent} bold>
              {number.padEnd(2) + cursor}
            </Text>
          </Box>
        );
      })}
    </Box>
  );
}

/** The rows that so many cards take as chips. */
export function chipRows(cards: number, width: number): number {
  return 2 * Math.ceil(cards / Math.floor(width / NARROWEST));
}

/** Rows of chips, each over its marks. If there are too many rows, they scroll with the cursor. */
function Chips({ selection, width, height, marksOf }: HandProps & { readonly marksOf: MarksOf }): ReactElement {
  const { hand: cards, cursor } = selection;
  const space = Math.max(1, Math.floor(height / 2)) * Math.floor(width / NARROWEST);
  // A hand that scrolls gives up a chip at each end, to say how many cards are out of sight.
  const shown = cards.length > space ? space - 2 : space;
  const first = Math.floor(cursor / shown) * shown;
  const hidden = (count: number, text: string): ReactElement | false =>
    cards.length > space && (
      <Box width={NARROWEST}>
        <Text color={COLOURS.quiet}>{count > 0 ? text : ""}</Text>
      </Box>
    );
  const after = cards.length - first - shown;
  return (
    <Box flexWrap="wrap" width={Math.min(cards.length, Math.floor(width / NARROWEST)) * NARROWEST}>
      {hidden(first, `‹${first}`)}
      {cards.slice(first, first + shown).map(({ card }, index) => {
        const marks = marksOf(first + index);
        return (
          <Box key={index} width={NARROWEST} flexDirection="column">
            <Chip card={card} shade={marks.shade} />
            <Text color={COLOURS.accent} bold>
              {` ${marks.cursor || " "}${marks.number || (marks.playable ? "•" : "")}`}
            </Text>
          </Box>
        );
      })}
      {hidden(after, `${after}›`)}
    </Box>
  );
}

/** Cards that can be played are raised, or in a large hand dotted, so that colour is never the only sign. */
export function Hand(props: HandProps): ReactElement {
  const { round, selection, width, height } = props;
  const playable = playableIndexes(round, selection);
  const marksOf: MarksOf = (place) => {
    const number = selection.picked.findIndex((held) => held === selection.hand[place]) + 1;
    const dull = isMyTurn(round) && !playable.includes(place);
    return {
      playable: playable.includes(place),
      shade: number > 0 ? "picked" : dull ? "dullFace" : "face",
      number: number > 0 ? String(number) : "",
      cursor: place === selection.cursor ? "▲" : "",
    };
  };
  const fans = height >= FAN_ROWS && (selection.hand.length - 1) * NARROWEST + CARD_WIDTH <= width;
  return (
    <Box height={height} flexShrink={0} justifyContent="center" alignItems="flex-start">
      {fans ? <Fan {...props} marksOf={marksOf} /> : <Chips {...props} marksOf={marksOf} />}
    </Box>
  );
}
