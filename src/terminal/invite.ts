import { sharing, tableCode } from "../client/api.ts";
import { formatCode, formatLink } from "../protocol/links.ts";
import type { ServerInfo } from "../protocol/messages.ts";
import { cleanText } from "../table/names.ts";
import { ONLINE_MESSAGES } from "../text/compiled/online.ts";
import type { Section, Wording } from "./wording.ts";

export interface Address {
  readonly base: string;
  readonly table: string;
}

/** The link to give to others, which on a server of one's own is not the one that it is reached by. */
export function linkForOthers({ base, table }: Address, server: ServerInfo): string {
  return cleanText(formatLink({ base: sharing(base, server).base, table }));
}

/** The table's link, its short code and a QR code, and who can use them. */
export async function invitation(address: Address, server: ServerInfo, { t, language }: Wording): Promise<Section[]> {
  const link = linkForOthers(address, server);
  const { base, reach } = sharing(address.base, server);
  const [online, code, { default: qrcode }] = await Promise.all([
    ONLINE_MESSAGES.load(language),
    tableCode(address.base, address.table),
    import("qrcode"),
  ]);
  // The smallest that scans, so that it fits 24 rows.
  const drawing = await qrcode.toString(link, { type: "utf8", margin: 2, errorCorrectionLevel: "low" });
  const site = cleanText(base).replace(/^https?:\/\/|\/$/g, "");
  const byCode = code.ok ? [t("inviteCode", { code: formatCode(cleanText(code.value.code)), site })] : [];
  const lines = [link, ...byCode, ...(reach === "anyone" ? [] : [online(`reach.${reach}`)])];
  return [{ title: online("invite.title"), lines, picture: drawing.split("\n") }];
}
