import { useEffect, useMemo, useState, type ReactNode } from "react";
import type { TableView } from "../../../table/view.ts";
import { PRACTICE_MESSAGES } from "../../../text/compiled/practice.ts";
import { finishedRound, scoreOf } from "../../features/practice/finished-round.ts";
import { reviewAhead, reviewSeat } from "../../features/practice/seat-review.ts";
import { goBack } from "../../platform/navigation.ts";
import { addToHistory } from "../../state/history.ts";
import { useText } from "../../state/language.ts";
import { peek } from "../../state/saves.ts";
import { dropInPlay, findInPlay, firstTries, gameStoreOf, type DealInPlay } from "../../state/set-deals.ts";
import { autoFocus } from "../../ui/autoFocus.ts";
import { Button } from "../../ui/Button.tsx";
import { LocalGame } from "./LocalGame.tsx";

/** Keeps the round once however often it is called. Only the first try at a deal is noted. */
async function keepTry({ id, totals, fingerprint }: DealInPlay, view: TableView): Promise<void> {
  const round = finishedRound(view, false);
  if (round?.seat == null) return;
  const { record, seat, bots } = round;
  await addToHistory({ ...round, bots: bots && { ...bots, totals } });
  if ((await firstTries.get(id)) === undefined)
    await firstTries.put({ id, at: Date.now(), round: round.id, fingerprint, ...scoreOf(record, seat) });
  reviewSeat(record, seat).catch(console.warn);
}

/** A daily deal or a challenge: one round, with no hints and no taking back. */
export function SetDealGame({ id }: { readonly id: string }): ReactNode {
  const t = useText(PRACTICE_MESSAGES);
  const [inPlay] = useState(() => findInPlay(id));
  const store = useMemo(() => gameStoreOf(id), [id]);
  useEffect(() => store.subscribe(() => reviewAhead(store)), [store]);
  useEffect(() => {
    if (inPlay === undefined) return undefined;
    // A finished game's save goes once its table has, and not before its result is kept.
    return () => {
      const game = store.get();
      const view = game && peek(game.table);
      if (view?.record) void keepTry(inPlay, view).then(() => dropInPlay(inPlay.id));
    };
  }, [inPlay, store]);

  const leave = (): void => goBack(inPlay?.home);
  return (
    <LocalGame
      title={t(id.startsWith("daily") ? "daily.title" : "challenge.title")}
      store={store}
      contest={inPlay}
      onRoundEnd={(view) => void (inPlay && keepTry(inPlay, view))}
      exits={
        <Button icon="back" onClick={leave}>
          {t("leave")}
        </Button>
      }
      wayOn={
        <Button className="next-button" variant="primary" size="large" ref={autoFocus} onClick={leave}>
          {t("seeResult")}
        </Button>
      }
      resultActions={() => null}
    />
  );
}
