// Getting text and files in and out of the page. Plain http has no clipboard or share API, so each has a fallback.
import { NOTICE_MESSAGES } from "../../text/compiled/notice.ts";
import { isInApp } from "../platform/in-app.ts";
import { textNow } from "../state/language.ts";
import { toast } from "../platform/toast.ts";

function copyBySelection(text: string): boolean {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), {
    value: text,
    readOnly: true,
    className: "visually-hidden",
  });
  // Outside an open dialog nothing can be selected.
  (Array.from(document.querySelectorAll("dialog[open]")).at(-1) ?? document.body).append(field);
  field.select();
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- The only way to copy on plain http.
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/** Copies, and says so. Where the browser won't, it shows the text to copy by hand. */
export async function copyText(text: string): Promise<void> {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = copyBySelection(text);
  }
  const t = await textNow(NOTICE_MESSAGES);
  if (copied) toast(t("copied"));
  else window.prompt(t("copyByHand"), text);
}

/** Opens the device's share sheet, or else copies the link, after its text if that is the point of it. */
export async function shareLink(
  link: {
    readonly url: string;
    readonly title?: string;
    readonly text?: string;
  },
  { copiesText = false } = {},
): Promise<void> {
  try {
    // eslint-disable-next-line baseline/use-baseline -- Without it, the link is copied.
    await navigator.share(link);
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === "AbortError";
    if (!cancelled) await copyText(copiesText ? `${link.text ?? ""}\n${link.url}` : link.url);
  }
}

const DOWNLOAD_LIFE_MS = 60_000;

/** An app's own browser may drop a download without a word, so there the text is offered too. */
async function offerCopy(text: string): Promise<void> {
  const t = await textNow(NOTICE_MESSAGES);
  toast(t("noDownload"), { problem: true, action: { label: t("copy"), run: () => void copyText(text) } });
}

function save(name: string, data: Blob): void {
  const href = URL.createObjectURL(data);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}

export function download(name: string, text: string, type = "application/json"): void {
  save(name, new Blob([text], { type }));
  if (isInApp()) void offerCopy(text);
}

/** Opens the device's share sheet, or else downloads the file. */
export async function shareFile(file: File): Promise<void> {
  try {
    // eslint-disable-next-line baseline/use-baseline -- Without it, the file is downloaded.
    await navigator.share({ files: [file] });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) save(file.name, file);
  }
}
