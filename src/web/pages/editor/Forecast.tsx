import { useEffect, useState, type CSSProperties, type ReactNode } from "react";
import { mostPlayers, MIN_PLAYERS, PLAYER_COUNTS, type Options } from "../../../engine/rules/rules.ts";
import type { Report } from "../../../lab/simulation-report.ts";
import { EDITOR_MESSAGES } from "../../../text/compiled/editor.ts";
import { useFormats } from "../../state/formats.ts";
import { useLanguage, useText } from "../../state/language.ts";
import { workerClient } from "../../platform/worker.ts";
import { Loading, Notice, Panel } from "../../ui/Page.tsx";
import { Stepper } from "../../ui/Stepper.tsx";
import type { Forecaster } from "./forecast.worker.ts";
import "./Forecast.css";

const USUAL_PLAYERS = 4;
const SETTLE_MS = 250;
/** A seat is favoured if its whole interval is this far from an even share, as a part of that share. */
const UNFAIR = 0.1;
/** Rarer endings aren't worth a line. */
const NOTABLE = 0.01;

const ask = workerClient<Forecaster>(
  () => new Worker(new URL("./forecast.worker.ts", import.meta.url), { type: "module" }),
);

/** The last answer stays until the next arrives. A newer question cuts the older short. */
function useForecast(rules: Options, players: number): { report: Report | "failed" | null; fresh: boolean } {
  const question = JSON.stringify({ rules, players });
  const [answer, setAnswer] = useState<{ question: string; report: Report | "failed" } | null>(null);
  useEffect(() => {
    const asking = new AbortController();
    const asked = JSON.parse(question) as { rules: Options; players: number };
    const timer = setTimeout(() => {
      void ask((worker) => worker.quickForecast(asked.rules, asked.players), asking)
        .catch(() => "failed" as const)
        .then((report) => asking.signal.aborted || setAnswer({ question, report }));
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [question]);
  return { report: answer?.report ?? null, fresh: answer?.question === question };
}

function Findings({ report }: { readonly report: Report }): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const language = useLanguage();
  const { seats, games, endings, largestAttack } = report;
  const { percent } = useFormats();
  const even = 1 / seats.length;
  const fair = seats.every(({ low, high }) => low <= even * (1 + UNFAIR) && high >= even * (1 - UNFAIR));
  const tallest = Math.max(...seats.map(({ rate }) => rate));
  const bankrupts = endings.bankrupt / games;
  const stalls = (endings.blocked + endings["move-limit"]) / games;
  return (
    <>
      <p className="rules-minutes">{t("minutes", { count: Math.max(1, Math.round(report.minutes)) })}</p>
      <p>{t(fair ? "fair" : "unfair", { first: percent(seats[0]?.rate ?? 0), even: percent(even) })}</p>
      <figure>
        <ol className="rules-seats">
          {seats.map(({ rate }, seat) => (
            <li key={seat} style={{ "--share": rate / tallest } as CSSProperties}>
              <span className="visually-hidden">{t("seat", { seat: seat + 1 })}</span>
              {percent(rate).replace(/\s/, "")}
            </li>
          ))}
        </ol>
        <figcaption className="soft">{t("seatWins")}</figcaption>
      </figure>
      {stalls >= NOTABLE && <Notice icon="warning">{t("stalls", { share: percent(stalls) })}</Notice>}
      <p className="soft">
        {largestAttack > 0 && t("largest", { count: largestAttack })}{" "}
        {bankrupts >= NOTABLE && t("bankrupts", { share: percent(bankrupts) })}{" "}
        {t("basis", { games: games.toLocaleString(language) })}
      </p>
    </>
  );
}

/** The lab's estimate of how long a round takes and how much the seat matters. */
export function Forecast({ rules }: { readonly rules: Options }): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const [wanted, setWanted] = useState(USUAL_PLAYERS);
  const max = mostPlayers(rules);
  // With sizes by players, a smaller table may lack cards where a larger one has them.
  const players = mostPlayers(rules, wanted) || max;
  const step = (count: number): void =>
    setWanted(
      count > players
        ? (PLAYER_COUNTS.find((more) => more >= count && mostPlayers(rules, more) === more) ?? max)
        : count,
    );
  const { report, fresh } = useForecast(rules, players);
  return (
    <Panel title={t("forecast")}>
      <Stepper label={t("players")} value={players} min={MIN_PLAYERS} max={max} onChange={step} />
      <div className="rules-forecast stack stack-tight" aria-busy={!fresh}>
        {report === null ? <Loading /> : report === "failed" ? <p>{t("noForecast")}</p> : <Findings report={report} />}
      </div>
    </Panel>
  );
}
