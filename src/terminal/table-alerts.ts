// What happens at an online table that the seats and the moves don't show, and that a player must not miss.
import { nameOf, playerIn } from "../presenter/people.ts";
import { newsBetween, type News } from "../presenter/news.ts";
import { idleOffer } from "../presenter/company.ts";
import type { TableLimits } from "../table/settings.ts";
import type { TableView } from "../table/view.ts";
import { CIRCLE_MESSAGES } from "../text/compiled/circle.ts";
import { ONLINE_MESSAGES } from "../text/compiled/online.ts";
import type { Context } from "./context.ts";

/** The seats and the chat show these. */
const SHOWN = new Set(["joined", "seated", "left", "dropped", "back", "botPlays", "host", "reclaimed", "youReclaimed"]);

function isIdle(view: TableView): boolean {
  return playerIn(view, view.me)?.idle === true;
}

/** News lasts until the next deal, or until it is undone. */
function isStillNews(type: News["type"], then: TableView, now: TableView): boolean {
  if (type === "youHost") return now.host === now.me;
  if (type === "locked" || type === "unlocked") return now.locked === then.locked;
  if (type === "listed" || type === "unlisted") return now.listed === then.listed;
  return now.roundNumber === then.roundNumber;
}

/** Says why there has been a new deal in mid-round, at any table. */
export async function postCircleAlerts({ session, alerts, wording }: Context): Promise<void> {
  const t = await CIRCLE_MESSAGES.load(wording.language);
  let told = session.view().roundNumber;
  session.subscribe(() => {
    const { circle, roundNumber } = session.view();
    if (circle === "ended" && roundNumber > told) alerts.post(t("ended"), (later) => later.circle === "ended");
    told = roundNumber;
  });
}

/** Posts alerts until play ends. `prefix` is what a command starts with. */
export async function postTableAlerts(context: Context, limits: TableLimits, prefix: string): Promise<void> {
  const { session, alerts, ending, wording } = context;
  const { t } = wording;
  const online = await ONLINE_MESSAGES.load(wording.language);
  await postCircleAlerts(context);
  let before: TableView | null = null;
  let offerTimer: NodeJS.Timeout | undefined;

  const look = (): void => {
    const view = session.view();
    for (const { type, name } of before === null ? [] : newsBetween(before, view)) {
      const holds = type === "youIdle" ? isIdle : (later: TableView) => isStillNews(type, view, later);
      if (!SHOWN.has(type)) alerts.post(online(`news.${type}`, { name }), holds);
      if (type === "youIdle") alerts.post(t("typeBack", { command: `${prefix}back` }), isIdle);
    }
    const [offer, earlier] = [view, before].map((some) => some && idleOffer(some, limits));
    if (offer?.at !== earlier?.at || offer?.player.id !== earlier?.player.id) {
      clearTimeout(offerTimer);
      const name = nameOf(offer?.player);
      const stands = (later: TableView): boolean => idleOffer(later, limits)?.at === offer?.at;
      const post = (): void => alerts.post(t("idleOffer", { name, command: `${prefix}idle ${name}` }), stands);
      offerTimer = offer ? setTimeout(post, offer.at - session.now()).unref() : undefined;
    }
    before = view;
  };
  const unsubscribe = session.subscribe(look);
  ending.signal.addEventListener("abort", () => {
    unsubscribe();
    clearTimeout(offerTimer);
  });
  look();
}
