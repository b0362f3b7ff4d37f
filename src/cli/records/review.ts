import { Presets, SingleBar } from "cli-progress";
import stringWidth from "string-width";
import { checkSeat } from "../../engine/position.ts";
import type { RoundRecord } from "../../engine/records/record.ts";
import { reviewRecord, type Review } from "../../lab/review.ts";
import { chosenLanguage, type LanguageFlag } from "../../system/language-option.ts";
import { decisionLines, mistakeSections } from "../../terminal/review.ts";
import { percent } from "../../text/record-words.ts";
import { loadRecordText, type RecordText, type RoundFlag } from "./load.ts";
import { checkMoves, openRecord } from "./open.ts";

export interface ReviewFlags extends RoundFlag, LanguageFlag {
  readonly seat?: number;
  readonly playouts?: number;
  readonly json?: boolean;
}

const BARS = "▁▂▃▄▅▆▇█";
const CHART_WIDTH = 48;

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

function report(wording: RecordText, record: RoundRecord, result: Review, only: number | null): string[] {
  const { t } = wording.told;
  const sections = mistakeSections(wording.told, record, result);
  const costliest = sections.flatMap(({ title, lines }) => ["", `  ${title}`, ...lines.map((line) => `    ${line}`)]);
  const verdict = costliest.length > 0 ? [t("costliest"), ...costliest] : [t("none")];
  const counts = decisionLines(wording.told, record, result, only);
  return [wording.title, "", t("chances"), ...chartLines(wording, result), "", ...verdict, "", ...counts, t("fairly")];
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
  const record = await openRecord(source, flags);
  if (flags.seat !== undefined) checkSeat(flags.seat, record.deal.players);
  await checkMoves(record, flags);
  const whole = reviewWithProgress(record, flags.playouts);
  const result = { ...whole, mistakes: whole.mistakes.filter(({ seat }) => (flags.seat ?? seat) === seat) };
  if (flags.json) {
    process.stdout.write(`${JSON.stringify(result)}\n`);
    return;
  }
  const lines = report(await loadRecordText(record, chosenLanguage(flags)), record, result, flags.seat ?? null);
  process.stdout.write(`${lines.join("\n")}\n`);
}
