import { useEffect, useId, useRef, useState, type ReactNode } from "react";
import type { View } from "../../engine/view.ts";
import type { TableSession } from "../../table/session.ts";
import type { TableView } from "../../table/view.ts";
import { TABLE_MESSAGES, type TableText } from "../../text/compiled/table.ts";
import { listIn } from "../../text/grammar.ts";
import { WORDS, type Words } from "../../text/words.ts";
import { useText } from "../app/language.ts";
import { CardFace } from "../cards/CardFace.tsx";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { toast } from "../ui/toast.ts";
import { Avatar } from "./Avatar.tsx";
import { useTimeLeft } from "./Clock.tsx";
import { Confetti } from "./Confetti.tsx";
import type { SeatInfo } from "./props.ts";
import "./result.css";

/** A longer match shows its score as a number. */
const MOST_STARS = 5;

interface Props {
  readonly session: TableSession;
  readonly table: TableView;
  readonly round: View;
  readonly seats: readonly SeatInfo[];
  readonly actions: ReactNode;
}

function headline({ table, round, seats }: Props, winners: readonly number[], t: TableText, words: Words): string {
  const won = table.champions.length > 0 ? "Match" : "Round";
  if (winners.length === 1 && winners[0] === round.seat) return t(`youWin${won}`);
  const names = listIn(
    words.language,
    "conjunction",
    winners.map((seat) => seats[seat]?.name ?? ""),
  );
  return t(winners.length === 1 ? `wins${won}` : `share${won}`, { name: names });
}

function Score({
  wins,
  firstTo,
  fresh,
}: {
  readonly wins: number;
  readonly firstTo: number;
  readonly fresh: boolean;
}): ReactNode {
  const t = useText(TABLE_MESSAGES);
  return (
    <span className="score" role="img" aria-label={t("wins", { count: wins })} data-fresh={fresh || undefined}>
      {firstTo > MOST_STARS || wins > MOST_STARS ? (
        <>
          <i data-won /> {wins}
        </>
      ) : (
        Array.from({ length: Math.max(wins, firstTo) }, (_, index) => (
          <i key={index} data-won={index < wins || undefined} />
        ))
      )}
    </span>
  );
}

function Places({ table, round, seats }: Props): ReactNode {
  const t = useText(TABLE_MESSAGES);
  const words = useText(WORDS);
  const rows = seats.map((info, seat) => ({ ...info, seat, place: round.places?.[seat] ?? 0 }));
  const isReady = (seat: number): boolean => table.players.some(({ id, ready }) => ready && id === table.seats[seat]);
  return (
    <ol className="places" tabIndex={0} aria-label={t("places")}>
      {rows
        .sort((a, b) => a.place - b.place)
        .map(({ name, bot, wins = 0, seat, place }) => (
          <li key={seat} data-mine={seat === round.seat || undefined}>
            <b>{words.place(place)}</b>
            <Avatar name={name} bot={Boolean(bot)} mood={place === 1 ? "glad" : "calm"} />
            <span className="place-name">
              <bdi>{name}</bdi>
              <small>
                {round.out.includes(seat) && t("out")}
                {round.bankrupt.includes(seat) && t("bankrupt")}
                {Boolean(round.sizes[seat]) && t("cardsLeft", { count: round.sizes[seat] ?? 0 })}
                {isReady(seat) && ` · ${t("ready")}`}
              </small>
            </span>
            <Score wins={wins} firstTo={table.settings.firstTo} fresh={place === 1} />
          </li>
        ))}
    </ol>
  );
}

/** The host deals; a guest says that they are ready. */
function NextRoundButton({ session, table }: Props): ReactNode {
  const t = useText(TABLE_MESSAGES);
  const words = useText(WORDS);
  const button = useRef<HTMLButtonElement>(null);
  const [sending, setSending] = useState(false);
  const seconds = Math.ceil(useTimeLeft(table.dealsAt, session.now) / 1000);
  useEffect(() => {
    // Someone who is writing in the chat keeps the focus.
    if (!document.activeElement?.matches("input, textarea")) button.current?.focus({ preventScroll: true });
  }, []);

  const hosts = table.me === table.host;
  const ready = !hosts && table.players.some(({ id, ready }) => ready && id === table.me);
  const host = table.players.find(({ id }) => id === table.host)?.name ?? "";

  async function goOn(): Promise<void> {
    if (sending || ready) return;
    setSending(true);
    const outcome = await session.send({ type: hosts ? "start" : "ready" });
    setSending(false);
    if (!outcome.ok && outcome.code !== "round-in-progress") toast(words.refusal(outcome.code), { problem: true });
  }

  return (
    <>
      {(hosts || table.seating.some((id) => id === table.me)) && (
        <Button
          ref={button}
          className="next-button"
          variant="primary"
          size="large"
          icon={ready ? "check" : undefined}
          aria-disabled={ready}
          onClick={() => void goOn()}
        >
          {t(ready ? "ready" : table.champions.length > 0 ? "rematch" : "nextRound")}
        </Button>
      )}
      {(table.dealsAt !== null || ready) && (
        <p className="soft">
          {table.dealsAt === null ? t("waitsForHost", { name: host }) : t("dealsIn", { count: seconds })}
        </p>
      )}
    </>
  );
}

/** The end of a round or match: who won, the places, the score, and the way on. */
export function Result(props: Props): ReactNode {
  const { table, round, seats, actions } = props;
  const t = useText(TABLE_MESSAGES);
  const words = useText(WORDS);
  const titleId = useId();
  const match = table.champions.length > 0;
  const winners = table.seats.flatMap((id, seat) =>
    (match ? table.champions.includes(id) : round.places?.[seat] === 1) ? [seat] : [],
  );
  const celebrates = round.seat === null || winners.some((seat) => seat === round.seat || !seats[seat]?.bot);
  const end = round.history.at(-1);
  const oddEnd = end?.type === "end" && end.reason !== "out";
  const why =
    oddEnd && words.log([end], { rules: round.rules, names: seats.map(({ name }) => name), me: round.seat })[0]?.text;

  return (
    <>
      <section className="result paper" aria-labelledby={titleId} data-match={match || undefined}>
        <header>
          <div className="winners">
            {winners.slice(0, 4).map((seat) => (
              <span key={seat}>
                <Avatar name={seats[seat]?.name ?? ""} bot={Boolean(seats[seat]?.bot)} mood="glad" />
                <Icon name={match ? "trophy" : "crown"} />
              </span>
            ))}
            {!oddEnd && <CardFace card={round.top} rules={round.rules} />}
          </div>
          <h2 id={titleId}>{headline(props, winners, t, words)}</h2>
          <p className="soft">{why || t("firstTo", { count: table.settings.firstTo })}</p>
        </header>
        <Places {...props} />
        <footer>
          <NextRoundButton {...props} />
          {actions && <div className="result-actions">{actions}</div>}
        </footer>
      </section>
      {celebrates && <Confetti count={match ? 80 : 36} />}
    </>
  );
}
