import { once } from "node:events";
import { InputError } from "../engine/errors.ts";
import { Referee } from "../lab/referee.ts";

const LINE_LIMIT = 1024 * 1024;

/** The input's lines. One over the limit is yielded as null, without being kept in memory. */
async function* linesOf(input: AsyncIterable<string>): AsyncGenerator<string | null> {
  let line = "";
  let tooLong = false;
  for await (const chunk of input) {
    for (const [index, piece] of chunk.split("\n").entries()) {
      if (index > 0) {
        yield tooLong ? null : line;
        line = "";
        tooLong = false;
      }
      tooLong ||= line.length + piece.length > LINE_LIMIT;
      line = tooLong ? "" : line + piece;
    }
  }
  yield tooLong ? null : line;
}

function answerTo(referee: Referee, line: string | null): object {
  if (line === null) return { error: "The request is over 1 MB, the limit." };
  try {
    return referee.answer(JSON.parse(line.trim()));
  } catch (error) {
    if (error instanceof SyntaxError) return { error: `The request is not JSON: ${error.message}.` };
    if (error instanceof InputError) return { error: error.message };
    throw error;
  }
}

export async function runReferee(): Promise<void> {
  const referee = new Referee();
  for await (const line of linesOf(process.stdin.setEncoding("utf8"))) {
    if (line?.trim() === "") continue;
    if (!process.stdout.write(`${JSON.stringify(answerTo(referee, line))}\n`)) await once(process.stdout, "drain");
  }
}
