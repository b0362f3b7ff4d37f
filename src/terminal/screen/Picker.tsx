import { Box, Text } from "ink";
import type { ReactElement } from "react";
import stringWidth from "string-width";
import { colourOf, colourOfSuit, isCard, isSuit } from "../../engine/cards.ts";
import type { Chosen } from "../../engine/moves.ts";
import type { View } from "../../engine/view.ts";
import { namesOf } from "../../presenter/people.ts";
import { SUIT_SIGNS } from "../../text/cards.ts";
import { Lines } from "./Lines.tsx";
import { chosenCards, keyFor, optionsOf, type Picker } from "./scene.ts";
import type { PartProps } from "./Table.tsx";
import { clip } from "./text.ts";
import { COLOURS } from "./theme.ts";

/** The question, and the options. */
export const PICKER_ROWS = 2;
const WIDEST_OPTION = 24;

type Props = Omit<PartProps, "height"> & { readonly round: View; readonly picker: Picker };

function labelOf({ context, scene, round, picker }: Props, option: Chosen | null, isBrief: boolean): string {
  const { words } = context.wording;
  const key = keyFor(picker.choice, option);
  const card = chosenCards(round, scene.selection).at(-1)?.card;
  const name =
    option === null ? words.ask(null) : words.chosen(option, { names: namesOf(scene.view), rules: round.rules, card });
  const held = option?.startsWith("@") ? ` (${round.sizes[Number(option.slice(1))] ?? 0})` : "";
  const text = isSuit(option) ? SUIT_SIGNS[option] + (isBrief ? "" : ` ${name}`) : clip(name, WIDEST_OPTION) + held;
  return key === null || (picker.choice.kind === "rank" && option !== null) ? text : `${key} ${text}`;
}

/** The options round the cursor that fit the width. */
function windowOf(widths: readonly number[], at: number, width: number): [first: number, end: number] {
  let [first, end] = [0, 0];
  for (let used = 0; end < widths.length; end++) {
    used += widths[end] ?? 0;
    if (used <= width || end === first) continue;
    if (end > at) break;
    [first, used] = [end, widths[end] ?? 0];
  }
  return [first, end];
}

function colourFor(option: Chosen | null): string {
  return COLOURS[isSuit(option) ? colourOfSuit(option) : isCard(option) ? colourOf(option) : "black"];
}

/** One picker for every choice: a suit, a rank, a card, a seat or a power. */
export function ChoicePicker(props: Props): ReactElement {
  const { picker, width, context } = props;
  const options = optionsOf(picker.choice);
  const labelsOf = (isBrief: boolean): string[] =>
    options.map((option, at) =>
      at === picker.at ? `►${labelOf(props, option, isBrief)}◄` : ` ${labelOf(props, option, isBrief)} `,
    );
  const labels = labelsOf(stringWidth(labelsOf(false).join(" ")) > width - 4);
  const [first, end] = windowOf(
    labels.map((label) => stringWidth(label) + 1),
    picker.at,
    width - 3,
  );
  return (
    <>
      <Lines lines={[{ text: context.wording.words.ask(picker.choice), tone: "accent" }]} width={width} centred />
      <Box width={width} justifyContent="center" columnGap={1} height={1} flexShrink={0}>
        {first > 0 && <Text color={COLOURS.accent}>‹</Text>}
        {options.slice(first, end).map((option, index) => {
          const isCursor = first + index === picker.at;
          return (
            <Text
              key={option}
              color={colourFor(option)}
              backgroundColor={isCursor ? COLOURS.picked : COLOURS.dullFace}
              bold={isCursor}
              wrap="truncate"
            >
              {labels[first + index]}
            </Text>
          );
        })}
        {end < options.length && <Text color={COLOURS.accent}>›</Text>}
      </Box>
    </>
  );
}
