import { diffViews, toWire, type Patch, type WireView } from "../protocol/patch.ts";
import type { PlayerId, TableState } from "../table/state.ts";
import { tableView, type TableView } from "../table/view.ts";

/** Remembers what one socket has been shown, so that it can be sent only what is new. */
export class Feed {
  readonly player: PlayerId | null;
  #state: TableState;
  #view: TableView;

  constructor(state: TableState, player: PlayerId | null) {
    this.player = player;
    this.#state = state;
    this.#view = tableView(state, player);
  }

  /** The whole view; it is whole only until the first `advance`. */
  get opening(): WireView {
    return toWire(this.#view);
  }

  advance(state: TableState): Patch | null {
    if (state === this.#state) return null;
    const { game } = this.#state;
    const view = tableView(state, this.player, game && game.number === state.game?.number ? game.round.eventCount : 0);
    const patch = diffViews(this.#view, view);
    this.#state = state;
    this.#view = view;
    return patch;
  }
}
