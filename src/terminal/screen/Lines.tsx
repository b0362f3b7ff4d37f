import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { clip, wrap } from "./text.ts";
import { COLOURS } from "./theme.ts";

export type Tone = "text" | "quiet" | "accent" | "alarm";

export interface Line {
  readonly text: string;
  readonly tone: Tone;
}

export function linesOf(texts: readonly string[], tone: Tone, width: number, hang = 0): Line[] {
  return texts.flatMap((text) => wrap(text, width, hang)).map((text) => ({ text, tone }));
}

/** The last sentences that fit whole, the newest of them brightest. */
export function latestLines(texts: readonly string[], width: number, height: number): Line[] {
  let lines: Line[] = [];
  for (const text of texts.toReversed()) {
    const more = linesOf([text], lines.length === 0 ? "text" : "quiet", width, 2);
    if (lines.length > 0 && lines.length + more.length > height) break;
    lines = [...more, ...lines];
  }
  return firstLines(lines, height);
}

/** Ends with an ellipsis if there were more. */
export function firstLines(lines: readonly Line[], height: number): Line[] {
  const cut = lines.length > height;
  return lines
    .slice(0, Math.max(0, height))
    .map((line, row) => (cut && row === height - 1 ? { ...line, text: `${line.text}…` } : line));
}

interface LinesProps {
  readonly lines: readonly Line[];
  readonly width: number;
  readonly centred?: boolean;
}

/** One row for each line, however long it is. */
export function Lines({ lines, width, centred = false }: LinesProps): ReactElement {
  return (
    <Box flexDirection="column" width={width} flexShrink={0} alignItems={centred ? "center" : "flex-start"}>
      {lines.map(({ text, tone }, row) => (
        <Text key={row} color={COLOURS[tone]} bold={tone === "accent" || tone === "alarm"}>
          {clip(text, width) || " "}
        </Text>
      ))}
    </Box>
  );
}
