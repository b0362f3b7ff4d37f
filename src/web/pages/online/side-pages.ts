// Someone who looks at a replay or edits the rules between rounds hasn't left: their connection stays open for a while.
import type { Connection } from "../../../client/connection.ts";
import { isHost } from "../../../presenter/people.ts";
import { isInPlay } from "../../../presenter/company.ts";
import { ONLINE_MESSAGES, type OnlineText } from "../../../text/compiled/online.ts";
import { textNow } from "../../state/language.ts";
import { address, navigate } from "../../platform/navigation.ts";
import { toast } from "../../platform/toast.ts";
import { watchArrivals } from "./arrivals.ts";
import { announceEditing } from "./editing.ts";

const SIDE_PAGES = /^\/(?:history|replay|try|rules)\b/;
const KEEP_MS = 10 * 60_000;

let stop: (() => void) | null = null;

export function closeSideConnection(): void {
  stop?.();
  stop = null;
}

async function callBack(table: string, news: (t: OnlineText) => string): Promise<void> {
  const t = await textNow(ONLINE_MESSAGES);
  toast(news(t), { action: { label: t("backToTable"), run: () => navigate(`/t/${table}`) } });
}

/** Disconnects, unless the person went to a side page. Then it disconnects at the next deal, so that they hold nobody up. */
export function releaseConnection(table: string, connection: Connection): void {
  const view = connection.confirmed();
  const me = view?.me ?? null;
  if (view === null || me === null || view.status === "playing" || !SIDE_PAGES.test(address.get())) {
    connection.close();
    return;
  }
  closeSideConnection();
  const timer = setTimeout(closeSideConnection, KEEP_MS);
  const unwatchAddress = address.subscribe(() => {
    if (!SIDE_PAGES.test(address.get()) && !address.get().startsWith(`/t/${table}`)) closeSideConnection();
  });
  const unwatchTable = connection.subscribe(() => {
    if (!isInPlay(connection.view(), me)) return;
    closeSideConnection();
    void callBack(table, (t) => t("dealt"));
  });
  const unwatchArrivals = watchArrivals(connection, (name) => void callBack(table, (t) => t("news.joined", { name })));
  const stopEditing = isHost(view) && address.get().startsWith("/rules") ? announceEditing(connection) : null;
  stop = () => {
    stopEditing?.();
    clearTimeout(timer);
    unwatchAddress();
    unwatchTable();
    unwatchArrivals();
    connection.close();
  };
}
