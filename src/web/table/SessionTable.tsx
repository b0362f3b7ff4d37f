import { useMemo, useSyncExternalStore, type ReactNode } from "react";
import type { Move } from "../../engine/moves.ts";
import { namesOf } from "../../presenter/people.ts";
import { seatsOf } from "../../presenter/standings.ts";
import { sendMove, type TableSession } from "../../table/session.ts";
import type { PlayerId } from "../../table/state.ts";
import { TABLE_MESSAGES } from "../../text/compiled/table.ts";
import { presetOf } from "../../text/nearest-preset.ts";
import { WORDS } from "../../text/words.ts";
import { useText } from "../app/language.ts";
import type { TableSlots } from "./props.ts";
import { Result } from "./Result.tsx";
import { Table } from "./Table.tsx";

interface Props extends TableSlots {
  readonly session: TableSession;
  readonly bubbles?: Readonly<Record<PlayerId, ReactNode>>;
  /** More buttons on the result, beside the one for the next round. */
  readonly resultActions?: ReactNode;
}

/** The table of a local or online game: its round, the match score and the result. It shows nothing in the lobby. */
export function SessionTable({ session, bubbles, resultActions, helper, ...slots }: Props): ReactNode {
  const t = useText(TABLE_MESSAGES);
  const words = useText(WORDS);
  const table = useSyncExternalStore(session.subscribe, session.view);
  const seats = useMemo(() => seatsOf(table), [table]);
  const { round, settings, deadline } = table;
  if (round === null) return null;

  async function onMove(move: Move): Promise<string | null> {
    const outcome = await sendMove(session, move);
    if (outcome.ok) return null;
    const view = session.view().round;
    return words.refusal(outcome.code, view ? { view, move, names: namesOf(table) } : undefined);
  }

  const title = (
    <>
      <b>{settings.rulesName || words.preset(presetOf(settings.ruleSet, settings.rules))}</b>
      <small>{t("firstTo", { count: settings.firstTo })}</small>
    </>
  );
  return (
    <Table
      {...slots}
      view={round}
      seats={seats}
      onMove={onMove}
      helper={settings.allowHelper && helper}
      callStyle={settings.callStyle}
      clock={deadline === null ? null : { deadline, seconds: settings.turnSeconds }}
      catchableAt={table.catchableAt}
      now={session.now}
      title={title}
      bubbles={bubbles && table.seats.map((id) => bubbles[id])}
      cover={
        round.places && <Result session={session} table={table} round={round} seats={seats} actions={resultActions} />
      }
    />
  );
}
