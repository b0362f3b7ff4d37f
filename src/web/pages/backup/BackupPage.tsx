import { useEffect, useRef, useState, type ReactNode } from "react";
import { DEVICE_MESSAGES } from "../../../text/compiled/device.ts";
import { isInApp } from "../../platform/in-app.ts";
import { today } from "../../state/days.ts";
import { useText } from "../../state/language.ts";
import { useSignal } from "../../platform/signal.ts";
import { Button } from "../../ui/Button.tsx";
import { FileButton } from "../../ui/FileButton.tsx";
import { Notice, Page, Panel } from "../../ui/Page.tsx";
import { copyText, download } from "../../ui/share.ts";
import { useFileDrop } from "../../ui/useFileDrop.ts";
import { MORE_ICONS } from "../../ui/more-icons.ts";
import { BACKUP_MEGABYTES, BACKUP_RULE_SETS, formatBackup } from "../../features/files/backup-file.ts";
import "./BackupPage.css";
import { openBackup, outcome } from "../../features/files/open-backup.ts";
import { askForPersistence } from "../../platform/persistence.ts";
import { backupOfDevice, contentsOf, type DeviceBackup, type Restored } from "../../features/files/backup-parts.ts";
import { StorageNote } from "../../features/files/StorageNote.tsx";

async function openFile(file: File): Promise<void> {
  if (!(await openBackup(file))) await (await import("../../features/files/import-file.ts")).importFile(file);
}

function Contents({ contents }: { readonly contents: Restored }): ReactNode {
  const t = useText(DEVICE_MESSAGES);
  return (
    <ul className="backup-contents">
      {Object.entries(contents).map(
        ([key, count]) =>
          count !== "in-use" &&
          count > 0 &&
          t.has(`part.${key}`) && <li key={key}>{t.lookup(`part.${key}`, { count })}</li>,
      )}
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
        ? t("refused.too-large", { megabytes: BACKUP_MEGABYTES, items: BACKUP_RULE_SETS })
        : t(`refused.${result}`);
    return <Notice problem>{`${cause} ${t("refused.untouched")}`}</Notice>;
  }
  const added = Object.values(result).some((count) => count !== "in-use" && count > 0);
  return (
    <Notice icon="check">
      {added && <p>{t("restored")}</p>}
      {added && <Contents contents={result} />}
      {result.game === "in-use" ? <p>{t("matchInUse")}</p> : !added && <p>{t("nothingNew")}</p>}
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

async function saveFile(): Promise<DeviceBackup> {
  askForPersistence();
  const taken = await backupOfDevice();
  download(`onecard-backup-${today()}.json`, formatBackup(taken.backup));
  return taken;
}

export default function BackupPage(): ReactNode {
  const t = useText(DEVICE_MESSAGES);
  const [asText, setAsText] = useState(isInApp);
  const [taken, setTaken] = useState<DeviceBackup | null>(null);
  useFileDrop((file) => void openFile(file));
  useEffect(() => () => outcome.set(null), []);
  const told = useRef<HTMLDivElement>(null);
  const result = useSignal(outcome);
  useEffect(() => {
    if (result !== null) told.current?.scrollIntoView({ block: "nearest" });
  }, [result]);
  // Safari copies only straight after a tap, so what is to be copied is read ahead.
  useEffect(() => void backupOfDevice().then(setTaken), [result]);

  return (
    <Page title={t("backup")} className="backup">
      <Panel title={t("onThisDevice")}>
        {taken && <Contents contents={contentsOf(taken.backup)} />}
        {taken?.isWhole === false && <Notice problem>{t("historyUnread")}</Notice>}
        <p className="soft">{t("noSeats")}</p>
        <StorageNote link={false} />
        <Button variant="primary" icon="download" onClick={() => void saveFile().then(setTaken)}>
          {t("save")}
        </Button>
        {asText && (
          <Button icon={MORE_ICONS.copy} onClick={() => taken && void copyText(formatBackup(taken.backup))}>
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
