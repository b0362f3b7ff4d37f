// What happens at an online table that the seats and the moves don't show, and that a player must not miss.
import { idleOffer, isSeatLentOut, nameOf, newsBetween, type News } from "../presenter/people.ts";
import type { TableLimits } from "../table/settings.ts";
import type { TableView } from "../table/view.ts";
import { ONLINE_MESSAGES } from "../text/compiled/online.ts";
import type { Context } from "./context.ts";

const TOLD: readonly News["type"][] = [
  "removed",
  "idle",
  "youIdle",
  "youTimedOut",
  "youHost",
  "unclaimed",
  "sitsOut",
  "calledOff",
  "rulesChanged",
  "optionsChanged",
  "locked",
  "unlocked",
  "listed",
  "unlisted",
];

/** Posts alerts until play ends. `prefix` is what a command starts with. */
export async function postTableAlerts(
  context: Context,
  limits: TableLimits,
  token: string | undefined,
  prefix: string,
): Promise<void> {
  const { session, alerts, ending, wording } = context;
  const { t } = wording;
  const online = await ONLINE_MESSAGES.load(wording.language);
  const isLentOut = (view: TableView | null): boolean =>
    view !== null && token !== undefined && isSeatLentOut(view, token);
  let before: TableView | null = null;
  let offerTimer: NodeJS.Timeout | undefined;

  const look = (): void => {
    const view = session.view();
    for (const { type, name } of before === null ? [] : newsBetween(before, view)) {
      if (TOLD.includes(type)) alerts.post(online(`news.${type}`, { name }));
      if (type === "youIdle") alerts.post(t("typeBack", { command: `${prefix}back` }));
    }
    if (isLentOut(view) && !isLentOut(before))
      alerts.post(t("lentOut", { keep: `${prefix}keep`, shut: `${prefix}shut-out` }));
    const [offer, earlier] = [view, before].map((some) => some && idleOffer(some, limits));
    if (offer?.at !== earlier?.at || offer?.player.id !== earlier?.player.id) {
      clearTimeout(offerTimer);
      const name = nameOf(offer?.player);
      const post = (): void => alerts.post(t("idleOffer", { name, command: `${prefix}idle ${name}` }));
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
