import { useEffect, useState, type ReactNode } from "react";
import { RecordError } from "../../../engine/records/record-file.ts";
import { unpackRecord } from "../../../engine/records/record-link.ts";
import type { RoundRecord } from "../../../engine/records/record.ts";
import { firstIllegalMove } from "../../../engine/records/verify.ts";
import { REPLAY_MESSAGES } from "../../../text/compiled/replay.ts";
import { useText } from "../../state/language.ts";
import type { PageProps } from "../../platform/navigation.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { Loading, Notice, Page, Panel } from "../../ui/Page.tsx";
import { Fairness } from "./Fairness.tsx";
import { ownCopyOf, pastRounds, type PastRound } from "../../state/history.ts";
import { RecordNotices } from "./RecordNotices.tsx";
import { Replay } from "./Replay.tsx";
import { Unreadable } from "../../features/files/Unreadable.tsx";

type Opened = Pick<PastRound, "record" | "seat" | "witness"> & {
  readonly playable: boolean;
  readonly past?: PastRound;
};

function opened(record: RoundRecord, own: PastRound | undefined): Opened {
  return {
    record,
    past: own,
    seat: own?.seat ?? null,
    witness: own?.witness ?? {},
    playable: firstIllegalMove(record) === null,
  };
}

async function open(id = "", packed?: string): Promise<Opened | RecordError | null> {
  if (packed === undefined) {
    const kept = await pastRounds.get(id);
    return kept ? opened(kept.record, kept) : null;
  }
  try {
    const record = unpackRecord(packed);
    return opened(record, await ownCopyOf(record));
  } catch (error) {
    if (error instanceof RecordError) return error;
    throw error;
  }
}

export default function ReplayPage({ params, query }: PageProps): ReactNode {
  const t = useText(REPLAY_MESSAGES);
  const [found, setFound] = useState<Opened | RecordError | null>();
  useEffect(() => void open(params.id, params.packed).then(setFound), [params.id, params.packed]);
  if (found === undefined) return <Loading />;
  let trouble: ReactNode;
  if (found === null) trouble = <Notice problem>{t("notKept")}</Notice>;
  else if (found instanceof RecordError) trouble = <Unreadable error={found} />;
  else if (!found.playable) trouble = <Fairness record={found.record} witness={found.witness} />;
  else {
    return (
      <>
        <Replay record={found.record} own={found.seat} past={found.past} witness={found.witness} query={query} />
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
