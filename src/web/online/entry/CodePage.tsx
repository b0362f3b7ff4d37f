import { useEffect, useRef, useState, type ReactNode } from "react";
import type { Failure } from "../../../client/api.ts";
import { parseCode } from "../../../protocol/links.ts";
import { APP_MESSAGES } from "../../../text/compiled/app.ts";
import { ONLINE_MESSAGES } from "../../../text/compiled/online.ts";
import { useText } from "../../app/language.ts";
import type { PageProps } from "../../app/navigation.ts";
import { reloadToLatest } from "../../app/offline.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Loading } from "../../ui/Page.tsx";
import { followCode } from "../known-tables.ts";
import { NoServer, NoTablePage } from "../NoTablePage.tsx";
import { useExplain } from "../server.ts";

export default function CodePage({ params }: PageProps): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const app = useText(APP_MESSAGES);
  const explain = useExplain();
  const code = parseCode(params.code ?? "");
  const [failure, setFailure] = useState<Failure | null>(null);
  // A seat's code works only once, however often the effect runs.
  const followed = useRef(false);
  useEffect(() => {
    if (code === null || followed.current) return;
    followed.current = true;
    void followCode(code, { replace: true }).then(setFailure);
  }, [code]);

  if (code !== null && failure === null) return <Loading />;
  if (failure?.code === "no-server") return <NoServer reason="static" />;
  const mayPass = failure !== null && failure.code !== "bad-code";
  return (
    <NoTablePage icon="qr" title={t("badCode.title")} text={mayPass ? explain(failure) : t("badCode.text")}>
      {mayPass && <Button onClick={() => void reloadToLatest()}>{app("reload")}</Button>}
      <LinkButton to="/friends" variant="primary">
        {t("typeCode")}
      </LinkButton>
    </NoTablePage>
  );
}
