import { Presets, SingleBar } from "cli-progress";
import { checkSeat } from "../../engine/position.ts";
import { roundsOf, type RoundRecord } from "../../engine/records/record.ts";
import type { View } from "../../engine/view.ts";
import { reviewRecord, type Mistake, type Review } from "../../lab/review.ts";
import { chosenLanguage, type LanguageFlag } from "../../system/language-option.ts";
import { percent } from "../../text/record-words.ts";
import { checkMoves, loadRecord, loadRecordText, type RecordText, type RoundFlag } from "./load.ts";
import stringWidth from "string-width";

export interface ReviewFlags extends RoundFlag, LanguageFlag {
  readonly seat?: number;
  readonly playouts?: number;
  readonly json?: boolean;
}

const BARS = "▁▂▃▄▅▆▇█";
const CHART_WIDTH = 48;
const MISTAKES_SHOWN = 5;

function chartLines({ names }: RecordText, { chances }: Review): string[] {
  const width = Math.min(CHART_WIDTH, chances.length);
  const columns = Array.from(
    { length: width },
    (_, x) => chances[Math.round((x * (chances.length - 1)) / Math.max(1, width - 1))],
  );
  const nameWidth = Math.max(...names.map((name) => stringWidth(name)));
  return names.map((name, seat) => {
    const shares = columns.map((column) => column?.[seat] ?? 0);
    const bars = shares.map((share) => BARS.charAt(Math.round(share * (BARS.length - 1)))).join("");
    const start = `${percent(shares[0] ?? 0)}%`.padStart(5 + nameWidth - stringWidth(name));
    return `  ${name}${start} ${bars} ${percent(shares.at(-1) ?? 0)}%`;
  });
}

function mistakeLines(wording: RecordText, mistake: Mistake, view: View): string[] {
  const { t, words, names } = wording;
  const { heading, chosen, better, reason } = wording.mistake(mistake, view, names);
  const holds = t("holds", { name: names[mistake.seat] ?? "", cards: words.cards(view.hand) });
  const top = t("top", { card: words.card(view.top) }) + (view.named ? ` (${words.suit(view.named)})` : "");
  return ["", `  ${heading}`, ...[holds, top, chosen, better, reason].map((line) => `    ${line}`)];
}

function report(wording: RecordText, record: RoundRecord, result: Review, only: number | undefined): string[] {
  const { t, names } = wording;
  const rounds = roundsOf(record);
  const costliest = result.mistakes.slice(0, MISTAKES_SHOWN).flatMap((mistake) => {
    const view = rounds[mistake.index]?.view(mistake.seat);
    return view ? mistakeLines(wording, mistake, view) : [];
  });
  const tallies = names.flatMap((name, seat) => {
    const mistakes = result.mistakes.filter((mistake) => mistake.seat === seat).length;
    return (only ?? seat) === seat ? [t("tally", { name, decisions: result.decisions[seat] ?? 0, mistakes })] : [];
  });
  const verdict = costliest.length > 0 ? [t("costliest"), ...costliest] : [t("none")];
  return [wording.title, "", t("chances"), ...chartLines(wording, result), "", ...verdict, "", ...tallies, t("fairly")];
}

function reviewWithProgress(record: RoundRecord, playouts: number | undefined): Review {
  const bar = new SingleBar(
    { format: "{bar} {percentage}%", clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
  bar.start(record.moves.length + 1, 0);
  try {
    return reviewRecord(record, { playouts, onProgress: (done) => bar.update(done) });
  } finally {
    bar.stop();
  }
}

export async function review(source: string, flags: ReviewFlags): Promise<void> {
  const record = await loadRecord(source, flags);
  if (flags.seat !== undefined) checkSeat(flags.seat, record.deal.players);
  checkMoves(record);
  const whole = reviewWithProgress(record, flags.playouts);
  const result = { ...whole, mistakes: whole.mistakes.filter(({ seat }) => (flags.seat ?? seat) === seat) };
  if (flags.json) {
    process.stdout.write(`${JSON.stringify(result)}\n`);
    return;
  }
  const lines = report(await loadRecordText(record, chosenLanguage(flags)), record, result, flags.seat);
  process.stdout.write(`${lines.join("\n")}\n`);
}
