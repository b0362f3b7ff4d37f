import { createInterface } from "node:readline";
import { eventFor } from "../../engine/events.ts";
import { checkSeat } from "../../engine/position.ts";
import { roundsOf, type RoundRecord } from "../../engine/records/record.ts";
import type { Round } from "../../engine/round.ts";
import { referee } from "../../lab/referee.ts";
import { chosenLanguage, type LanguageFlag } from "../../system/language-option.ts";
import { EXIT_CHECK_FAILED } from "../../system/usage.ts";
import { loadRecordText, type RecordText, type RoundFlag } from "./load.ts";
import { checkMoves, openRecord } from "./open.ts";

export interface ReplayFlags extends RoundFlag, LanguageFlag {
  readonly seat?: number;
  readonly to?: number;
  readonly step?: boolean;
  readonly json?: boolean;
}

const MARGIN = 6;

/** What happened at one step, then the hands it changed, as far as the viewer may see them. */
function stepLines(
  { told: { t, words }, names }: RecordText,
  round: Round,
  before: Round | undefined,
  viewer: number | undefined,
): string[] {
  const events = viewer === undefined ? round.events : round.events.map((event) => eventFor(event, viewer));
  const happened = words.log(events, { rules: round.rules, names, me: null }).map(({ text }) => text);
  const hands = names.flatMap((name, seat) => {
    const hand = round.hand(seat);
    const shown = (viewer ?? seat) === seat && hand.length > 0 && hand.join() !== before?.hand(seat).join();
    return shown ? [`  ${t("holds", { name, cards: words.cards(hand) })}`] : [];
  });
  return [...happened, ...hands];
}

function resultLines({ told: { t, words }, names }: RecordText, places: readonly number[]): string[] {
  const ranked = places.map((place, seat) => ({ place, name: names[seat] ?? "" })).sort((a, b) => a.place - b.place);
  return ["", t("places"), ...ranked.map(({ place, name }) => `  ${words.place(place)}  ${name}`)];
}

function pagesOf(wording: RecordText, record: RoundRecord, viewer: number | undefined): string[] {
  return roundsOf(record).map((round, index, rounds) => {
    const number = (line: number): string => (line === 0 && index > 0 ? `${index}.  ` : "").padStart(MARGIN);
    const lines = stepLines(wording, round, rounds[index - 1], viewer).map((text, line) => number(line) + text);
    return [...lines, ...(round.places ? resultLines(wording, round.places) : [])].join("\n");
  });
}

async function showStepwise(pages: readonly string[]): Promise<void> {
  const input = createInterface({ input: process.stdin });
  const keys = input[Symbol.asyncIterator]();
  for (const [index, page] of pages.entries()) {
    if (index > 0) {
      const key = await keys.next();
      if (key.done === true || key.value.trim().toLowerCase() === "q") break;
    }
    // In a terminal, the Enter that asks for the next page ends this one's line.
    process.stdout.write(process.stdin.isTTY && index < pages.length - 1 ? `${page} ` : `${page}\n`);
  }
  input.close();
}

export async function replay(source: string, flags: ReplayFlags): Promise<void> {
  const whole = await openRecord(source, flags);
  const record = { ...whole, moves: whole.moves.slice(0, flags.to) };
  if (flags.seat !== undefined) checkSeat(flags.seat, record.deal.players);
  if (flags.json) {
    const answer = referee({ ...record, view: flags.seat });
    process.stdout.write(`${JSON.stringify(answer)}\n`);
    if (answer.refused !== null) process.exitCode = EXIT_CHECK_FAILED;
    return;
  }

  await checkMoves(record, flags);
  const wording = await loadRecordText(whole, chosenLanguage(flags));
  const pages = pagesOf(wording, record, flags.seat);
  process.stdout.write(`${wording.title}\n\n`);
  if (flags.step) {
    process.stderr.write(`${wording.told.t("step")}\n\n`);
    await showStepwise(pages);
  } else {
    process.stdout.write(`${pages.join("\n")}\n`);
  }
}
