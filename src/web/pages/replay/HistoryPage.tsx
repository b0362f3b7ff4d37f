import { useCallback, useState, type ReactNode } from "react";
import { parseRecords, RECORD_LIST_BYTES, RecordError } from "../../../engine/records/record-file.ts";
import { packRecord } from "../../../engine/records/record-link.ts";
import type { RoundRecord } from "../../../engine/records/record.ts";
import { REPLAY_MESSAGES } from "../../../text/compiled/replay.ts";
import { useText } from "../../state/language.ts";
import { navigate } from "../../platform/navigation.ts";
import { useCollection } from "../../platform/collection.ts";
import { toast } from "../../platform/toast.ts";
import { StorageNote } from "../../features/files/StorageNote.tsx";
import { bytesOf, isBackupFile } from "../../features/files/kind.ts";
import { Button, IconButton, LinkButton } from "../../ui/Button.tsx";
import { FileButton } from "../../ui/FileButton.tsx";
import { Loading, Page, Panel } from "../../ui/Page.tsx";
import { useFileDrop } from "../../ui/useFileDrop.ts";
import { MORE_ICONS } from "../../ui/more-icons.ts";
import "./history.css";
import { pastRounds, type PastRound } from "../../state/history.ts";
import { missedMistakes, removeReviews } from "../../state/reviews.ts";
import { RoundRow } from "./RoundRow.tsx";
import { Unreadable } from "../../features/files/Unreadable.tsx";
import { useConfirm } from "../../ui/useConfirm.tsx";

const ROUNDS_AT_A_TIME = 50;

interface OpenedFile {
  readonly name: string;
  readonly rounds: readonly { readonly record: RoundRecord; readonly to: string }[];
}

async function readFile(file: File): Promise<OpenedFile | RecordError> {
  try {
    const records = parseRecords(await bytesOf(file, RECORD_LIST_BYTES));
    return { name: file.name, rounds: records.map((record) => ({ record, to: `/replay/${packRecord(record)}` })) };
  } catch (error) {
    // A dropped folder fails as it is read.
    return error instanceof RecordError ? error : new RecordError("not-a-record", "It can't be read as a file.");
  }
}

async function clearHistory(): Promise<void> {
  await removeReviews(await pastRounds.ids());
  await Promise.all([pastRounds.remove(), missedMistakes.remove()]);
}

export default function HistoryPage(): ReactNode {
  const t = useText(REPLAY_MESSAGES);
  const [shown, setShown] = useState(ROUNDS_AT_A_TIME);
  const rounds = useCollection(
    pastRounds,
    useCallback(() => pastRounds.list(shown), [shown]),
  );
  const total = useCollection(pastRounds, pastRounds.ids)?.length ?? 0;
  const [opened, setOpened] = useState<OpenedFile | RecordError | null>(null);
  const open = (file: File): void =>
    void readFile(file).then(async (read) => {
      const [only, another] = read instanceof RecordError ? [] : read.rounds;
      if (only && !another) navigate(only.to);
      else if (read instanceof RecordError && (read.isRuleFile || (await isBackupFile(file))))
        void import("../../features/files/import-file.ts").then(({ importFile }) => importFile(file));
      else setOpened(read);
    });
  const held = useFileDrop(open);
  const clearing = { title: t("clear"), action: t("clear"), text: t("clearing"), danger: true };
  const [askToClear, question] = useConfirm(clearing, () => void clearHistory());
  const remove = (round: PastRound): void => {
    void pastRounds.remove([round.id]).then(() => removeReviews([round.id]));
    toast(t("deleted"), { action: { label: t("undelete"), run: () => void pastRounds.put(round) } });
  };

  return (
    <Page
      title={t("history")}
      actions={total > 0 && <IconButton icon={MORE_ICONS.trash} label={t("clear")} onClick={askToClear} />}
    >
      <div className="record-drop row" data-held={held}>
        <FileButton onFile={open}>{t("open")}</FileButton>
        <span className="soft">{t("drop")}</span>
      </div>
      {opened instanceof RecordError && <Unreadable error={opened} />}
      {opened !== null && !(opened instanceof RecordError) && (
        <Panel title={opened.name}>
          <ol className="rounds">
            {opened.rounds.map((round, index) => (
              <RoundRow key={index} {...round} />
            ))}
          </ol>
        </Panel>
      )}
      <Panel>
        {rounds === undefined ? (
          <Loading />
        ) : rounds.length > 0 ? (
          <ol className="rounds">
            {rounds.map((round) => (
              <RoundRow key={round.id} {...round} to={`/history/${round.id}`} onDelete={() => remove(round)} />
            ))}
          </ol>
        ) : (
          <>
            <p>{t("empty")}</p>
            <LinkButton to="/" variant="primary" icon="play">
              {t("playFirst")}
            </LinkButton>
          </>
        )}
      </Panel>
      {total > shown && <Button onClick={() => setShown(2 * shown)}>{t("older", { count: total - shown })}</Button>}
      {total > 0 && <StorageNote />}
      {question}
    </Page>
  );
}
