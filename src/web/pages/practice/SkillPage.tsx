import { useMemo, type ReactNode } from "react";
import { LEVELS } from "../../../bots/levels.ts";
import { FIRST_RATING, LEVEL_RATINGS, ratingsOver } from "../../../lab/rating.ts";
import { PRACTICE_MESSAGES } from "../../../text/compiled/practice.ts";
import { WORDS } from "../../../text/words.ts";
import { useCollection } from "../../platform/collection.ts";
import { eraseStatistics, useWholeStatistics } from "../../state/device-statistics.ts";
import { useFormats } from "../../state/formats.ts";
import { useText } from "../../state/language.ts";
import { results, type RoundResult } from "../../state/results.ts";
import { OFFERED_LEVELS } from "../../state/setup.ts";
import { RULE_GROUPS, type LevelStatistics } from "../../state/statistics.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Loading, Page, Panel } from "../../ui/Page.tsx";
import { MORE_ICONS } from "../../ui/more-icons.ts";
import { useConfirm } from "../../ui/useConfirm.tsx";
import { Figures } from "./Figures.tsx";
import "./skill.css";
import { Trend } from "./Trend.tsx";

/** The charts show so many of the latest rounds, and a figure's change and average are over the last few. */
const CHARTED = 200;
const RECENT = 10;

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

function RatingPanel({ played }: { readonly played: readonly RoundResult[] }): ReactNode {
  const t = useText(PRACTICE_MESSAGES);
  const words = useText(WORDS);
  const ratings = useMemo(() => [FIRST_RATING, ...ratingsOver(played)], [played]);
  const values = ratings.slice(-CHARTED).map(({ value }) => Math.round(value));
  const [first = 0, latest = 0] = [values[0], values.at(-1)];
  const count = Math.min(RECENT, played.length);
  const change = latest - (values.at(-1 - count) ?? 0);
  return (
    <Panel title={t("skill.rating")}>
      <p className="skill-figure">
        <strong>{latest}</strong> <span className="soft">± {Math.round(2 * (ratings.at(-1)?.doubt ?? 0))}</span>{" "}
        <span data-up={change >= 0}>
          {t("skill.change", { change: `${change < 0 ? "−" : "+"}${Math.abs(change)}`, count })}
        </span>
      </p>
      <Trend
        values={values}
        margin={50}
        marks={OFFERED_LEVELS.map((level) => ({
          value: LEVEL_RATINGS[level],
          label: `${words.level(level)} ${LEVEL_RATINGS[level]}`,
        }))}
        label={t("skill.trend", { first, latest })}
      />
      <p className="soft">{t("skill.ratingNote")}</p>
    </Panel>
  );
}

function AccuracyPanel({ played }: { readonly played: readonly RoundResult[] }): ReactNode {
  const t = useText(PRACTICE_MESSAGES);
  const { percent } = useFormats();
  const accuracies = played.flatMap(({ accuracy }) => accuracy ?? []);
  const values = accuracies
    .map((_, index) => mean(accuracies.slice(Math.max(0, index + 1 - RECENT), index + 1)))
    .slice(-CHARTED);
  if (values.length === 0) return null;
  return (
    <Panel title={t("accuracy")}>
      <p className="skill-figure">
        <strong>{percent(values.at(-1))}</strong>{" "}
        <span className="soft">{t("skill.recent", { count: Math.min(RECENT, values.length) })}</span>
      </p>
      {values.length > 1 && (
        <Trend
          values={values}
          margin={0.08}
          marks={[0.2, 0.4, 0.6, 0.8, 1].map((value) => ({ value, label: percent(value) }))}
          label={t("skill.trend", { first: percent(values[0]), latest: percent(values.at(-1)) })}
        />
      )}
      <p className="soft">{t("accuracyNote")}</p>
    </Panel>
  );
}

function LevelLine({
  row,
  played,
}: {
  readonly row: LevelStatistics;
  readonly played: readonly RoundResult[];
}): ReactNode {
  const t = useText(PRACTICE_MESSAGES);
  const words = useText(WORDS);
  const { percent } = useFormats();
  const share = row.roundsWon / Math.max(1, row.rounds);
  const known = played.filter(({ rules, level }) => rules === row.rules && level === row.level);
  const even = known.length === 0 ? null : mean(known.map(({ places }) => 1 / places.length));
  const parts = [t("skill.wonRounds", { won: row.roundsWon, count: row.rounds })];
  if (row.matches > 0) parts.push(t("skill.wonMatches", { won: row.matchesWon, count: row.matches }));
  if (even !== null) parts.push(t("skill.even", { share: percent(even) }));
  return (
    <div className="skill-level">
      <h3>{words.level(row.level)}</h3>
      <strong>{percent(share)}</strong>
      <span className="skill-bar">
        <span style={{ width: `${share * 100}%` }} />
        {even !== null && <i style={{ left: `${even * 100}%` }} />}
      </span>
      <p className="soft">{parts.join(" · ")}</p>
    </div>
  );
}

const oldestFirst = async (): Promise<RoundResult[]> => (await results.list()).reverse();

export function SkillPage(): ReactNode {
  const t = useText(PRACTICE_MESSAGES);
  const words = useText(WORDS);
  const rows = useWholeStatistics().sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
  const played = useCollection(results, oldestFirst);
  const erasing = { title: t("skill.eraseTitle"), action: t("skill.erase"), text: t("skill.eraseHelp"), danger: true };
  const [askToErase, question] = useConfirm(erasing, () => {
    eraseStatistics();
    void results.remove();
  });
  if (played === undefined) return <Loading />;

  if (rows.length === 0) {
    return (
      <Page title={t("skill.title")}>
        <Panel className="skill-empty">
          <Icon name="trophy" size={56} />
          <p>{t("skill.none")}</p>
          <LinkButton to="/" variant="primary">
            {t("skill.toGame")}
          </LinkButton>
        </Panel>
      </Page>
    );
  }
  const total = (count: "roundsWon" | "matchesWon"): number => rows.reduce((sum, row) => sum + row[count], 0);
  return (
    <Page title={t("skill.title")}>
      <Figures
        of={[
          [t("skill.roundsWon"), total("roundsWon")],
          [t("skill.matchesWon"), total("matchesWon")],
          [t("skill.bestStreak"), Math.max(...rows.map(({ bestStreak }) => bestStreak))],
        ]}
      />
      {played.length > 0 && <RatingPanel played={played} />}
      <AccuracyPanel played={played} />
      {RULE_GROUPS.filter((group) => rows.some(({ rules }) => rules === group)).map((group) => (
        <Panel key={group} title={group === "house" ? t("skill.houseRules") : words.preset(group)}>
          {rows.map((row) => row.rules === group && <LevelLine key={row.level} row={row} played={played} />)}
        </Panel>
      ))}
      <div className="skill-foot">
        <p className="soft">{t("skill.note")}</p>
        <Button icon={MORE_ICONS.trash} onClick={askToErase}>
          {t("skill.erase")}
        </Button>
      </div>
      {question}
    </Page>
  );
}
