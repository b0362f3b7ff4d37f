// Logs and Prometheus metrics.
import { createServer, type Server } from "node:http";
import { pino, destination, type DestinationStream, type Logger } from "pino";
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";
import { isDiskFailure } from "./storage/database.ts";

/** While a database is down, every table fails in the same way twice a second. */
const REPEAT_MS = 5000;

/** A database's errors can carry the rows they were about, so only these fields are logged. */
function describe(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name: type, message, code, stack } = error as NodeJS.ErrnoException;
  // A full disk is no fault of the code, and the log may be on it.
  return { type, message, code, ...(!isDiskFailure(error) && { stack }) };
}

/** A log that can't be written, as on a full disk, loses lines and stops nothing. */
function standardError(): DestinationStream {
  return destination({ dest: 2, sync: true, maxLength: 1_000_000 }).on("error", () => undefined);
}

/** JSON lines on stderr. They hold no token, code, table id, name or chat. */
export function createLog(level: string, stream: DestinationStream = standardError()): Logger {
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

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

export class Metrics {
  readonly #registry = new Registry();
  readonly moves = this.#counter("moves_total", "Moves that this node made durable.");
  readonly errors = this.#counter("errors_total", "Failures, of storage above all.");
  readonly refusals = this.#counter("refusals_total", "Requests and sockets refused, by code.", "code");
  readonly dropped = this.#counter("sockets_dropped_total", "Sockets that flooded or stopped reading.", "reason");
  readonly throttled = this.#counter("throttled_total", "Times that a table had to wait for its share.");
  readonly botBudgetCuts = this.#counter("bot_budget_cuts_total", "Expert moves made on less time, to keep up.");
  readonly appendSeconds = this.#histogram("append_seconds", "Time to make a log entry durable.");
  readonly botSeconds = this.#histogram("bot_seconds", "Time to get a bot's move, waiting included.");

  gauge(name: string, help: string, read: () => number): void {
    new Gauge({
      ...this.#named(name, help),
      collect() {
        this.set(read());
      },
    });
  }

  /** A server for Prometheus, apart from the game's so that it need not be public. */
  createServer(): Server {
    collectDefaultMetrics({ register: this.#registry });
    return createServer((request, response) => {
      if (request.url?.split("?")[0] !== "/metrics") {
        response.writeHead(404).end();
        return;
      }
      this.#registry.metrics().then(
        (text) => response.writeHead(200, { "content-type": this.#registry.contentType }).end(text),
        () => response.writeHead(500).end(),
      );
    });
  }

  #named(name: string, help: string): { name: string; help: string; registers: Registry[] } {
    return { name: `onecard_${name}`, help, registers: [this.#registry] };
  }

  #counter(name: string, help: string, ...labelNames: string[]): Counter {
    return new Counter({ ...this.#named(name, help), labelNames });
  }

  #histogram(name: string, help: string): Histogram {
    return new Histogram({ ...this.#named(name, help), buckets: SECONDS });
  }
}
