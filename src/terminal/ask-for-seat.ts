import { joinTable, type Answer } from "../client/api.ts";
import { Connection } from "../client/connection.ts";
import { playerIn } from "../presenter/people.ts";
import type { Admission } from "../protocol/messages.ts";
import { UsageError } from "../system/usage.ts";
import { ONLINE_MESSAGES } from "../text/compiled/online.ts";
import type { Language } from "../text/languages.ts";

/** Resolves to whether the claimant with this token was given the seat. */
function answerTo(base: string, { table, token }: Admission): Promise<boolean> {
  const connection = new Connection({ base, table, token });
  return new Promise((resolve) => {
    const stop = connection.subscribe(() => {
      const { state, hasView } = connection.status();
      const view = hasView ? connection.view() : null;
      const given = view !== null && playerIn(view, view.me)?.outside === false;
      if (!given && ["connecting", "connected", "reconnecting"].includes(state)) return;
      stop();
      connection.close();
      resolve(given);
    });
  });
}

/** Joins. At a locked table where someone has this name, it asks for their seat instead, and waits for the answer. */
export async function joinOrAskForSeat(
  { base, table }: { readonly base: string; readonly table: string },
  name: string,
  token: string | undefined,
  language: Language,
): Promise<Answer<Admission>> {
  const joined = await joinTable(base, table, name, token);
  if (joined.ok || joined.code !== "table-locked") return joined;
  const asked = await joinTable(base, table, name, token, undefined, "claimant");
  if (!asked.ok) return joined;
  const t = await ONLINE_MESSAGES.load(language);
  process.stderr.write(`${t("lock.title")}. ${t("claim.asked")}.\n`);
  if (await answerTo(base, asked.value)) return asked;
  throw new UsageError(t("news.unclaimed"));
}
