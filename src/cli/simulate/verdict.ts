// What a comparison comes to, in plain sentences.
import type { Change, Ranking } from "../../lab/comparison.ts";
import { labelOf, measuresOf, plain, signed, type Findings, type Result } from "./findings.ts";

/** With more rivals than this, each is compared only with the next in the ranking. */
const FEW_RIVALS = 4;

function range({ low, high }: Change, scale = 1, digits = 1): string {
  return `${signed(scale * low, digits)} to ${signed(scale * high, digits)}`;
}

/** For a change whose direction the sentence gives. */
function span({ low, high }: Change, scale = 1): string {
  const ends = [low, high].map((end) => scale * Math.abs(end)).sort((a, b) => a - b);
  return ends.map((end) => end.toFixed(end < 0.05 ? 2 : 1)).join(" to ");
}

function onRules(result: Result, table: readonly Result[]): string[] {
  const [first] = table;
  const { changes, matches, bots } = result;
  if (changes === undefined || first?.means === undefined) return [];
  const { length } = changes;
  const game = matches ? "match" : "round";
  const opening = `With ${bots.length} players, ${labelOf(result, table)} against ${labelOf(first, table)}:`;
  const measures = measuresOf(result).flatMap((measure) => {
    const change = measure.of(changes);
    return change ? [{ ...measure, ...change }] : [];
  });
  if (measures.every(({ low, high }) => low === 0 && high === 0))
    return [`${opening} no difference shown. Every deal gave the same figures.`];

  const size = Math.abs(length.change);
  const share = ((100 * size) / first.means.length.mean).toFixed(1);
  const onLength = length.shown
    ? `a ${game} is ${length.change < 0 ? "shorter" : "longer"} by ${size.toFixed(1)} moves, or ${share}% (${span(length)} moves).`
    : `no difference shown in the length of a ${game} (${range(length)} moves).`;
  const others = measures
    .slice(1)
    .filter(({ shown }) => shown)
    .map(
      ({ title, change, scale, digits, unit }) => `${title}: ${signed(scale * change, digits)}${unit && " points"}.`,
    );
  return [[opening, onLength, ...others].join(" ")];
}

function onRivals({ scores, differences }: Ranking): string[] {
  const rank = (rival: string): number => scores.findIndex(({ bot }) => bot === rival);
  return differences
    .filter(({ better, worse }) => scores.length <= FEW_RIVALS || rank(worse) - rank(better) === 1)
    .map((difference) => {
      const [better, worse] = [plain(difference.better), plain(difference.worse)];
      return difference.shown
        ? `${better} is stronger than ${worse}, by ${(100 * difference.change).toFixed(1)} points (${span(difference, 100)}).`
        : `${better} against ${worse}: no difference shown (${range(difference, 100)} points).`;
    });
}

/** A sentence or a few for each comparison; none where nothing was compared. */
export function verdictOf({ tables, ranking }: Findings): string[] {
  return ranking ? onRivals(ranking) : tables.flatMap((table) => table.flatMap((result) => onRules(result, table)));
}
