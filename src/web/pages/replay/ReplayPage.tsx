import { useCallback, type ReactNode } from "react";
import { RecordError } from "../../../engine/records/record-file.ts";
import { unpackRecord } from "../../../engine/records/record-link.ts";
import type { RoundRecord } from "../../../engine/records/record.ts";
import { firstIllegalMove } from "../../../engine/records/verify.ts";
import { REPLAY_MESSAGES } from "../../../text/compiled/replay.ts";
import { useAnswer } from "../../platform/useAnswer.ts";
import { useText } from "../../state/language.ts";
import type { PageProps } from "../../platform/navigation.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { Loading, Notice, Page, Panel } from "../../ui/Page.tsx";
import { Fairness } from "./Fairness.tsx";
import { ownCopyOf, pastRounds, type PastRound } from "../../state/history.ts";
import { RecordNotices } from "./RecordNotices.tsx";
import { Replay } from "./Replay.tsx";
import { Unreadable } from "../../features/files/Unreadable.tsx";

interface Opened {
  readonly record: RoundRecord;
  /** This device's own copy of the round, if it has one. */
  readonly past?: PastRound;
}

async function open(id = "", packed?: string): Promise<Opened | RecordError | null> {
  if (packed === undefined) {
    const past = await pastRounds.get(id);
    return past ? { record: past.record, past } : null;
  }
  try {
    const record = unpackRecord(packed);
    return { record, past: await ownCopyOf(record) };
  } catch (error) {
    if (error instanceof RecordError) return error;
    throw error;
  }
}

export default function ReplayPage({ params, query }: PageProps): ReactNode {
  const t = useText(REPLAY_MESSAGES);
  const found = useAnswer(useCallback(() => open(params.id, params.packed), [params.id, params.packed]));
  if (found === undefined) return <Loading />;
  let trouble: ReactNode;
  if (found === null) trouble = <Notice problem>{t("notKept")}</Notice>;
  else if (found instanceof RecordError) trouble = <Unreadable error={found} />;
  else if (firstIllegalMove(found.record) !== null) trouble = <Fairness {...found} />;
  else {
    return (
      <>
        <Replay {...found} query={query} />
        {params.packed !== undefined && <RecordNotices record={found.record} />}
      </>
    );
  }

  return (
    <Page title={t("replay")} back="/history">
      <Panel>
        {trouble}
        <LinkButton to="/history">{t("history")}</LinkButton>
      </Panel>
    </Page>
  );
}
