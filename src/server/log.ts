import { pino, destination, type DestinationStream, type Logger } from "pino";

/** While a database is down, every table fails in the same way twice a second. */
const REPEAT_MS = 5000;

/** A database's errors can carry the rows they were about, so only these fields are logged. */
function describe(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return { type: error.name, message: error.message, code: (error as NodeJS.ErrnoException).code, stack: error.stack };
}

/** JSON lines on stderr. They hold no token, code, table id, name or chat. */
export function createLog(level: string, stream: DestinationStream = destination(2)): Logger {
  return pino({ level, serializers: { err: describe }, formatters: { level: (label) => ({ level: label }) } }, stream);
}

/** Logs errors, leaving out the same one in quick succession. */
export function errorLogger(log: Logger): (error: unknown) => void {
  let last = { message: "", at: -Infinity, repeats: 0 };
  return (error) => {
    const message = String(error);
    if (message === last.message && Date.now() - last.at < REPEAT_MS) {
      last.repeats++;
      return;
    }
    log.error({ err: error, ...(last.repeats > 0 && { unloggedRepeats: last.repeats }) }, "failure");
    last = { message, at: Date.now(), repeats: 0 };
  };
}
