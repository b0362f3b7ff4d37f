// The ways to a seat from "Play with friends". They share a name, a password and one try at a time.
import { useState } from "react";
import { createTable, joinAnyTable, joinTable, type Answer, type NewTable } from "../../../../client/api.ts";
import type { Admission, ListedTable } from "../../../../protocol/messages.ts";
import { cleanText } from "../../../../table/names.ts";
import { givenName } from "../../../../table/online/names.ts";
import { randomHex } from "../../../../table/random.ts";
import { navigate } from "../../../platform/navigation.ts";
import { setPreferences, usePreferences } from "../../../state/preferences.ts";
import { createSignal, useSignal } from "../../../platform/signal.ts";
import { settingsOf, useSetup } from "../../../state/setup.ts";
import { knownTables, rememberTable } from "../../../state/known-tables.ts";
import { useNameCheck } from "../NameField.tsx";
import { BASE, useExplain, useServerInfo } from "../../../state/server.ts";
import { leftTables } from "../../../state/visits.ts";
import { useAttempt, type Attempt } from "./useAttempt.ts";

/** The server's, as typed or as `onecard serve --share` gave it. It is kept until the page closes, and never stored. */
export const serverPassword = createSignal("");

export interface Entry extends Omit<Attempt, "run"> {
  readonly name: string;
  readonly setName: (name: string) => void;
  readonly password: string;
  /** With `unasked`, someone who has typed no name is given one. */
  readonly make: (options?: { readonly unasked: boolean }) => void;
  readonly join: (table: string) => void;
  readonly joinAny: (open: readonly ListedTable[]) => void;
}

/** A new table starts with the rules and the match that are chosen on the first screen. */
export function useEntry(): Entry {
  const explain = useExplain();
  const checkName = useNameCheck();
  const household = useServerInfo()?.openTables === "household";
  const settings = settingsOf(useSetup());
  const { name: usualName, avatar } = usePreferences();
  const [name, setName] = useState(usualName);
  const { run, ...attempt } = useAttempt();

  const enter = (needsName: boolean, send: (table: NewTable) => Promise<Answer<Admission>>): void =>
    run(async () => {
      const typed = cleanText(name);
      const problem = needsName || typed !== "" ? checkName(name) : null;
      if (problem !== null) return problem;
      const answer = await send({
        name: typed || givenName([], randomHex(1)),
        avatar: avatar ?? undefined,
        settings,
        password: serverPassword.get() || undefined,
      });
      if (!answer.ok) return explain(answer);
      if (typed !== "") setPreferences({ name: typed });
      rememberTable(answer.value);
      navigate(`/t/${answer.value.table}`);
      return null;
    });

  const known = (table: string): { readonly hidden: boolean } | undefined =>
    knownTables.get().find((kept) => kept.table === table);

  return {
    ...attempt,
    name,
    setName,
    password: useSignal(serverPassword),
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
