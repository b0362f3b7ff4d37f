import type { Move } from "../../engine/moves.ts";
import { checkMove, type View } from "../../engine/view.ts";
import { canPickSeveral, isPicked, moveOf, wholeSuitPlays, type Answers } from "../../presenter/draft.ts";
import { isHost, isSeated, namesOf, playerIn } from "../../presenter/people.ts";
import { callIsNear, isMyTurn, mainAction, mayMake, mayReadyCall } from "../../presenter/turn.ts";
import { createListeners } from "../../table/listeners.ts";
import type { TableView } from "../../table/view.ts";
import {
  askHint,
  dealOrGetReady,
  invite,
  makeMove,
  refusal,
  reviewRound,
  saveRecord,
  sendChat,
  sendRequest,
  type Reply,
} from "../actions.ts";
import { runCommand } from "../commands.ts";
import type { Context } from "../context.ts";
import { isCharacter, shortcutOf, type Press } from "./keys.ts";
import { lastScroll, pageRows } from "./page-lines.ts";
import {
  chosenCards,
  keyFor,
  NO_SELECTION,
  optionsOf,
  pickerFor,
  playableIndexes,
  reselect,
  select,
  step,
  type Page,
  type Picker,
  type Scene,
  type Selection,
} from "./scene.ts";
import { dropLastLetter } from "./text.ts";
import type { Size } from "./theme.ts";

const PATIENCE_MS = 150;
const TYPING_LIMIT = 1000;
const PAGE_KEYS: Readonly<Record<Press, Page["content"]>> = { "?": "help", r: "rules", l: "log", m: "score" };

/** Changes when the selection may no longer be playable. */
function momentOf({ roundNumber, round }: TableView): string {
  return [roundNumber, round?.moves, round?.hand].join();
}

/** Changes when the answer to a key may no longer be true. */
function occasionOf(view: TableView): string {
  return [momentOf(view), view.round?.history.length, view.host, view.seating].join();
}

/** Turns keys into moves and into changes of the scene. It is outside React so that quick keys see each other's effect. */
export class Controls {
  readonly #context: Context;
  readonly #listeners = createListeners();
  readonly #onError: (error: unknown) => void;
  #scene: Scene;

  constructor(context: Context, size: Size, onError: (error: unknown) => void) {
    this.#context = context;
    this.#onError = onError;
    const view = context.session.view();
    const selection = view.round ? reselect(view.round, "suit", NO_SELECTION) : NO_SELECTION;
    this.#scene = { view, size, selection, sort: "suit", reply: null, alerts: [], page: null, typing: null };
    context.session.subscribe(() => this.#follow(context.session.view()));
    context.alerts.listen((alert) => this.#change({ alerts: [...this.#scene.alerts, alert] }));
  }

  readonly scene = (): Scene => this.#scene;

  readonly subscribe = this.#listeners.subscribe;

  resize(size: Size): void {
    this.#change({ size });
  }

  press(press: Press): void {
    const { typing, page, view } = this.#scene;
    const key = shortcutOf(press);
    const { hinted, calling } = this.#scene.selection;
    this.#change({
      reply: null,
      alerts: page ? this.#scene.alerts.slice(0, -1) : [],
      selection: { ...this.#scene.selection, hinted: null },
    });
    if (key === "ctrl-c" || key === "ctrl-d") this.#context.ending.abort();
    else if (typing) this.#type(typing, press);
    else if (page) this.#turnPage(page, key);
    else if (hinted && key === "enter")
      this.#move(hinted.type === "play" && calling ? { ...hinted, call: true } : hinted);
    else if (this.#pressAnywhere(key)) return;
    else if (view.round && view.status === "playing") this.#pressInRound(view.round, key);
    else this.#pressBetweenRounds(key);
  }

  /** Shows an answer, and says so if it takes a while. */
  show(answer: Reply | Promise<Reply>): void {
    const waiting = { text: this.#context.wording.t("thinking") };
    const timer = setTimeout(() => this.#change({ reply: waiting }), PATIENCE_MS);
    this.#await(
      Promise.resolve(answer).finally(() => {
        clearTimeout(timer);
        if (this.#scene.reply === waiting) this.#change({ reply: null });
      }),
    );
  }

  #change(change: Partial<Scene>): void {
    const wasReading = this.#scene.page !== null;
    this.#scene = { ...this.#scene, ...change };
    if (wasReading !== (this.#scene.page !== null)) this.#context.local?.[wasReading ? "wake" : "pause"]();
    this.#listeners.notify();
  }

  #follow(view: TableView): void {
    const { selection, sort, alerts, view: before } = this.#scene;
    const moved = view.round !== null && momentOf(view) !== momentOf(before);
    this.#change({
      view,
      alerts: alerts.filter(({ holds }) => holds?.(view) ?? true),
      ...(occasionOf(view) !== occasionOf(before) && { reply: null }),
      ...(moved && { selection: reselect(view.round, sort, selection) }),
      // No page hides a deal.
      ...(view.roundNumber !== before.roundNumber && { page: null }),
    });
  }

  #await(answer: Reply | Promise<Reply>): void {
    const asked = momentOf(this.#scene.view);
    Promise.resolve(answer)
      .then((reply) => {
        const { suggestion, page, text } = reply;
        if (suggestion && asked !== momentOf(this.#scene.view)) return;
        const { view, selection } = this.#scene;
        if (suggestion && view.round) this.#change({ selection: select(view.round, selection, suggestion) });
        if (page && page !== "table") this.#open(page);
        this.#change(text === undefined ? {} : { reply });
      })
      .catch(this.#onError);
  }

  #open(content: Page["content"]): void {
    this.#change({ page: { content, scroll: content === "log" || content === "chat" ? Infinity : 0 } });
  }

  #type({ kind, text }: NonNullable<Scene["typing"]>, press: Press): void {
    const becomes = (next: string): void => this.#change({ typing: { kind, text: next } });
    if (press === "escape" || press === "enter") this.#change({ typing: null });
    if (press === "enter" && text.trim() !== "") {
      if (kind === "say") this.#await(this.#say(text));
      else this.show(runCommand(this.#context, text));
    } else if (press === "backspace") becomes(dropLastLetter(text));
    else if (press === "ctrl-u") becomes("");
    else if (isCharacter(press) && text.length < TYPING_LIMIT) becomes(text + press);
  }

  /** A refused message is put back in the input line. */
  async #say(text: string): Promise<Reply> {
    const reply = await sendChat(this.#context, { type: "say", text });
    if (reply.refused && this.#scene.typing === null) this.#change({ typing: { kind: "say", text } });
    return reply;
  }

  #turnPage(page: Page, key: Press): void {
    const space = pageRows(this.#scene.size);
    const last = lastScroll(this.#context, this.#scene, page.content);
    const distances: Record<Press, number> = {
      up: -1,
      down: 1,
      "page-up": -space,
      "page-down": space,
      " ": space,
      home: -last,
      end: last,
    };
    const distance = distances[key];
    const other = PAGE_KEYS[key];
    if (distance !== undefined) {
      const scroll = Math.max(0, Math.min(page.scroll, last) + distance);
      this.#change({ page: { ...page, scroll: scroll < last ? scroll : Infinity } });
    } else if (other !== undefined && other !== page.content) this.#open(other);
    else if (other !== undefined || ["escape", "enter", "q"].includes(key)) this.#change({ page: null });
    else if (this.#scene.view.status !== "playing" && (key === "n" || key === "b")) this.#pressBetweenRounds(key);
  }

  #pressAnywhere(key: Press): boolean {
    const context = this.#context;
    const page = PAGE_KEYS[key];
    if (page) this.#open(page);
    else if (key === "q") context.ending.abort();
    else if (key === "/" || key === ":") this.#change({ typing: { kind: "command", text: "" } });
    else if (key === "t" && context.online) this.#change({ typing: { kind: "say", text: "" } });
    else if (key === "j" && context.online)
      this.#await(sendRequest(context, { type: isSeated(this.#scene.view) ? "stand" : "sit" }));
    else if (key === "i" && context.online) this.#await(invite(context));
    else if (key === "w") this.#await(saveRecord(context.wording, this.#scene.view.record));
    else return false;
    return true;
  }

  #pressBetweenRounds(key: Press): void {
    const { view } = this.#scene;
    if (key === "n" && !isHost(view) && playerIn(view, view.me)?.ready)
      this.#await(sendRequest(this.#context, { type: "unready" }));
    else if (key === "n") this.#await(dealOrGetReady(this.#context));
    else if (key === "v") this.show(reviewRound(this.#context));
    else if (key === "b" && this.#context.online)
      this.#await(sendRequest(this.#context, { type: "add-bot", level: "normal" }));
  }

  #pressInRound(round: View, key: Press): void {
    const { selection, sort } = this.#scene;
    if (key === "c" || key === "!") this.#call(round);
    else if (key === "n" && this.#context.local?.onlyBotsAreIn) this.#context.local.skipToResult();
    else if (key === "x") this.#move({ type: "catch" });
    else if (key === "d") this.#move(mainAction(round).move);
    else if (key === "p") this.#move({ type: "pass" });
    else if (key === "h") this.show(askHint(this.#context));
    else if (key === "s") {
      const other = sort === "suit" ? "rank" : "suit";
      this.#change({ sort: other, selection: { ...reselect(round, other, selection), calling: selection.calling } });
    } else if (selection.picker === null) this.#pressInHand(round, key);
    else this.#pressInPicker(round, selection.picker, key);
  }

  #pressInHand(round: View, key: Press): void {
    const { selection } = this.#scene;
    const all = selection.hand.map((_, index) => index);
    const playable = isMyTurn(round) ? playableIndexes(round, selection) : all;
    const changes: Record<Press, () => Selection> = {
      left: () => step(selection, all, -1),
      right: () => step(selection, all, 1),
      tab: () => step(selection, playable, 1),
      down: () => step(selection, playable, 1),
      "back-tab": () => step(selection, playable, -1),
      up: () => step(selection, playable, -1),
      home: () => ({ ...selection, cursor: 0 }),
      end: () => ({ ...selection, cursor: all.at(-1) ?? 0 }),
      escape: () => ({ ...selection, picked: [], calling: false }),
    };
    if (key === "enter") this.#play(round);
    else if (key === " " && canPickSeveral(round)) this.#pick(round);
    else this.#change({ selection: changes[key]?.() ?? selection });
  }

  #pressInPicker(round: View, picker: Picker, key: Press): void {
    const { selection } = this.#scene;
    const options = optionsOf(picker.choice);
    const chosen =
      key === "enter" ? options[picker.at] : options.find((option) => keyFor(picker.choice, option) === key);
    const by = { left: -1, up: -1, "back-tab": -1, right: 1, down: 1, tab: 1 }[key];
    const show = (next: Picker | null): void => this.#change({ selection: { ...selection, picker: next } });
    if (chosen !== undefined) this.#play(round, [...picker.answers, chosen]);
    else if (key === "escape") show(pickerFor(round, selection, []));
    else if (by) show({ ...picker, at: (picker.at + by + options.length) % options.length });
  }

  #pick(round: View): void {
    const { selection, view } = this.#scene;
    const { hand, cursor, picked } = selection;
    const held = hand[cursor];
    if (held === undefined) return;
    const wholeSuit =
      picked[0] && wholeSuitPlays(round, hand, picked[0]).find((cards) => cards.at(-1)?.key === held.key);
    if (wholeSuit && held.key !== picked.at(-1)?.key) {
      this.#change({ selection: { ...selection, picked: wholeSuit } });
      return;
    }
    // The cards after a dropped one go too, since only the first has to fit.
    const next = isPicked(picked, held) ? picked.slice(0, picked.indexOf(held)) : [...picked, held];
    const move = moveOf(round, next);
    const code = playableIndexes(round, selection).includes(cursor) ? null : checkMove(round, move);
    if (code === null) this.#change({ selection: { ...selection, picked: next } });
    else
      this.#change({
        reply: refusal(this.#context.wording.words.refusal(code, { view: round, move, names: namesOf(view) })),
      });
  }

  /** Asks for the next choice, or with all of them answered makes the move. */
  #play(round: View, answers: Answers = []): void {
    const { selection } = this.#scene;
    const cards = chosenCards(round, selection);
    const picker = pickerFor(round, selection, cards, answers);
    if (picker !== null) this.#change({ selection: { ...selection, picker } });
    else if (cards.length > 0 || answers.length > 0) this.#move(moveOf(round, cards, answers, selection.calling));
  }

  #call(round: View): void {
    const { selection, view } = this.#scene;
    if (!mayMake(round, "call") && mayReadyCall(round, view.settings.callStyle)) {
      this.#change({ selection: { ...selection, calling: !selection.calling } });
    } else if (!callIsNear(round)) {
      this.#move({ type: "call" });
    }
  }

  #move(move: Move): void {
    this.#await(makeMove(this.#context, move));
  }
}
