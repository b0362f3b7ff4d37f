import { useCallback, useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { PRESET_NAMES, type PresetName } from "../../../engine/rules/rules.ts";
import { PRACTICE_MESSAGES } from "../../../text/compiled/practice.ts";
import { WORDS } from "../../../text/words.ts";
import { reviewOwnSeat } from "../../features/practice/seat-review.ts";
import { linkTo, navigate } from "../../platform/navigation.ts";
import { useSignal } from "../../platform/signal.ts";
import { useAnswer } from "../../platform/useAnswer.ts";
import { useFormats } from "../../state/formats.ts";
import { askLabAtLeisure } from "../../state/lab.ts";
import { useText } from "../../state/language.ts";
import type { SeatReview } from "../../state/reviews.ts";
import { dealsInPlay, firstTries, playSetDeal, type FirstTry } from "../../state/set-deals.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Notice, Panel } from "../../ui/Page.tsx";
import { Select } from "../../ui/Select.tsx";
import { shareLink } from "../../ui/share.ts";
import { MORE_ICONS } from "../../ui/more-icons.ts";
import { dailyId, dailyRoute, findDailyDeal } from "./daily.ts";
import { Figures } from "./Figures.tsx";
import { usePlayerName } from "./usePlayerName.ts";

const EXPERT_TRIES = 5;
const MEDALS = ["🥇", "🥈", "🥉"];
const SQUARES = { sound: "🟩", inaccuracy: "🟨", mistake: "🟧", blunder: "🟥" };
const MOST_SQUARES = 30;

const gradesOf = (review: SeatReview | null | undefined): (keyof typeof SQUARES)[] =>
  review?.choices.slice(0, MOST_SQUARES).map((mistake) => mistake?.grade ?? "sound") ?? [];

interface Props {
  readonly day: string;
  readonly isToday: boolean;
  readonly preset: PresetName;
  readonly tried: FirstTry | undefined;
  readonly streak: number;
  /** The fingerprint in the link that led here. */
  readonly linked: string | null;
}

async function letExpertTry(day: string, preset: PresetName, signal: AbortSignal): Promise<void> {
  const deal = await findDailyDeal(day, preset, signal);
  const wins = await askLabAtLeisure((lab) => lab.winsOf(deal, "expert", EXPERT_TRIES), { signal });
  const tried = await firstTries.get(dailyId(day, preset));
  // After an update the day may have another deal than the one that was played.
  if (tried)
    await firstTries.put({
      ...tried,
      expert: tried.fingerprint === deal.fingerprint ? { wins, tries: EXPERT_TRIES } : null,
    });
}

function DailyResult({ day, preset, tried, streak }: Props & { readonly tried: FirstTry }): ReactNode {
  const t = useText(PRACTICE_MESSAGES);
  const words = useText(WORDS);
  const formats = useFormats();
  const { round, place, players, accuracy, expert, fingerprint = "" } = tried;
  const review = useAnswer(useCallback(() => reviewOwnSeat(round), [round]));
  const needsExpert = expert === undefined;
  useEffect(() => {
    const asking = new AbortController();
    if (needsExpert) letExpertTry(day, preset, asking.signal).catch(() => null);
    return () => asking.abort();
  }, [needsExpert, day, preset]);

  const grades = gradesOf(review);
  const share = (): void => {
    const lines = [
      t("daily.shareTitle", { date: formats.day(day, { dateStyle: "medium" }), rules: words.preset(preset) }),
      [
        `${MEDALS[place - 1] ?? "🃏"} ${t("daily.sharePlace", { place: words.place(place), players })}`,
        accuracy != null && `${t("accuracy")} ${formats.percent(accuracy)}`,
      ]
        .filter(Boolean)
        .join(" · "),
      grades.map((grade) => SQUARES[grade]).join(""),
      streak > 1 && t("daily.streak", { count: streak }),
    ];
    const url = linkTo(`${dailyRoute(day, preset)}&v=${fingerprint}`);
    void shareLink({ url, text: lines.filter(Boolean).join("\n") }, { copiesText: true });
  };
  return (
    <>
      <Figures
        of={[
          [t("placeOf", { players }), words.place(place)],
          [t("accuracy"), formats.percent(review === null ? (accuracy ?? null) : accuracy)],
          [t("daily.expert"), expert ? `${expert.wins}/${expert.tries}` : expert === null ? "–" : "…"],
        ]}
      />
      {review !== null && (
        <p className="choices" aria-hidden="true">
          {grades.map((grade, index) => (
            <i key={index} data-grade={grade} />
          ))}
        </p>
      )}
      <div className="buttons">
        <Button variant="primary" icon={MORE_ICONS.share} onClick={share}>
          {t("share")}
        </Button>
        {review !== null && (
          <LinkButton to={`/practice/review/${round}`} icon="hint">
            {t("review")}
          </LinkButton>
        )}
      </div>
    </>
  );
}

/** One day's deal under one preset: the way in, and then the first try's result. */
export function DailyCard(props: Props): ReactNode {
  const { day, isToday, preset, tried, streak, linked } = props;
  const t = useText(PRACTICE_MESSAGES);
  const words = useText(WORDS);
  const formats = useFormats();
  const name = usePlayerName();
  const id = dailyId(day, preset);
  const inPlay = useSignal(dealsInPlay).find((other) => other.id === id);
  const [dealing, setDealing] = useState(false);
  const find = useCallback((signal: AbortSignal) => findDailyDeal(day, preset, signal), [day, preset]);
  const deal = useAnswer(!inPlay && (dealing || !tried) ? find : null);
  const fingerprint = tried?.fingerprint ?? inPlay?.fingerprint ?? deal?.fingerprint;

  const goToTable = useEffectEvent(() => {
    // The way back from the table is to this day, even after midnight.
    const home = dailyRoute(day, preset);
    navigate(linked ? `${home}&v=${linked}` : home, { replace: true });
    if (inPlay || !deal) navigate(`/try/${id}`);
    else playSetDeal(deal, { id, home, fingerprint: deal.fingerprint, rulesName: "", names: [name] });
  });
  const ready = dealing && (inPlay ?? deal) !== undefined;
  useEffect(() => {
    if (ready) goToTable();
  }, [ready]);

  const label = dealing ? "daily.dealing" : inPlay ? "continue" : tried ? "playAgain" : "play";
  return (
    <Panel className="daily" aria-label={t("daily.title")}>
      <header>
        <div>
          <h2>{t(isToday ? "daily.today" : "daily.title")}</h2>
          <p className="soft">{formats.day(day, { weekday: "short", day: "numeric", month: "long" })}</p>
        </div>
        <Select
          label={t("rules")}
          hideLabel
          value={preset}
          options={PRESET_NAMES.map((value) => ({ value, label: words.preset(value) }))}
          onChange={(chosen) => navigate(dailyRoute(day, chosen), { replace: true })}
        />
      </header>
      {linked && fingerprint && linked !== fingerprint && <Notice icon="warning">{t("daily.otherVersion")}</Notice>}
      {tried ? <DailyResult {...props} tried={tried} /> : <p>{t("daily.intro")}</p>}
      {streak > 0 && (
        <p className="daily-streak">
          <Icon name="calendar" size={18} />
          {t("daily.streak", { count: streak })}
        </p>
      )}
      <Button
        variant={tried ? "quiet" : "primary"}
        size={tried ? "normal" : "large"}
        icon={tried ? "again" : "play"}
        aria-busy={dealing}
        onClick={() => setDealing(true)}
      >
        {t(label)}
      </Button>
    </Panel>
  );
}
