import { useMemo, useState, type ReactNode } from "react";
import { isTurnMove } from "../../../engine/moves.ts";
import { parseMove } from "../../../engine/notation.ts";
import { roundsOf, type RoundRecord } from "../../../engine/records/record.ts";
import type { Mistake } from "../../../lab/review.ts";
import type { SeatInfo } from "../../../presenter/occupants.ts";
import { APP_MESSAGES } from "../../../text/compiled/app.ts";
import { PRACTICE_MESSAGES } from "../../../text/compiled/practice.ts";
import { REPLAY_MESSAGES } from "../../../text/compiled/replay.ts";
import { RECORD_WORDS } from "../../../text/record-words.ts";
import { ChallengeButton } from "../../features/practice/ChallengeButton.tsx";
import type { PastRound } from "../../state/history.ts";
import { useText } from "../../state/language.ts";
import { address, goBack, navigate } from "../../platform/navigation.ts";
import { Select } from "../../ui/Select.tsx";
import { Switch } from "../../ui/Switch.tsx";
import { useTitle } from "../../ui/useTitle.ts";
import { CardText } from "../../cards/CardText.tsx";
import { tryFrom } from "../../state/trial.ts";
import { Table } from "../../table/Table.tsx";
import { Button, IconButton, LinkButton } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Controls } from "./Controls.tsx";
import { Fairness } from "./Fairness.tsx";
import "./replay.css";
import { RecordButtons } from "./RecordButtons.tsx";
import { ReviewPanel } from "./ReviewPanel.tsx";
import { useMedia } from "../../ui/useMedia.ts";
import { MORE_ICONS } from "../../ui/more-icons.ts";
import { usePlayback } from "./usePlayback.ts";
import { useReview } from "./useReview.ts";

/** There is room for the review beside the table. */
const WIDE = "(min-width: 1100px) and (min-height: 560px)";

interface ReplayProps {
  /** Its moves are legal. */
  readonly record: RoundRecord;
  /** Its entry in the history, if it has one. */
  readonly past?: PastRound;
  /** `at`, `seat` and `show` say where to open. */
  readonly query: URLSearchParams;
}

function numberIn(query: URLSearchParams, name: string, below: number): number | null {
  const text = query.get(name) ?? "";
  return /^\d+$/.test(text) && Number(text) < below ? Number(text) : null;
}

export function Replay({ record, past, query }: ReplayProps): ReactNode {
  const t = useText(REPLAY_MESSAGES);
  const app = useText(APP_MESSAGES);
  const practice = useText(PRACTICE_MESSAGES);
  const told = useText(RECORD_WORDS);
  useTitle(t("replay"));
  const wide = useMedia(WIDE);
  const own = past?.seat ?? null;
  const rounds = useMemo(() => roundsOf(record), [record]);
  const names = useMemo(() => told.names(record), [told, record]);
  const playback = usePlayback(record.moves.length, numberIn(query, "at", rounds.length) ?? 0);
  const [seat, setSeat] = useState(numberIn(query, "seat", names.length) ?? own ?? 0);
  const [allHands, setAllHands] = useState(true);
  const [sheet, setSheet] = useState(query.get("show"));
  const [asked, setAsked] = useState(sheet === "review");
  if (wide && !asked) setAsked(true);
  const { review, share } = useReview(record, asked);

  const { at } = playback;
  const round = rounds[at];
  const view = useMemo(() => round?.view(seat), [round, seat]);
  const seats = useMemo(() => {
    const { picking = [], points } = round ?? {};
    return names.map((name, index): SeatInfo => ({
      name,
      avatar: record.avatars?.[index],
      total: points?.[index],
      picking: picking.length > 0 ? picking.includes(index) : undefined,
    }));
  }, [names, record, round]);
  if (round === undefined || view === undefined) return null;

  const close = (): void => setSheet(null);
  const mistake = review?.mistakes.find((found) => found.index === at && found.seat === seat);
  const better = mistake && parseMove(mistake.better);
  const said = mistake && told.mistake(mistake, view, names);
  const pick = (picked: Mistake): void => {
    playback.seek(picked.index);
    setSeat(picked.seat);
    close();
  };
  const playOn = (): void => {
    // The address gets this move, so that Back returns to it.
    navigate(`${address.get().replace(/\?.*/, "")}?at=${at}&seat=${seat}`, { replace: true });
    tryFrom({ ...record, names }, { moves: at, seat });
  };
  const reviewPanel = (
    <div className="stack">
      {past?.seat != null && (
        <LinkButton to={`/practice/review/${past.id}`} icon="hint">
          {practice("learn.title")}
        </LinkButton>
      )}
      <ReviewPanel {...{ review, share, rounds, names, own, playback }} onPick={pick} />
    </div>
  );
  const actions = (
    <div className="stack stack-tight">
      <Select
        label={t("seenBy")}
        value={seat}
        options={names.map((label, value) => ({ label, value }))}
        onChange={setSeat}
      />
      <Switch label={t("allHands")} checked={allHands} onChange={setAllHands} />
      <div className="buttons">
        <RecordButtons record={record} />
        <Button icon={MORE_ICONS.shield} onClick={() => setSheet("fairness")}>
          {t("fair")}
        </Button>
        {past && <ChallengeButton round={past} seat={past.seat ?? seat} />}
      </div>
    </div>
  );
  const tools = (
    <>
      <IconButton
        icon={MORE_ICONS.chart}
        label={t("review")}
        onClick={() => {
          setAsked(true);
          setSheet("review");
        }}
      />
      <IconButton icon="menu" label={t("more")} onClick={() => setSheet("more")} />
    </>
  );

  return (
    <main className="replay">
      <h1 className="visually-hidden">{t("replay")}</h1>
      <div className="replay-table">
        <Table
          quiet
          view={view}
          seats={seats}
          hands={allHands ? names.map((_, index) => round.hand(index)) : undefined}
          suggested={better && isTurnMove(better) ? better : undefined}
          title={mistake ? t("beforeMove", { at: at + 1 }) : t("moveOf", { at, last: playback.last })}
          menu={<IconButton icon="back" label={app("back")} onClick={() => goBack("/history")} />}
          tools={!wide && tools}
          footer={<Controls playback={playback} onTry={round.over || view.hand.length === 0 ? undefined : playOn} />}
          banner={
            said && (
              <p className="replay-advice paper">
                <b>
                  <CardText text={said.better} />
                </b>{" "}
                {said.reason}
              </p>
            )
          }
        />
      </div>
      <p className="visually-hidden" role="status">
        {told.words
          .log(round.view(seat, round.eventCount - round.events.length).history, {
            rules: round.rules,
            names,
            me: null,
            spoken: true,
          })
          .map(({ text }) => `${text}. `)}
      </p>
      {wide && (
        <aside className="replay-side paper stack" aria-label={t("review")}>
          <h2>{told.rules(record)}</h2>
          {actions}
          {reviewPanel}
        </aside>
      )}
      <Dialog open={!wide && sheet === "review"} title={t("review")} onClose={close}>
        {reviewPanel}
      </Dialog>
      <Dialog open={!wide && sheet === "more"} title={t("more")} onClose={close}>
        {actions}
      </Dialog>
      <Dialog open={sheet === "fairness"} title={t("fair")} onClose={close}>
        <Fairness record={record} past={past} />
      </Dialog>
    </main>
  );
}
