// The findings as an SVG picture: a panel of bars for each figure, and the verdict.
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import type { Mean } from "../../lab/statistics.ts";
import {
  distributionsOf,
  labelOf,
  measuresOf,
  percent,
  plain,
  spanOf,
  type Findings,
  type Result,
} from "./findings.ts";
import { verdictOf } from "./verdict.ts";

interface Bar extends Partial<Mean> {
  readonly label: string;
  readonly mean: number;
  readonly text: string;
  /** The bar that those below it are compared with. */
  readonly isBaseline?: boolean;
}

interface Panel {
  readonly title: string;
  readonly bars: readonly Bar[];
}

const [MARGIN, ROW, BAR_WIDTH, VALUE_WIDTH] = [24, 22, 420, 150];
/** A generous width for a letter of the chart's font. */
const LETTER = 7.4;
const COLOURS = { bar: "#45a97d", baseline: "#c3d2cb", ink: "#1c2622" };

function shareBar(bot: string, share: Pick<Mean, "mean" | "low" | "high">): Bar {
  return { ...share, label: plain(bot), text: percent(share.mean) };
}

function distributionPanels(result: Result): Panel[] {
  return distributionsOf(result).map(({ title, histogram, count }) => ({
    title,
    bars: histogram.map((bar) => ({ label: spanOf(bar), mean: bar.count, text: percent(bar.count / count) })),
  }));
}

function comparedPanels({ tables }: Findings, sample: Result): Panel[] {
  return measuresOf(sample).map(({ title, of, scale, digits, unit }) => ({
    title,
    bars: tables.flatMap((table) =>
      table.flatMap((result): Bar[] => {
        const mean = result.means && of(result.means);
        if (mean === undefined) return [];
        const label = `${result.bots.length} players, ${labelOf(result, table)}`;
        const change = result.changes && of(result.changes);
        const text = `${(scale * mean.mean).toFixed(digits)}${unit}${change?.shown === false ? "  (no change shown)" : ""}`;
        return [{ ...mean, label, text, isBaseline: change === undefined && table.length > 1 }];
      }),
    ),
  }));
}

function panelsOf(findings: Findings, sample: Result): Panel[] {
  const scores = findings.ranking?.scores.map((score) => shareBar(score.bot, score));
  if (scores) return [{ title: "Share of all duels won", bars: scores }];
  if (sample.means) return comparedPanels(findings, sample);
  const wins = sample.bots.map(({ level, rate, low, high }) => shareBar(level, { mean: rate, low, high }));
  return [{ title: "Wins", bars: wins }, ...distributionPanels(sample)];
}

function text(x: number, y: number, words: string, attributes = ""): string {
  const escaped = words.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return `<text x="${x.toFixed(0)}" y="${y}"${attributes}>${escaped}</text>`;
}

function drawBars({ bars }: Panel, left: number, top: number): string[] {
  const most = Math.max(Number.MIN_VALUE, ...bars.map(({ mean, high = mean }) => high));
  const length = (value: number): number => Math.round((BAR_WIDTH * Math.max(0, value)) / most);
  return bars.flatMap(({ label, mean, low = mean, high = mean, text: value, isBaseline }, row) => {
    const y = top + row * ROW;
    const [from, to] = [left + length(low), left + length(high)];
    return [
      text(left - 10, y + 13, label, ' text-anchor="end"'),
      `<rect x="${left}" y="${y}" width="${length(mean)}" height="17" fill="${isBaseline ? COLOURS.baseline : COLOURS.bar}"/>`,
      ...(low < high
        ? [`<path d="M${from} ${y + 4}v9m0-4.5H${to}m0-4.5v9" stroke="${COLOURS.ink}" fill="none"/>`]
        : []),
      text(to + 8, y + 13, value),
    ];
  });
}

export function formatChart(findings: Findings, sample: Result): string {
  const panels = panelsOf(findings, sample);
  const labels = panels.flatMap(({ bars }) => bars.map(({ label }) => stringWidth(label)));
  const left = MARGIN + 10 + Math.ceil(LETTER * Math.max(...labels));
  const width = left + BAR_WIDTH + VALUE_WIDTH + MARGIN;
  const games = `${sample.games.toLocaleString("en")} ${sample.matches ? "matches" : "rounds"}`;
  const title = `${plain(sample.rules)}: ${games}${findings.tables.flat().length > 1 ? " each" : ""}`;
  const shapes = [text(MARGIN, MARGIN + 14, title, ' font-size="18" font-weight="bold"')];
  let y = MARGIN + 2 * ROW;
  for (const sentence of [...verdictOf(findings), "Whiskers are 95% intervals."]) {
    for (const line of wrapAnsi(sentence, Math.floor((width - 2 * MARGIN) / LETTER), { hard: true }).split("\n")) {
      shapes.push(text(MARGIN, y, line));
      y += 18;
    }
    y += 6;
  }
  for (const panel of panels) {
    shapes.push(
      text(MARGIN, y + 16, panel.title, ' font-size="15" font-weight="bold"'),
      ...drawBars(panel, left, y + 28),
    );
    y += 40 + panel.bars.length * ROW;
  }
  const size = `width="${width}" height="${y + MARGIN}" viewBox="0 0 ${width} ${y + MARGIN}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="13" fill="${COLOURS.ink}">`,
    `<rect width="100%" height="100%" fill="#fff"/>`,
    ...shapes,
    "</svg>\n",
  ].join("\n");
}
