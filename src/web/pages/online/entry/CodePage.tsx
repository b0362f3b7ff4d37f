import { useEffect, useRef, useState, type ReactNode } from "react";
import type { Failure } from "../../../../client/api.ts";
import { parseCode } from "../../../../protocol/links.ts";
import { APP_MESSAGES } from "../../../../text/compiled/app.ts";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { useText } from "../../../state/language.ts";
import { navigate, type PageProps } from "../../../platform/navigation.ts";
import { reloadToLatest } from "../../../platform/update.ts";
import { Button, LinkButton } from "../../../ui/Button.tsx";
import { Loading } from "../../../ui/Page.tsx";
import { MORE_ICONS } from "../../../ui/more-icons.ts";
import { followCode, seatSwapOf, type SeatSwap } from "../../../state/known-tables.ts";
import { NoServer, NoTablePage } from "../NoTablePage.tsx";
import { useExplain } from "../../../state/server.ts";

export default function CodePage({ params }: PageProps): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const app = useText(APP_MESSAGES);
  const explain = useExplain();
  const code = parseCode(params.code ?? "");
  const [obstacle, setObstacle] = useState<SeatSwap | Failure | null>(null);
  // A seat's code works only once, however often the effect runs.
  const followed = useRef(false);
  useEffect(() => {
    if (code === null || followed.current) return;
    followed.current = true;
    void seatSwapOf(code)
      .then((swap) => swap ?? followCode(code, { replace: true }))
      .then(setObstacle);
  }, [code]);

  if (code !== null && obstacle === null) return <Loading />;
  if (code !== null && obstacle !== null && "own" in obstacle) {
    const { table, own, offered } = obstacle;
    const take = (): void => {
      setObstacle(null);
      void followCode(code, { replace: true }).then(setObstacle);
    };
    return (
      <NoTablePage
        icon={MORE_ICONS.person}
        title={t("swap.title", { name: own })}
        text={t("swap.text", { own, offered })}
      >
        <Button variant="primary" onClick={() => navigate(`/t/${table}`, { replace: true })}>
          {t("swap.keep")}
        </Button>
        <Button onClick={take}>{t("swap.take", { name: offered })}</Button>
      </NoTablePage>
    );
  }
  const failure = obstacle !== null && "code" in obstacle ? obstacle : null;
  if (failure?.code === "no-server") return <NoServer code={failure.code} />;
  const mayPass = failure !== null && failure.code !== "bad-code";
  return (
    <NoTablePage icon={MORE_ICONS.qr} title={t("badCode.title")} text={mayPass ? explain(failure) : t("badCode.text")}>
      {mayPass && <Button onClick={() => void reloadToLatest()}>{app("reload")}</Button>}
      <LinkButton to="/friends" variant="primary">
        {t("typeCode")}
      </LinkButton>
    </NoTablePage>
  );
}
