// A local table as text.
import { InputError, isObject, isWhole } from "../engine/errors.ts";
import { readRuleSet } from "../engine/rules/read-options.ts";
import type { RuleSet } from "../engine/rules/rules.ts";
import { sha256Hex } from "../engine/shuffle.ts";
import { TABLE_FORMAT } from "./entries.ts";
import { fromSnapshot, toSnapshot, type Snapshot } from "./snapshot.ts";
import type { TableState } from "./state.ts";

export const SAVE_FORMAT = 2;

/** Whether a move was taken back in this round, or else in an earlier one of this match. */
export type TakenBack = "round" | "match" | null;

export interface RulesChange {
  readonly rules: RuleSet;
  readonly rulesName: string;
}

export interface Save {
  readonly state: TableState;
  readonly takenBack: TakenBack;
  readonly nextRules: RulesChange | null;
}

/** A save that a newer version wrote may be sound, so the caller should leave it as it is. */
export class NewerSaveError extends InputError {
  constructor() {
    super("bad-file", "The saved game comes from a newer version of One Card.");
  }
}

export function writeSave({ state, ...marks }: Save): string {
  const table = toSnapshot(state);
  return JSON.stringify({ format: SAVE_FORMAT, checksum: sha256Hex(JSON.stringify(table)), table, ...marks });
}

/** Format 1 has only the table. */
export function readSave(text: string): Save {
  const damaged = new InputError("bad-file", "The saved game is damaged.");
  let save: unknown;
  try {
    save = JSON.parse(text);
  } catch {
    throw damaged;
  }
  if (!isObject(save) || !isObject(save.table)) throw damaged;
  if (isWhole(save.format, SAVE_FORMAT + 1, Infinity) || isWhole(save.table.format, TABLE_FORMAT + 1, Infinity))
    throw new NewerSaveError();
  if (save.checksum !== sha256Hex(JSON.stringify(save.table))) throw damaged;
  const takenBack = save.takenBack === "round" || save.takenBack === "match" ? save.takenBack : null;
  const { rules, rulesName } = isObject(save.nextRules) ? save.nextRules : {};
  const nextRules = typeof rulesName === "string" ? { rules: readRuleSet(rules), rulesName } : null;
  return { state: fromSnapshot(save.table as unknown as Snapshot), takenBack, nextRules };
}
