import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { Card, Suit } from "../../engine/cards.ts";
import { isTurnMove, type Move } from "../../engine/moves.ts";
import { checkMove } from "../../engine/view.ts";
import { isIn, nearsLastCard, needsSuit, partnersOf, playOf, withOnTop, type Draft } from "../../presenter/draft.ts";
import { dealKey, isMyTurn, turnKey } from "../../presenter/events.ts";
import type { HandCard } from "../../presenter/hand.ts";
import { TABLE_MESSAGES } from "../../text/compiled/table.ts";
import { capitalise } from "../../text/grammar.ts";
import { WORDS } from "../../text/words.ts";
import { useText } from "../app/language.ts";
import { playFeedback } from "./feedback.ts";
import type { TableProps } from "./props.ts";
import type { TableMessage } from "./TableMessage.tsx";

/** What the player can do. Taps, drags and keys all end up here. */
export interface Controls {
  readonly draft: Draft | null;
  /** The call will be made with the next play. */
  readonly calling: boolean;
  /** The call could go with the next play, and has not been pressed yet. */
  readonly mayCall: boolean;
  readonly tap: (held: HandCard) => void;
  /** A card let go over the felt is played at once, on top of any set that was begun. */
  readonly drop: (held: HandCard) => void;
  readonly hold: (held: HandCard) => void;
  readonly putOnTop: (held: HandCard) => void;
  readonly name: (suit: Suit) => void;
  readonly cancel: () => void;
  /** Plays the cards that are picked, if any; else it draws or passes. */
  readonly main: () => void;
  readonly draw: () => void;
  readonly call: () => void;
  readonly catch: () => void;
  readonly explain: (card: Card) => void;
}

interface PlayOptions {
  readonly hand: readonly HandCard[];
  readonly helper: boolean;
  readonly tell: (message: TableMessage | null) => void;
  /** Called just before a move is sent, with the cards it plays. */
  readonly onSend: (cards: readonly HandCard[]) => void;
}

export function usePlay(
  { view, seats, onMove, callStyle }: TableProps,
  { hand, helper, tell, onSend }: PlayOptions,
): Controls {
  const t = useText(TABLE_MESSAGES);
  const words = useText(WORDS);
  const turn = turnKey(view);
  // Each is kept with the moment it belongs to, so it lapses by itself when the game moves on.
  const [kept, keep] = useState<{ turn: string; draft: Draft } | null>(null);
  const [callWith, setCallWith] = useState<string | null>(null);
  const unanswered = useRef(new Set<string>());

  const draft = kept?.turn === turn && isMyTurn(view) ? kept.draft : null;
  const setDraft = (next: Draft | null): void => {
    tell(null);
    keep(next && { turn, draft: next });
  };
  const handKey = `${dealKey(view)} ${view.hand.join()}`;
  const callsWithCard = view.rules.callPenalty > 0 && callStyle !== "race";
  const calling = callsWithCard && (helper ? nearsLastCard(view) : callWith === handKey);
  const powerOf = (card: Card): string | undefined => words.power(view.rules, card)?.sentence;

  function allows(move: Move): boolean {
    const code = checkMove(view, move);
    if (code === null) return true;
    const card = move.type === "play" ? move.cards[0] : undefined;
    const text = words.refusal(code, { view, move, names: seats.map(({ name }) => name) });
    tell({ text, card, more: card && powerOf(card) });
    playFeedback("refused");
    return false;
  }

  async function send(move: Move, cards: readonly HandCard[] = []): Promise<void> {
    const id = `${turn} ${isTurnMove(move) ? "turn" : move.type}`;
    if (onMove === undefined || unanswered.current.has(id) || !allows(move)) return;
    if (isTurnMove(move)) setDraft(null);
    unanswered.current.add(id);
    onSend(cards);
    try {
      const refusal = await onMove(move);
      if (refusal === null) return;
      tell({ text: refusal });
      playFeedback("refused");
    } finally {
      unanswered.current.delete(id);
    }
  }

  function finish(cards: readonly HandCard[], suit?: Suit): void {
    if (!allows(playOf(cards))) return;
    if (suit === undefined && needsSuit(view, cards)) setDraft({ step: "suit", cards });
    else void send({ ...playOf(cards, suit), ...(calling && { call: true }) }, cards);
  }

  function explain(card: Card): void {
    tell({ card, text: capitalise(words.spokenCard(card)), more: powerOf(card) ?? t("plainCard") });
  }

  function begin(held: HandCard): void {
    const cards = [held];
    const hasSet = view.legal.some(
      (move) => move.type === "play" && move.cards.length > 1 && move.cards[0] === held.card,
    );
    if (hasSet) setDraft({ step: "set", cards });
    else if (!helper || needsSuit(view, cards)) finish(cards);
    else if (allows(playOf(cards))) setDraft({ step: "confirm", cards });
  }

  const joins = (held: HandCard): boolean => draft?.step === "set" && isIn(partnersOf(view, hand, draft.cards), held);

  function tap(held: HandCard): void {
    if (onMove === undefined) explain(held.card);
    else if (draft === null) begin(held);
    else if (joins(held)) setDraft({ step: "set", cards: [...draft.cards, held] });
    else if (!isIn(draft.cards, held)) begin(held);
    else if (draft.cards.length === 1) finish(draft.cards);
    else {
      const cards = draft.cards.filter(({ key }) => key !== held.key);
      setDraft(checkMove(view, playOf(cards)) === null ? { step: "set", cards } : null);
    }
  }

  function drop(held: HandCard): void {
    if (draft !== null && isIn(draft.cards, held)) finish(draft.cards);
    else if (helper || onMove === undefined) tap(held);
    else finish(draft !== null && joins(held) ? [...draft.cards, held] : [held]);
  }

  function putOnTop(held: HandCard): void {
    if (draft === null) return;
    const cards = isIn(draft.cards, held) ? withOnTop(view, draft.cards, held) : [...draft.cards, held];
    if (cards !== null) setDraft({ step: "set", cards });
    else if (draft.cards.length > 1) tell({ card: held.card, text: t("mustLead") });
  }

  function call(): void {
    if (view.exposed === view.seat) void send({ type: "call" });
    else if (helper) tell({ text: t("callIsMade") });
    else if (callsWithCard && nearsLastCard(view)) setCallWith(calling ? null : handKey);
    else tell({ text: t(callsWithCard ? "callWithCard" : "callAfterCard") });
  }

  const exposed = onMove !== undefined && view.seat !== null && view.exposed === view.seat;
  const callForPlayer = useEffectEvent(() => void onMove?.({ type: "call" }));
  useEffect(() => {
    if (helper && exposed) callForPlayer();
  }, [helper, exposed]);

  return {
    draft,
    calling,
    mayCall: callsWithCard && !calling && nearsLastCard(view),
    tap,
    drop,
    // In helper mode a slow finger is still tapping; the question that follows tells the power.
    hold: (held) => (helper ? begin(held) : explain(held.card)),
    putOnTop,
    explain,
    call,
    name: (suit) => {
      if (draft?.step === "suit") finish(draft.cards, suit);
    },
    cancel: () => setDraft(null),
    main: () => (draft ? finish(draft.cards) : void send({ type: view.step === "open" ? "draw" : "pass" })),
    draw: () => void send({ type: "draw" }),
    catch: () => void send({ type: "catch" }),
  };
}
