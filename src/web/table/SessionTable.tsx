import { lazy, Suspense, useEffect, useMemo, useState, useSyncExternalStore, type ReactNode } from "react";
import type { Move } from "../../engine/moves.ts";
import { isSeated, namesOf } from "../../presenter/people.ts";
import { seatsOf, type SeatInfo } from "../../presenter/occupants.ts";
import { roundToPlay } from "../../presenter/turn.ts";
import { sendMove, type TableSession } from "../../table/session.ts";
import type { PlayerId } from "../../table/state.ts";
import { TABLE_MESSAGES } from "../../text/compiled/table.ts";
import { presetOf } from "../../text/nearest-preset.ts";
import { FIRST_WORDS } from "../../text/first-words.ts";
import { useText, withWording } from "../state/language.ts";
import { afterPaint } from "../platform/rendering.ts";
import { Dialog } from "../ui/Dialog.tsx";
import type { TableSlots } from "./props.ts";
import { Table } from "./Table.tsx";
import { allWords, useLater } from "./useLater.ts";
import { useReading } from "./useReading.ts";

const loadResult = (): Promise<typeof import("./Result.tsx")> => import("./Result.tsx");
const Result = lazy(loadResult);
const CircleBanner = lazy(() => withWording(import("./CircleBanner.tsx")));
const ScoreSheet = lazy(() => import("./ScoreSheet.tsx"));

interface Props extends TableSlots {
  readonly session: TableSession;
  readonly bubbles?: Readonly<Record<PlayerId, ReactNode>>;
  /** More buttons on the result, beside the one for the next round. */
  readonly resultActions?: ReactNode;
  /** Takes the place of the button for the next round. */
  readonly wayOn?: ReactNode;
  /** A few words on this round, for the top bar and the result. */
  readonly note?: string;
}

/** The table of a local or online game: its round, the match score and the result. It shows nothing in the lobby. */
export function SessionTable({ session, bubbles, resultActions, wayOn, note, helper, ...slots }: Props): ReactNode {
  const t = useText(TABLE_MESSAGES);
  const words = useText(FIRST_WORDS);
  const table = useSyncExternalStore(session.subscribe, session.view);
  // Most moves leave the seats as they were, and then they stay the same object.
  const seatsAsText = JSON.stringify(seatsOf(table));
  const seats = useMemo(() => JSON.parse(seatsAsText) as SeatInfo[], [seatsAsText]);
  const round = useMemo(() => roundToPlay(table), [table]);
  const [sheetOpen, setSheetOpen] = useState(false);
  useReading(sheetOpen, slots.onReading);
  // Fetched once the cards are on the table. If that fails, showing it will say so.
  useEffect(() => afterPaint(() => void loadResult().catch(() => null)), []);
  const { settings, deadline } = table;
  const later = useLater();
  if (round === null) return null;

  async function onMove(move: Move): Promise<string | null> {
    const outcome = await sendMove(session, move);
    if (outcome.ok) return null;
    const view = roundToPlay(session.view());
    return (await allWords()).refusal(outcome.code, view ? { view, move, names: namesOf(table) } : undefined);
  }

  const openSheet = settings.rules.scoring !== "wins" ? () => setSheetOpen(true) : undefined;
  const droppedOut = round.seat === null && isSeated(table) && table.match.stillIn?.includes(table.me ?? "") === false;
  const title = (
    <>
      <b>{settings.rulesName || words.preset(presetOf(settings.ruleSet, settings.rules))}</b>
      <small>{note ?? words.goal(settings, table.match)}</small>
    </>
  );
  const result = round.places && (
    <Suspense>
      <Result
        session={session}
        table={table}
        round={round}
        seats={seats}
        note={note}
        wayOn={wayOn}
        onScores={openSheet}
      >
        {resultActions}
      </Result>
    </Suspense>
  );
  return (
    <>
      <Table
        {...slots}
        banner={
          <>
            {slots.banner}
            {droppedOut && round.places === null && <p className="table-note">{t("outOfMatch")}</p>}
            <Suspense>{table.circle && <CircleBanner session={session} table={table} />}</Suspense>
          </>
        }
        view={round}
        seats={seats}
        seq={table.seq}
        onMove={onMove}
        helper={settings.allowHelper && helper}
        callStyle={settings.callStyle}
        clock={deadline === null ? null : { deadline, seconds: settings.turnSeconds }}
        catchableAt={table.catchableAt}
        nextRules={round.places ? settings.rules : undefined}
        now={session.now}
        title={
          openSheet ? (
            <button type="button" title={t("scores")} aria-haspopup="dialog" aria-keyshortcuts="P" onClick={openSheet}>
              {title}
            </button>
          ) : (
            title
          )
        }
        keys={{ ...slots.keys, p: openSheet }}
        bubbles={bubbles && table.seats.map((id) => bubbles[id])}
        cover={result}
      />
      {later && <later.WakeLock progress={round.places ? null : `${table.roundNumber} ${round.history.length}`} />}
      <Dialog open={sheetOpen} title={t("scores")} onClose={() => setSheetOpen(false)}>
        <ScoreSheet table={table} />
      </Dialog>
    </>
  );
}
