import { Box, Text, useCursor } from "ink";
import type { ReactElement } from "react";
import { capitalise } from "../../text/grammar.ts";
import type { Wording } from "../wording.ts";
import type { KeyHint } from "./messages.ts";
import type { Scene } from "./scene.ts";
import { clip, tail } from "./text.ts";
import { COLOURS, type Size } from "./theme.ts";
import stringWidth from "string-width";

interface TypingProps {
  readonly typing: NonNullable<Scene["typing"]>;
  readonly wording: Wording;
  readonly size: Size;
}

/** The row above the keys. It has the terminal's own cursor, which is where a Korean keyboard composes. */
export function Typing({ typing, wording, size }: TypingProps): ReactElement {
  const prompt = typing.kind === "say" ? ` ${wording.t("chat")}: ` : " /";
  const line = prompt + tail(typing.text, size.columns - stringWidth(prompt) - 2);
  useCursor().setCursorPosition({ x: stringWidth(line), y: size.rows - 2 });
  return (
    <Box backgroundColor={COLOURS.bar} width={size.columns}>
      <Text color={COLOURS.text}>{line}</Text>
    </Box>
  );
}

/** As many of the keys as there is room for. */
export function KeyBar({ hints, width }: { readonly hints: readonly KeyHint[]; readonly width: number }): ReactElement {
  const shown = [...hints];
  while (shown.length > 1 && stringWidth(shown.map((hint) => hint.join(" ")).join("  ")) > width - 2)
    shown.splice(-2, 1);
  return (
    <Box backgroundColor={COLOURS.bar} width={width} justifyContent="center" columnGap={2}>
      {shown.map(([key, label]) => (
        <Text key={key} color={COLOURS.quiet}>
          <Text color={COLOURS.accent} bold>
            {key}
          </Text>{" "}
          {clip(capitalise(label), width - 8)}
        </Text>
      ))}
    </Box>
  );
}
