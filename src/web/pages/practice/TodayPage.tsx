import { useCallback, type ReactNode } from "react";
import { resolveRules } from "../../../engine/rules/resolve.ts";
import { PRESET_NAMES } from "../../../engine/rules/rules.ts";
import { GRADES } from "../../../lab/puzzle.ts";
import { PRACTICE_MESSAGES } from "../../../text/compiled/practice.ts";
import { presetOf } from "../../../text/nearest-preset.ts";
import { useRulesTitle } from "../../features/rules/useRulesTitle.ts";
import { useClock } from "../../platform/clock.ts";
import { useCollection } from "../../platform/collection.ts";
import { navigate } from "../../platform/navigation.ts";
import { useSignal } from "../../platform/signal.ts";
import { isDay, streaksOf, today } from "../../state/days.ts";
import { useText } from "../../state/language.ts";
import { puzzlesSolved } from "../../state/puzzles.ts";
import { dueMistakes, missedMistakes } from "../../state/reviews.ts";
import { dealsInPlay, firstTries } from "../../state/set-deals.ts";
import { useSetup } from "../../state/setup.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { Icon, type IconName } from "../../ui/Icon.tsx";
import { Loading, Page, Panel } from "../../ui/Page.tsx";
import { MORE_ICONS } from "../../ui/more-icons.ts";
import { Calendar } from "./Calendar.tsx";
import { dailyId, dailyRoute, dayOf } from "./daily.ts";
import { DailyCard } from "./DailyCard.tsx";

function Way({
  to,
  icon,
  title,
  children,
}: Readonly<{ to: string; icon: IconName; title: string; children: string }>): ReactNode {
  return (
    <a className="practice-way paper" href={`#${to}`}>
      <Icon name={icon} />
      <span>
        <b>{title}</b> <span className="soft">{children}</span>
      </span>
      <Icon name="next" />
    </a>
  );
}

function Puzzles(): ReactNode {
  const t = useText(PRACTICE_MESSAGES);
  const solved = useSignal(puzzlesSolved);
  const rules = useRulesTitle(useSetup().rules);
  return (
    <Panel title={t("puzzle.title")}>
      <p className="soft">{t("puzzle.intro", { rules })}</p>
      <div className="buttons puzzle-grades">
        {GRADES.map((grade) => (
          <LinkButton key={grade} to={`/practice/puzzle/${grade}`}>
            {t(`puzzle.${grade}`)}{" "}
            {solved[grade] > 0 && <small className="soft">{t("puzzle.count", { count: solved[grade] })}</small>}
          </LinkButton>
        ))}
      </div>
    </Panel>
  );
}

const allTries = (): ReturnType<typeof firstTries.list> => firstTries.list();

/** `day` and `rules` choose a daily deal, and `v` is the fingerprint that it had for whoever sent the link. */
export function TodayPage({ query }: { readonly query: URLSearchParams }): ReactNode {
  const t = useText(PRACTICE_MESSAGES);
  const now = useClock(today);
  const { ruleSet } = useSetup().rules;
  const asked = query.get("day");
  const day = isDay(asked) ? asked : now;
  const preset = PRESET_NAMES.find((name) => name === query.get("rules")) ?? presetOf(ruleSet, resolveRules(ruleSet));
  const tries = useCollection(firstTries, allTries);
  const dueNow = useCallback(() => dueMistakes(now), [now]);
  const due = useCollection(missedMistakes, dueNow)?.length ?? 0;
  const inPlay = useSignal(dealsInPlay);
  if (tries === undefined) return <Loading />;

  const streaks = streaksOf(new Set(tries.flatMap((tried) => dayOf(tried) ?? [])), now);
  const pick = (picked: string): void => {
    // A day that was played or begun under another preset opens there.
    const ids = [...tries, ...inPlay].map(({ id }) => id);
    const played = [preset, ...PRESET_NAMES].find((name) => ids.includes(dailyId(picked, name)));
    navigate(dailyRoute(picked, played ?? preset), { replace: true });
    scrollTo({ top: 0 });
  };
  return (
    <Page title={t("today")} wide className="today">
      <div className="today-columns stack stack-snug">
        <div className="stack stack-snug">
          <DailyCard
            key={dailyId(day, preset)}
            day={day}
            isToday={day === now}
            preset={preset}
            tried={tries.find(({ id }) => id === dailyId(day, preset))}
            streak={streaks.current}
            linked={/^\w+/.exec(query.get("v") ?? "")?.[0] ?? null}
          />
          {due > 0 && (
            <Way to="/practice/mistakes" icon="hint" title={t("learn.title")}>
              {t("learn.due", { count: due })}
            </Way>
          )}
          <Puzzles />
          <Way to="/practice/skill" icon={MORE_ICONS.chart} title={t("skill.title")}>
            {t("skill.intro")}
          </Way>
        </div>
        <Panel title={t("calendar.title")}>
          <Calendar
            // It turns to a new month when that begins.
            key={now.slice(0, 7)}
            day={day}
            today={now}
            preset={preset}
            tries={tries}
            begun={inPlay.flatMap((begun) => dayOf(begun) ?? [])}
            onPick={pick}
          />
          <p className="soft">
            {streaks.best > 1 && t("daily.best", { count: streaks.best })} {t("calendar.note")}
          </p>
        </Panel>
      </div>
    </Page>
  );
}
