// The ways to a seat from "Play with friends". They share a name, a password and one try at a time.
import { createTable, joinAnyTable, joinTable, type Answer, type NewTable } from "../../../../client/api.ts";
import type { Admission, ListedTable } from "../../../../protocol/messages.ts";
import { cleanText } from "../../../../table/names.ts";
import { givenName } from "../../../../table/online/names.ts";
import { randomHex } from "../../../../table/random.ts";
import { navigate } from "../../../platform/navigation.ts";
import { setPreferences, usePreferences } from "../../../state/preferences.ts";
import { settingsOf, useSetup } from "../../../state/setup.ts";
import { knownTables, rememberTable } from "../../../state/known-tables.ts";
import { serverPassword } from "../fields.tsx";
import { useNameCheck } from "../NameField.tsx";
import { BASE, useServerInfo } from "../../../state/server.ts";
import { leftTables } from "../../../state/visits.ts";
import { useAttempt, type Attempt } from "./useAttempt.ts";

export interface Entry extends Omit<Attempt, "run"> {
  /** With `unasked`, someone who has typed no name is given one. */
  readonly make: (options?: { readonly unasked: boolean }) => void;
  readonly join: (table: string) => void;
  readonly joinAny: (open: readonly ListedTable[]) => void;
}

/** A new table starts with the rules and the match that are chosen on the first screen. */
export function useEntry(): Entry {
  const checkName = useNameCheck();
  const household = useServerInfo()?.openTables === "household";
  const settings = settingsOf(useSetup());
  const { name: usualName, avatar } = usePreferences();
  const { busy, field, run } = useAttempt(usualName);

  const enter = (needsName: boolean, send: (table: NewTable) => Promise<Answer<Admission>>): void =>
    run(async () => {
      const typed = cleanText(field.value);
      const problem = needsName || typed !== "" ? checkName(typed) : null;
      if (problem !== null) return problem;
      const answer = await send({
        name: typed || givenName([], randomHex(1)),
        avatar: avatar ?? undefined,
        settings,
        password: serverPassword.get() || undefined,
      });
      if (!answer.ok) return answer;
      if (typed !== "") setPreferences({ name: typed });
      rememberTable(answer.value);
      navigate(`/t/${answer.value.table}`);
      return null;
    });

  const known = (table: string): { readonly hidden: boolean } | undefined =>
    knownTables.get().find((kept) => kept.table === table);

  return {
    busy,
    field,
    make: (options) => enter(!options?.unasked, (table) => createTable(BASE, { ...table, listed: household })),
    join(table) {
      // The table's own page knows whether this device still has its seat, or may come back.
      if (known(table)) navigate(`/t/${table}`);
      else enter(false, (who) => joinTable(BASE, table, who.name, undefined, who.avatar));
    },
    joinAny(open) {
      const ids = open.map(({ table }) => table);
      const own = ids.find((table) => known(table)?.hidden === false);
      if (own !== undefined) navigate(`/t/${own}`);
      else enter(false, (table) => joinAnyTable(BASE, table, [...leftTables.get(), ...ids.filter(known)]));
    },
  };
}
