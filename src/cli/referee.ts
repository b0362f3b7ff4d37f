import { once } from "node:events";
import { InputError } from "../engine/errors.ts";
import { Referee } from "../lab/referee.ts";

const LINE_LIMIT = 1024 * 1024;
/** A write costs more than a move, so answers to requests that came together wait this long for each other. */
const BATCH_MS = 2;

/** The input's lines, in the batches that they came in. One over the limit is null, and is not kept in memory. */
async function* batchesOf(input: AsyncIterable<string>): AsyncGenerator<(string | null)[]> {
  let line = "";
  let tooLong = false;
  for await (const chunk of input) {
    const lines: (string | null)[] = [];
    for (const [index, piece] of chunk.split("\n").entries()) {
      if (index > 0) {
        lines.push(tooLong ? null : line);
        line = "";
        tooLong = false;
      }
      tooLong ||= line.length + piece.length > LINE_LIMIT;
      line = tooLong ? "" : line + piece;
    }
    yield lines;
  }
  yield [tooLong ? null : line];
}

function answerTo(referee: Referee, line: string | null): object {
  if (line === null) return { error: "The request is over 1 MB, the limit." };
  try {
    const answer = referee.answer(JSON.parse(line.trim()));
    if (!("masks" in answer)) return answer;
    const [observations, masks] = [answer.observations, answer.masks].map(({ buffer }) =>
      Buffer.from(buffer).toString("base64"),
    );
    return { ...answer, observations, masks };
  } catch (error) {
    if (error instanceof SyntaxError) return { error: `The request is not JSON: ${error.message}.` };
    if (error instanceof InputError) return { error: error.message };
    throw error;
  }
}

export async function runReferee(): Promise<void> {
  const referee = new Referee();
  for await (const lines of batchesOf(process.stdin.setEncoding("utf8"))) {
    for (let next = 0; next < lines.length;) {
      const due = performance.now() + BATCH_MS;
      let answers = "";
      do {
        const line = lines[next++] ?? null;
        if (line?.trim() !== "") answers += `${JSON.stringify(answerTo(referee, line))}\n`;
      } while (next < lines.length && performance.now() < due);
      if (!process.stdout.write(answers)) await once(process.stdout, "drain");
    }
  }
}
