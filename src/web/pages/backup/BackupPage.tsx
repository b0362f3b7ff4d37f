import { useEffect, useRef, useState, type ReactNode } from "react";
import { DEVICE_MESSAGES } from "../../../text/compiled/device.ts";
import { isInApp } from "../../platform/in-app.ts";
import { useText } from "../../state/language.ts";
import { useSignal } from "../../platform/signal.ts";
import { useWholeRecord } from "../../state/device-records.ts";
import { keptRounds } from "../../state/history.ts";
import { useSavedRules } from "../../state/saved-rules.ts";
import { Button } from "../../ui/Button.tsx";
import { FileButton } from "../../ui/FileButton.tsx";
import { Notice, Page, Panel } from "../../ui/Page.tsx";
import { copyText, download } from "../../ui/share.ts";
import { useFileDrop } from "../../ui/useFileDrop.ts";
import { BACKUP_ITEMS, BACKUP_MEGABYTES, formatBackup } from "../../features/files/backup-file.ts";
import "./BackupPage.css";
import { openBackup, outcome } from "../../features/files/open-backup.ts";
import { askForPersistence } from "../../platform/persistence.ts";
import { backupOfDevice, type Restored } from "../../features/files/restore.ts";
import { StorageNote } from "../../features/files/StorageNote.tsx";

const COUNTED = ["rules", "record", "history"] as const;

async function openFile(file: File): Promise<void> {
  if (!(await openBackup(file))) await (await import("../../features/files/import-file.ts")).importFile(file);
}

function Contents({ contents }: { readonly contents: Omit<Restored, "leftOut"> }): ReactNode {
  const t = useText(DEVICE_MESSAGES);
  return (
    <ul className="backup-contents">
      {COUNTED.map((part) => contents[part] > 0 && <li key={part}>{t(`part.${part}`, { count: contents[part] })}</li>)}
      {contents.preferences && <li>{t("part.preferences")}</li>}
    </ul>
  );
}

function Outcome(): ReactNode {
  const t = useText(DEVICE_MESSAGES);
  const result = useSignal(outcome);
  if (result === null) return null;
  if (typeof result === "string") {
    const cause =
      result === "too-large"
        ? t("refused.too-large", { megabytes: BACKUP_MEGABYTES, items: BACKUP_ITEMS })
        : t(`refused.${result}`);
    return <Notice problem>{`${cause} ${t("refused.untouched")}`}</Notice>;
  }
  const added = result.preferences || COUNTED.some((part) => result[part] > 0);
  return (
    <Notice icon="check">
      {added && <p>{t("restored")}</p>}
      {added && <Contents contents={result} />}
      {result.leftOut > 0 ? <p>{t("leftOut", { count: result.leftOut })}</p> : !added && <p>{t("nothingNew")}</p>}
    </Notice>
  );
}

function PasteField(): ReactNode {
  const t = useText(DEVICE_MESSAGES);
  const field = useRef<HTMLTextAreaElement>(null);
  const open = (): void => void openFile(new File([field.current?.value ?? ""], ""));
  return (
    <>
      <textarea
        ref={field}
        className="text-field"
        rows={3}
        spellCheck="false"
        aria-label={t("paste")}
        placeholder={t("paste")}
      />
      <Button onClick={open}>{t("restoreText")}</Button>
    </>
  );
}

function backupText(): string {
  askForPersistence();
  return formatBackup(backupOfDevice());
}

function saveFile(): void {
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  download(`onecard-backup-${today}.json`, backupText());
}

export default function BackupPage(): ReactNode {
  const t = useText(DEVICE_MESSAGES);
  const [asText, setAsText] = useState(isInApp);
  const contents = {
    rules: useSavedRules().length,
    record: useWholeRecord().reduce((sum, { rounds }) => sum + rounds, 0),
    history: useSignal(keptRounds).length,
    preferences: true,
  };
  useFileDrop((file) => void openFile(file));
  useEffect(() => () => outcome.set(null), []);
  const told = useRef<HTMLDivElement>(null);
  const result = useSignal(outcome);
  useEffect(() => {
    if (result !== null) told.current?.scrollIntoView({ block: "nearest" });
  }, [result]);

  return (
    <Page title={t("backup")} className="backup">
      <Panel title={t("onThisDevice")}>
        <Contents contents={contents} />
        <StorageNote link={false} />
        <Button variant="primary" icon="download" onClick={saveFile}>
          {t("save")}
        </Button>
        {asText && (
          <Button icon="copy" onClick={() => void copyText(backupText())}>
            {t("copy")}
          </Button>
        )}
      </Panel>
      <Panel title={t("restore")}>
        <p>{t("restoreHelp")}</p>
        <FileButton onFile={(file) => void openFile(file)}>{t("choose")}</FileButton>
        {asText && <PasteField />}
        <div ref={told} className="backup-outcome" aria-live="polite">
          <Outcome />
        </div>
      </Panel>
      <Button variant="quiet" aria-expanded={asText} onClick={() => setAsText(!asText)}>
        {t("asText")}
      </Button>
    </Page>
  );
}
