import { Box } from "ink";
import type { ReactElement } from "react";
import { goalOf, type Goal } from "../../engine/rules/rules.ts";
import type { View } from "../../engine/view.ts";
import type { Occupant } from "../../presenter/occupants.ts";
import { byPlace } from "../../presenter/outcome.ts";
import type { TableView } from "../../table/view.ts";
import { chatLines, rulesInBrief } from "../pages.ts";
import { cardsCounted, fateOf, holding, seatingLines, occupants, verdict, watchersLine } from "../sentences.ts";
import type { Wording } from "../wording.ts";
import { firstLines, latestLines, Lines, linesOf, type Line } from "./Lines.tsx";
import { newsLines, type PartProps } from "./Table.tsx";
import { clip, fit, widest } from "./text.ts";

const NAME_WIDTH = 16;
/** The longest match whose score is drawn as stars. */
const STARRED_WINS = 5;
const TWO_COLUMNS = 70;
const SIGNED = new Intl.NumberFormat("en", { signDisplay: "always", useGrouping: false });

function banner(text: string, width: number): Line[] {
  const inside = `  ★  ${clip(text, width - 12)}  ★  `;
  const edge = "═".repeat(widest([inside]));
  return [`╔${edge}╗`, `║${inside}║`, `╚${edge}╝`].map((line) => ({ text: line, tone: "accent" }));
}

function progress({ wins, total }: Occupant, { target, rounds }: Goal): string {
  if (rounds > 0) return total === undefined ? `★ ${wins}` : `Σ ${total}`;
  if (total !== undefined) return `Σ ${total}/${target}`;
  return target <= STARRED_WINS ? "★".repeat(wins).padEnd(target, "☆") : `★ ${wins}/${target}`;
}

function scoreLines(view: TableView, round: View, wording: Wording, width: number): Line[] {
  const { words } = wording;
  const ranked = byPlace(occupants(view, round, wording));
  const counted = cardsCounted(view, wording);
  const rows = ranked.map((occupant) => [
    `${occupant.mine ? "►" : " "} ${words.place(occupant.place)}`,
    clip(occupant.name, NAME_WIDTH),
    counted[occupant.seat] ? clip(counted[occupant.seat] ?? "", Math.max(8, width - 56)) : holding(occupant, wording),
    ...(round.points ? [SIGNED.format(round.points[occupant.seat] ?? 0)] : []),
    progress(occupant, goalOf(view.settings)),
    fateOf(view, occupant, wording),
  ]);
  const widthOf = (column: number): number => widest(rows.map((row) => row[column] ?? ""));
  return rows.map((row, index) => ({
    text: row.map((cell, column) => fit(cell, widthOf(column))).join("  "),
    tone: ranked[index]?.place === 1 ? "accent" : "text",
  }));
}

export function Results(props: PartProps & { readonly round: View }): ReactElement {
  const { context, round, width, height } = props;
  const { view } = props.scene;
  const rows = scoreLines(view, round, context.wording, width);
  const headline = verdict(view, round, context.wording);
  const blank: Line = { text: "", tone: "text" };
  const top = height >= rows.length + 7 ? [...banner(headline, width), blank] : linesOf([headline], "accent", width);
  const lines = firstLines([...top, ...rows], height);
  const newsWidth = Math.min(width, 60);
  const news = newsLines({ ...props, width: newsWidth, height: Math.min(5, height - lines.length - 1) });
  return (
    <Box height={height} flexDirection="column" justifyContent="center">
      <Lines lines={news.length > 0 ? [...lines, blank, ...news] : lines} width={width} centred />
    </Box>
  );
}

export function Lobby({ context, scene: { view }, width, height }: PartProps): ReactElement {
  const { wording } = context;
  const heading = (text: string): Line => ({ text, tone: "accent" });
  const link = linesOf([context.online?.link ?? "", ""], "quiet", width);
  const space = height - link.length;
  const leftWidth = width >= TWO_COLUMNS ? Math.floor(width * 0.45) : width;
  const rightWidth = width - leftWidth - 2;
  const people = [
    heading(wording.t("seats")),
    ...seatingLines(view, wording).map((text): Line => ({ text, tone: "text" })),
    ...linesOf([watchersLine(view, wording)], "quiet", leftWidth),
  ];
  const said = chatLines(context, view);
  const chat = (columns: number, rows: number): Line[] =>
    said.length > 0 && rows > 1 ? [heading(wording.t("chat")), ...latestLines(said, columns, rows - 1)] : [];
  const rules = rulesInBrief(view, wording).flatMap(({ title, lines }) => [
    heading(title),
    ...linesOf(lines, "text", rightWidth, 2),
  ]);
  return (
    <>
      <Lines lines={link} width={width} />
      <Box columnGap={2}>
        <Lines lines={firstLines([...people, ...chat(leftWidth, space - people.length)], space)} width={leftWidth} />
        {rightWidth > 0 && <Lines lines={firstLines(rules, space)} width={rightWidth} />}
      </Box>
    </>
  );
}
