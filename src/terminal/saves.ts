import { join } from "node:path";
import { UsageError } from "../system/usage.ts";
import { NewerSaveError, readSave, type Save } from "../table/local-save.ts";
import type { LocalTable } from "../table/local.ts";
import { randomHex } from "../table/random.ts";
import { playView } from "../table/view.ts";
import { filesIn, readIfThere, removeIfThere, setAside, writePrivately, type StoredFile } from "./data-files.ts";
import { headingParts } from "./sentences.ts";
import type { Wording } from "./wording.ts";

export interface MatchFile extends StoredFile {
  readonly save: Save;
  /** The flags that hold for as long as the match does. */
  readonly lasting: LastingFlags;
}

export interface LastingFlags {
  /** An absolute path. */
  readonly record?: string;
  readonly programs?: Programs;
}

/** Users' own bots, and the folder that they are run in. */
export interface Programs {
  readonly folder: string;
  readonly bySeat: Readonly<Record<number, string>>;
}

const FLAGS_FORMAT = 1;

function flagsPath(path: string): string {
  return `${path}.flags`;
}

/** A match goes on without its flags if they can't be read. */
function readFlags(path: string): LastingFlags {
  try {
    const { format, ...flags } = JSON.parse(readIfThere(flagsPath(path))) as LastingFlags & { format?: number };
    return format === FLAGS_FORMAT ? flags : {};
  } catch {
    return {};
  }
}

function remove(path: string): void {
  removeIfThere(path);
  removeIfThere(flagsPath(path));
}

/** Unfinished matches. Each has a file of its own, so a new one never takes the place of another. */
export class SavedMatches {
  readonly #folder: string;
  readonly #wording: Wording;
  readonly #warn: (warning: string) => void;

  constructor(dataFolder: string, wording: Wording, warn: (warning: string) => void) {
    this.#folder = join(dataFolder, "terminal", "matches");
    this.#wording = wording;
    this.#warn = warn;
  }

  any(): boolean {
    return filesIn(this.#folder).length > 0;
  }

  latest(): MatchFile | undefined {
    const [match] = this.#all();
    return match;
  }

  /** Numbered as `describe` does. */
  numbered(number: number): MatchFile {
    let count = 0;
    for (const match of this.#all()) if (++count === number) return match;
    throw new UsageError(
      count === 0 ? "There is no saved match." : `There is no saved match ${number}: --saved lists them.`,
    );
  }

  describe(): string[] {
    const { t, language } = this.#wording;
    const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
    const lines = Array.from(this.#all(), ({ save, writtenAt }, index) => {
      const view = playView(save.state, null);
      const players = t("players", { count: view.seats.length });
      return `${index + 1}. ${[dates.format(writtenAt), players, ...headingParts(view, this.#wording)].join(" · ")}`;
    });
    return lines.length > 0 ? lines : [t("noSaves")];
  }

  newPath(): string {
    return join(this.#folder, `${randomHex(6)}.json`);
  }

  /** Writes the match, or removes its file once it is decided. Tells whether there is a file. */
  keep(path: string, table: LocalTable, lasting: LastingFlags): boolean {
    if (table.session().view().champions.length > 0) {
      remove(path);
      return false;
    }
    writePrivately(path, table.save());
    if (lasting.record ?? lasting.programs)
      writePrivately(flagsPath(path), JSON.stringify({ format: FLAGS_FORMAT, ...lasting }));
    return true;
  }

  forget(number: number): void {
    remove(this.numbered(number).path);
  }

  /** The latest first, each opened only when it is asked for. */
  *#all(): Generator<MatchFile> {
    const { t } = this.#wording;
    for (const file of filesIn(this.#folder)) {
      const text = readIfThere(file.path);
      try {
        yield { ...file, save: readSave(text), lasting: readFlags(file.path) };
      } catch (error) {
        const newer = error instanceof NewerSaveError;
        this.#warn(newer ? t("newer", { path: file.path }) : t("damaged", { path: setAside(file.path) }));
      }
    }
  }
}
