// Someone who looks at a replay or edits the rules between rounds hasn't left: their line stays open for a while.
import type { Connection } from "../../client/connection.ts";
import { ONLINE_MESSAGES } from "../../text/compiled/online.ts";
import { textNow } from "../app/language.ts";
import { address, navigate } from "../app/navigation.ts";
import { toast } from "../ui/toast.ts";
import { isInPlay } from "./people.ts";

const ERRANDS = /^\/(?:history|replay|try|rules)\b/;
const LINGER_MS = 10 * 60_000;

let stop: (() => void) | null = null;

export function stopLingering(): void {
  stop?.();
  stop = null;
}

async function callBack(table: string): Promise<void> {
  const t = await textNow(ONLINE_MESSAGES);
  toast(t("dealt"), { action: { label: t("backToTable"), run: () => navigate(`/t/${table}`) } });
}

/** Hangs up, unless the person is on an errand. Then it hangs up at the next deal, so that they hold nobody up. */
export function stepAway(table: string, connection: Connection): void {
  const view = connection.confirmed();
  const me = view?.me ?? null;
  if (view === null || me === null || view.status === "playing" || !ERRANDS.test(address.get())) {
    connection.close();
    return;
  }
  stopLingering();
  const timer = setTimeout(stopLingering, LINGER_MS);
  const unwatchAddress = address.subscribe(() => {
    if (!ERRANDS.test(address.get()) && !address.get().startsWith(`/t/${table}`)) stopLingering();
  });
  const unwatchTable = connection.subscribe(() => {
    if (!isInPlay(connection.view(), me)) return;
    stopLingering();
    void callBack(table);
  });
  stop = () => {
    clearTimeout(timer);
    unwatchAddress();
    unwatchTable();
    connection.close();
  };
}
