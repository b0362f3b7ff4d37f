import { useEffect, useEffectEvent, useRef, useState } from "react";
import { isOneRank, type Card } from "../../engine/cards.ts";
import { isTurnMove, type Move } from "../../engine/moves.ts";
import { checkMove } from "../../engine/view.ts";
import {
  cardsIn,
  isComplete,
  isPicked,
  moveOf,
  openChoice,
  partnersOf,
  penaltyFor,
  wholeSuitPlays,
  withOnTop,
  without,
  type Answers,
  type Picked,
} from "../../presenter/draft.ts";
import { dealKey, turnKey } from "../../presenter/events.ts";
import type { HandCard } from "../../presenter/hand.ts";
import {
  callIsDue,
  callIsNear,
  callsWithCard,
  isGiving,
  isMyTurn,
  mainAction,
  mayReadyCall,
} from "../../presenter/turn.ts";
import { TABLE_MESSAGES } from "../../text/compiled/table.ts";
import { afterPaint } from "../platform/rendering.ts";
import { useText } from "../state/language.ts";
import type { Controls, Draft } from "./controls.ts";
import type { TableProps } from "./props.ts";
import type { TableMessage } from "./TableMessage.tsx";
import { allWords, laterIfLoaded } from "./useLater.ts";

interface PlayOptions {
  readonly hand: readonly HandCard[];
  readonly helper: boolean;
  readonly tell: (message: TableMessage | null) => void;
  /** Called just before a move is sent, with the cards it plays. */
  readonly onSend: (cards: Picked) => void;
}

export function usePlay(
  { view, seats, onMove, callStyle, afterRefusal, catchableAt, now = Date.now }: TableProps,
  { hand, helper, tell, onSend }: PlayOptions,
): Controls {
  const t = useText(TABLE_MESSAGES);
  const names = seats.map(({ name }) => name);
  const turn = turnKey(view);
  // Each is kept with the moment it belongs to, so it lapses by itself when the game moves on.
  const [kept, keep] = useState<{ turn: string; draft: Draft } | null>(null);
  const [callWith, setCallWith] = useState<string | null>(null);
  const unanswered = useRef(new Set<string>());

  const stepChoice = onMove && openChoice(view, []);
  const asked: Draft | null = stepChoice ? { step: "choice", cards: [], choice: stepChoice } : null;
  const draft = kept?.turn === turn && isMyTurn(view) ? kept.draft : asked;
  const setDraft = (next: Draft | null): void => {
    tell(null);
    keep(next && { turn, draft: next });
  };
  const handKey = `${dealKey(view)} ${view.hand.join()}`;
  const canReadyCall = mayReadyCall(view, callStyle);
  const calling = helper ? callsWithCard(view, callStyle) && callIsNear(view) : callWith === handKey;

  function refuse(message: TableMessage): void {
    tell(message);
    laterIfLoaded()?.playFeedback("refused");
  }

  function allows(move: Move): boolean {
    const code = checkMove(view, move);
    if (code === null) return true;
    const card = cardsIn(move)[0];
    const action = card && afterRefusal?.({ view, move, code });
    void allWords().then((words) => refuse({ text: words.refusal(code, { view, move, names }), card, action }));
    return false;
  }

  async function send(move: Move, cards: Picked = []): Promise<void> {
    const id = `${turn} ${isTurnMove(move) ? "turn" : move.type}`;
    if (onMove === undefined || unanswered.current.has(id) || !allows(move)) return;
    if (isTurnMove(move)) {
      tell(null);
      // The move's own position ends the draft. Ending it here as well would cost that frame a second render.
      afterPaint(() => {
        keep((draft) => (draft === kept ? null : draft));
        setCallWith((readied) => (readied === handKey ? null : readied));
      });
    }
    unanswered.current.add(id);
    onSend(cards);
    try {
      const refusal = await onMove(move);
      if (refusal === null) return;
      const early = move.type === "catch" ? (catchableAt ?? 0) - now() : 0;
      refuse({ text: refusal, mostMs: early > 0 ? early : undefined });
    } finally {
      unanswered.current.delete(id);
    }
  }

  /** Asks whatever is still open about these cards, and then sends their move. */
  function finish(cards: Picked, { answers = [], sure = false }: { answers?: Answers; sure?: boolean } = {}): void {
    const call = helper ? callsWithCard(view, callStyle) && callIsDue(view, cards.length) : calling;
    const doubtful = !sure && isComplete(view, cards) && (helper || penaltyFor(view, cards) > 0);
    const choice = openChoice(view, cards, answers);
    if (choice) setDraft({ step: "choice", cards, choice, answers });
    else if (doubtful) setDraft({ step: isGiving(view) ? "give" : "confirm", cards });
    else void send(moveOf(view, cards, answers, call), cards);
  }

  /** The tray has shown these cards, so only a penalty that it hasn't told of is worth another question. */
  function finishDraft({ step, cards }: Draft): void {
    if (step !== "choice") finish(cards, { sure: step === "confirm" || penaltyFor(view, cards) === 0 });
  }

  const explain = (card: Card): void =>
    void allWords().then((words) =>
      tell(laterIfLoaded()?.powerMessage(card, { view, names, plays: onMove !== undefined, t, words }) ?? null),
    );

  function begin(held: HandCard): void {
    const cards = [held];
    if (isGiving(view)) setDraft({ step: "give", cards });
    else if (partnersOf(view, hand, cards).length > 0) setDraft({ step: "more", cards });
    else if (wholeSuitPlays(view, hand, held).length > 0) setDraft({ step: "wholeSuit", cards });
    else finish(cards);
  }

  const [first, second] = draft?.step === "more" || draft?.step === "wholeSuit" ? draft.cards : [];
  const partners = draft?.step === "more" ? partnersOf(view, hand, draft.cards) : [];
  const wholeSuits = first && !second ? wholeSuitPlays(view, hand, first) : [];
  const suitEndingOn = ({ card }: HandCard): Picked | undefined =>
    wholeSuits.find((cards) => cards.at(-1)?.card === card);

  function tap(held: HandCard): void {
    const wholeSuit = suitEndingOn(held);
    if (onMove === undefined) explain(held.card);
    else if (draft === null) begin(held);
    else if (isPicked(partners, held)) setDraft({ step: "more", cards: [...draft.cards, held] });
    else if (isPicked(draft.cards, held)) tapPicked(draft, held);
    else if (wholeSuit) finish(wholeSuit);
    else begin(held);
  }

  function tapPicked(begun: Draft, held: HandCard): void {
    // A second tap may be the slow half of a double one, so it never answers a question.
    if (begun.step !== "more" && begun.step !== "wholeSuit") return;
    const cards = without(begun.cards, held);
    if (begun.cards.length === 1) finish(begun.cards);
    else setDraft(cards.length > 0 && partnersOf(view, hand, cards).length > 0 ? { step: "more", cards } : null);
  }

  function drop(held: HandCard): void {
    if (draft !== null && isPicked(draft.cards, held)) finishDraft(draft);
    else if (helper || onMove === undefined || suitEndingOn(held)) tap(held);
    else finish(draft !== null && isPicked(partners, held) ? [...draft.cards, held] : [held]);
  }

  function putOnTop(held: HandCard): void {
    if (draft === null) return;
    const cards = isPicked(draft.cards, held) ? withOnTop(view, draft.cards, held) : [...draft.cards, held];
    if (cards !== null) setDraft({ step: "more", cards });
    else if (!isOneRank(draft.cards.map(({ card }) => card))) tapPicked(draft, held);
    else if (draft.cards.length > 1 && isComplete(view, draft.cards)) tell({ card: held.card, text: t("mustLead") });
  }

  function call(): void {
    if (view.exposed === view.seat) void send({ type: "call" });
    else if (helper) tell({ text: t("callIsMade") });
    else if (canReadyCall) setCallWith(calling ? null : handKey);
    else tell({ text: t(callsWithCard(view, callStyle) ? "callWithCard" : "callAfterCard") });
  }

  const exposed = onMove !== undefined && view.seat !== null && view.exposed === view.seat;
  const callForPlayer = useEffectEvent(() => void onMove?.({ type: "call" }));
  useEffect(() => {
    if (helper && exposed) callForPlayer();
  }, [helper, exposed]);

  return {
    draft,
    partners,
    wholeSuits,
    calling,
    mayCall: canReadyCall && !calling && !helper,
    tap,
    drop,
    // In helper mode a slow finger is still tapping; the question that follows tells the power.
    hold: (held) => (helper ? tap(held) : explain(held.card)),
    putOnTop,
    lay: finish,
    explain,
    call,
    choose: (chosen) => {
      if (draft?.choice) finish(draft.cards, { answers: [...(draft.answers ?? []), chosen], sure: true });
    },
    cancel: () => setDraft(null),
    main: () => (draft?.cards.length ? finishDraft(draft) : void send(mainAction(view).move)),
    draw: () => void send({ type: "draw" }),
    catch: () => void send({ type: "catch" }),
  };
}
