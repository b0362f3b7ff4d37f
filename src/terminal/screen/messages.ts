// What the foot of the screen says: the state of play, then the answer to the last key, then the keys.
import type { View } from "../../engine/view.ts";
import { canPickSeveral, cardsIn, cardsToPick, openChoice, penaltyFor } from "../../presenter/draft.ts";
import { showingOf } from "../../presenter/events.ts";
import { isHost, isSeated, namesOf, playerIn } from "../../presenter/people.ts";
import {
  callIsNear,
  callsWithCard,
  isGiving,
  isMyTurn,
  mainAction,
  mayMake,
  mayReadyCall,
} from "../../presenter/turn.ts";
import type { TableView } from "../../table/view.ts";
import { powerSentence } from "../actions.ts";
import type { Context } from "../context.ts";
import {
  claimLines,
  nextDealLine,
  seatedLine,
  secondsUntil,
  turnSentence,
  waitSentence,
  watchingSentence,
} from "../sentences.ts";
import type { Wording } from "../wording.ts";
import type { Line } from "./Lines.tsx";
import { chosenCards, type Scene } from "./scene.ts";

export type KeyHint = readonly [key: string, label: string];

function alarm(context: Context, view: TableView): string | null {
  const { t } = context.wording;
  const { round } = view;
  if (context.online?.connected() === false) return t("reconnecting");
  if (round?.exposed == null) return null;
  if (mayMake(round, "call")) return t("callNow");
  return mayMake(round, "catch") ? t("catchNow", { name: namesOf(view)[round.exposed] ?? "" }) : null;
}

export function statusLine(context: Context, view: TableView, now: number): Line {
  const { wording } = context;
  const { round, deadline, dealsAt } = view;
  const urgent = alarm(context, view);
  if (urgent !== null) return { text: urgent, tone: "alarm" };
  if (round === null || view.status === "over") {
    if (dealsAt !== null) return { text: wording.t("dealsIn", { seconds: secondsUntil(dealsAt, now) }), tone: "text" };
    return { text: context.online ? waitSentence(view, wording) : "", tone: "text" };
  }
  const clock = deadline === null ? "" : ` [${wording.t("secondsLeft", { seconds: secondsUntil(deadline, now) })}]`;
  const tone = !isMyTurn(round) ? "text" : round.attack ? "alarm" : "accent";
  return { text: turnSentence(view, round, wording) + clock, tone };
}

/** The one line under a page: what its reader must not miss of the table. */
export function pageStatus(context: Context, { view, alerts }: Scene, now: number): Line {
  const { wording, online, local } = context;
  if (local) return { text: view.status === "playing" ? wording.t("paused") : "", tone: "quiet" };
  const status = statusLine(context, view, now);
  if (status.tone !== "text") return status;
  const seated = online && view.status !== "playing" && view.dealsAt === null ? seatedLine(view, wording) : status.text;
  return { text: alerts.at(-1)?.text ?? claimLines(context, view, "/")[0] ?? seated, tone: "text" };
}

function aboutHand({ view, selection }: Scene, round: View, wording: Wording): Line {
  const { t, words } = wording;
  const card = selection.hand[selection.cursor]?.card;
  if (round.seat === null) return { text: watchingSentence(view, wording), tone: "quiet" };
  if (selection.calling) return { text: t("callReady", { call: words.call(round.rules) }), tone: "accent" };
  const count = penaltyFor(round, chosenCards(round, selection));
  if (count > 0) return { text: t("costsCards", { count }), tone: "alarm" };
  if (callIsNear(round))
    return { text: t(callsWithCard(round, view.settings.callStyle) ? "callFirst" : "callAfter"), tone: "text" };
  if (selection.picked.length > 0) {
    const [cards, next] = [selection.picked, cardsToPick(round, selection.hand, selection.picked)].map((some) =>
      words.cards(some.map((held) => held.card)),
    );
    const more = next && !selection.picker ? `   ${t("mayFollow", { cards: next })}` : "";
    return { text: t("setPicked", { cards: cards ?? "" }) + more, tone: "text" };
  }
  return {
    text: card && words.power(round.rules, card) ? powerSentence(wording, round.rules, card) : "",
    tone: "quiet",
  };
}

/** Shown hands stay until the player has moved. */
function shownHands(view: TableView, round: View, { t, words }: Wording): Line[] {
  const hands = showingOf(round)?.hands.map(({ seat, cards }) => `${namesOf(view)[seat] ?? ""}: ${words.cards(cards)}`);
  return hands ? [{ text: t("shown", { hands: hands.join("   ") }), tone: "accent" }] : [];
}

/** Paragraphs, not yet wrapped. */
export function details(context: Context, scene: Scene): Line[] {
  const { wording, online } = context;
  const { view, reply, alerts } = scene;
  if (reply?.text) return [{ text: reply.text, tone: reply.refused ? "alarm" : "text" }];
  const waiting = [...alerts.map(({ text }) => text), ...claimLines(context, view, "/").slice(0, 1)];
  if (waiting.length > 0) return waiting.map((text) => ({ text, tone: "text" }));
  if (online && view.status === "over") return [{ text: nextDealLine(view, wording), tone: "quiet" }];
  const round = view.status === "playing" ? view.round : null;
  return round
    ? [aboutHand(scene, round, wording), ...shownHands(view, round, wording)].filter(({ text }) => text !== "")
    : [];
}

function roundKeys({ view, selection }: Scene, round: View, { t, words }: Wording): (KeyHint | false)[] {
  if (round.seat === null) return [];
  const call: KeyHint | false = (callIsNear(round) ||
    mayReadyCall(round, view.settings.callStyle) ||
    mayMake(round, "call")) && ["C", t("keyCall")];
  if (selection.picker !== null)
    return [["←→", t("keyMove")], ["Enter", t("keyPlay")], call, !openChoice(round, []) && ["Esc", t("keyBack")]];
  const onTurn = isMyTurn(round);
  const { move, attack, allowed } = mainAction(round);
  return [
    call,
    mayMake(round, "catch") && ["X", t("keyCatch")],
    ["←→", t("keyMove")],
    onTurn && [
      "Enter",
      selection.hinted && !cardsIn(selection.hinted).length
        ? words.move(selection.hinted, { view: round })
        : t(isGiving(round) ? "keyGive" : "keyPlay"),
    ],
    allowed && ["D", words.move(move, { view: { attack } })],
    canPickSeveral(round) && [t("space"), t("keyPick")],
    onTurn && view.settings.allowHelper && ["H", t("keyHint")],
  ];
}

function waitingKeys({ online, wording: { t } }: Context, view: TableView): (KeyHint | false)[] {
  const deal = view.status === "lobby" ? "keyDeal" : view.champions.length > 0 ? "keyRematch" : "keyNext";
  return [
    isHost(view)
      ? ["N", t(deal)]
      : view.status === "over" &&
        isSeated(view) && ["N", t(playerIn(view, view.me)?.ready ? "keyUnready" : "keyReady")],
    view.record !== null && ["W", t("keyRecord")],
    view.record !== null && ["V", t("keyReview")],
    online !== null && ["I", t("keyInvite")],
    online !== null && isHost(view) && ["B", t("keyBot")],
  ];
}

/** The keys that do something now, the most needed first. The last one is shown however little room there is. */
export function keyHints(context: Context, scene: Scene): KeyHint[] {
  const { t } = context.wording;
  const { view } = scene;
  const back: KeyHint = ["Esc", t("keyBack")];
  if (scene.typing) return [["Enter", t("keySend")], back];
  if (scene.page) {
    const dealing = view.status === "playing" ? [] : waitingKeys(context, view).filter((hint) => hint !== false);
    return [...dealing.filter(([key]) => key === "N" || key === "B"), ["↑↓", t("keyScroll")], back];
  }
  const round = view.status === "playing" ? view.round : null;
  const online = context.online !== null && view.me !== null;
  const hints: (KeyHint | false)[] = [
    round !== null && context.local?.onlyBotsAreIn === true && ["N", t("keySkip")],
    ...(round ? roundKeys(scene, round, context.wording) : waitingKeys(context, view)),
    online && ["T", t("keyChat")],
    online && round?.seat == null && ["J", t(isSeated(view) ? "keyStand" : "keySit")],
    ["R", t("keyRules")],
    ["Q", t("keyQuit")],
    view.round !== null && ["L", t("keyLog")],
    view.scores.length > 0 && ["M", t("keyScore")],
    round?.seat != null && ["S", t("keySort")],
    online && ["/", t("keyCommand")],
    ["?", t("keyHelp")],
  ];
  return hints.filter((hint) => hint !== false);
}
