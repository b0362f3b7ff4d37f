// The ways to hand a link or a code to another device.
import { create } from "qrcode";
import { useEffect, useMemo, useState, type ReactNode } from "react";
import { sharing, tableCode, type Answer, type Sharing } from "../../../../client/api.ts";
import { formatCode } from "../../../../protocol/links.ts";
import type { IssuedCode } from "../../../../protocol/messages.ts";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { keepAsking } from "../../../platform/timers.ts";
import { useText } from "../../../state/language.ts";
import { Notice } from "../../../ui/Page.tsx";
import { BASE, useServerInfo } from "../../../state/server.ts";
import type { Membership } from "../joined/context.ts";
import "./sharing.css";

/** The white margin that scanners need, in modules. */
const QUIET_ZONE = 3;
const RETRY_MS = 5000;
const LONGEST_WAIT_MS = 60 * 60_000;

/** The table's short code, and a new one whenever it expires. */
export function useTableCode({ table, connection }: Pick<Membership, "table" | "connection">): IssuedCode | null {
  const [issued, setIssued] = useState<IssuedCode | null>(null);
  useEffect(() => {
    const take = (answer: Answer<IssuedCode>): number => {
      setIssued(answer.ok ? answer.value : null);
      const lasts = answer.ok ? answer.value.expiresAt - connection.now() : 0;
      return Math.min(Math.max(lasts, RETRY_MS), LONGEST_WAIT_MS);
    };
    return keepAsking(() => tableCode(BASE, table), take);
  }, [table, connection]);
  return issued;
}

export function useSharing(): Sharing {
  return sharing(BASE, useServerInfo() ?? { publicUrl: null });
}

/** An address as people would type it. */
export function siteOf(base: string): string {
  return base.replace(/^https?:\/\//, "");
}

export function QrCode({ link, label }: { readonly link: string; readonly label: string }): ReactNode {
  const { side, path } = useMemo(() => {
    const { size, data } = create(link, { errorCorrectionLevel: "L" }).modules;
    const squares = Array.from(data, (dark, index) =>
      dark ? `M${(index % size) + QUIET_ZONE} ${Math.floor(index / size) + QUIET_ZONE}h1v1h-1z` : "",
    );
    return { side: size + 2 * QUIET_ZONE, path: squares.join("") };
  }, [link]);
  return (
    <svg className="qr" viewBox={`0 0 ${side} ${side}`} role="img" aria-label={label} shapeRendering="crispEdges">
      <path d={path} />
    </svg>
  );
}

/** Each character on a little card. A screen reader spells it out. */
export function Code({ code }: { readonly code: string }): ReactNode {
  return (
    <p className="code" role="img" aria-label={Array.from(code).join(" ")} translate="no">
      {Array.from(formatCode(code), (sign, index) => (sign === "-" ? <i key={index}>-</i> : <b key={index}>{sign}</b>))}
    </p>
  );
}

/** Warns when this server's links can't work for everyone, and says what would. */
export function Reach(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const known = useServerInfo() !== null;
  const { reach } = useSharing();
  if (!known || reach === "anyone") return null;
  return (
    <Notice icon={reach === "this-device" ? "warning" : "home"}>
      <details className="reach">
        <summary>
          <strong>{t(`reach.${reach}`)}</strong> <u>{t("reach.how")}</u>
        </summary>
        {reach === "this-device" && (
          <>
            <p>{t("reach.lan")}</p>
            <code className="command">npm run lan</code>
          </>
        )}
        <p>{t("reach.far")}</p>
        <code className="command">npm run share</code>
      </details>
    </Notice>
  );
}
