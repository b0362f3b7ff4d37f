// What a match needs only once a round is under way: its review, and all that follows its end.
import { lazy, Suspense, useEffect, useMemo, useState, type ReactNode } from "react";
import type { TakenBack } from "../../../table/local-save.ts";
import type { TableView } from "../../../table/view.ts";
import { LOCAL_MESSAGES } from "../../../text/compiled/local.ts";
import { PRACTICE_MESSAGES } from "../../../text/compiled/practice.ts";
import { WORDS } from "../../../text/words.ts";
import { ChallengeButton } from "../../features/practice/ChallengeButton.tsx";
import { finishedRound } from "../../features/practice/finished-round.ts";
import { reviewSeat } from "../../features/practice/seat-review.ts";
import { useCollection } from "../../platform/collection.ts";
import { addToHistory } from "../../state/history.ts";
import { useText, withWording } from "../../state/language.ts";
import { levelOffers, LONGEST_RUN, offerAfter, results, type LevelOffer } from "../../state/results.ts";
import { changeSetup } from "../../state/setup.ts";
import { countSharedMatch } from "../../state/shared-matches.ts";
import { countRound } from "../../state/statistics.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { MORE_ICONS } from "../../ui/more-icons.ts";
import "./AfterRound.css";

export { reviewAhead } from "../../features/practice/seat-review.ts";

const DeviceStandings = lazy(() => withWording(import("../../features/standings/DeviceStandings.tsx")));

export async function keepRound(view: TableView, takenBack: TakenBack): Promise<void> {
  const round = finishedRound(view, takenBack === "round");
  if (round === null) return;
  const { id, record, seat } = round;
  const counted = countRound(view, takenBack);
  // Only here, or a result that is shown again would bring its match back into standings that were cleared.
  if (takenBack === null) void countSharedMatch(view);
  await addToHistory(round);
  if (seat === null) return;
  const places = [...record.places.slice(seat), ...record.places.slice(0, seat)];
  if (counted) await results.put({ id, at: Date.now(), ...counted, places, accuracy: null });
  await reviewSeat(record, seat);
}

const latestResults = (): ReturnType<typeof results.list> => results.list(LONGEST_RUN);

/** Each change of level is offered on one result only. */
function useLevelOffer(round: string): LevelOffer | null {
  const latest = useCollection(results, latestResults) ?? [];
  const [offered] = useState(levelOffers.get);
  const offer = latest[0]?.id === round ? offerAfter(latest) : null;
  const key = offer && !offered.includes(offer.key) ? offer.key : null;
  useEffect(() => {
    if (key !== null) levelOffers.set([...offered, key]);
  }, [key, offered]);
  return key === null ? null : offer;
}

interface Props {
  readonly view: TableView;
  readonly takenBack: TakenBack;
  readonly children: ReactNode;
}

/** The result's buttons. */
export default function AfterRound({ view, takenBack, children }: Props): ReactNode {
  const t = useText(PRACTICE_MESSAGES);
  const local = useText(LOCAL_MESSAGES);
  const words = useText(WORDS);
  const round = useMemo(() => finishedRound(view, takenBack === "round"), [view, takenBack]);
  const offer = useLevelOffer(round?.id ?? "");
  // The page may have closed as the round ended, or before its review was done.
  useEffect(() => {
    if (round) void addToHistory(round);
    if (round?.seat != null) reviewSeat(round.record, round.seat).catch(console.warn);
  }, [round]);
  const endsSharedMatch = round?.seat === null && view.champions.length > 0;
  if (round === null) return null;
  return (
    <div className="buttons round-ways" data-alone={round.seat !== null}>
      <Suspense>{endsSharedMatch && <DeviceStandings />}</Suspense>
      {round.seat !== null && (
        <LinkButton to={`/practice/review/${round.id}`} icon="hint">
          {t("review")}
        </LinkButton>
      )}
      <LinkButton to={`/history/${round.id}`} icon={MORE_ICONS.chart}>
        {local("replay")}
      </LinkButton>
      {round.seat !== null && (
        <ChallengeButton round={round} seat={round.seat}>
          {t("challenge.short")}
        </ChallengeButton>
      )}
      {children}
      {offer && (
        <p className="soft">
          {t(offer.won ? "offer.won" : "offer.lost", { count: offer.rounds })}{" "}
          <a href="#/" onClick={() => changeSetup({ level: offer.level })}>
            {t("offer.try", { level: words.level(offer.level) })}
          </a>
        </p>
      )}
    </div>
  );
}
