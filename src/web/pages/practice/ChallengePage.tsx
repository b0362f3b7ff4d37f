import { useCallback, useMemo, type ReactNode } from "react";
import { RecordError } from "../../../engine/records/record-file.ts";
import { verifyRecord } from "../../../engine/records/verify.ts";
import { sha256Hex } from "../../../engine/shuffle.ts";
import { PRACTICE_MESSAGES } from "../../../text/compiled/practice.ts";
import { RECORD_WORDS } from "../../../text/record-words.ts";
import { Avatar } from "../../avatars/Avatar.tsx";
import { Unreadable } from "../../features/files/Unreadable.tsx";
import { unpackChallenge, type Challenge } from "../../features/practice/challenge-link.ts";
import { ChallengeButton } from "../../features/practice/ChallengeButton.tsx";
import { firstRoundOf, scoreOf, type Score } from "../../features/practice/finished-round.ts";
import { reviewSeat } from "../../features/practice/seat-review.ts";
import { packRecord } from "../../../engine/records/record-link.ts";
import { useCollection } from "../../platform/collection.ts";
import { useSignal } from "../../platform/signal.ts";
import { useAnswer } from "../../platform/useAnswer.ts";
import { useFormats } from "../../state/formats.ts";
import { idOf, pastRounds, type PastRound } from "../../state/history.ts";
import { askLabAtLeisure } from "../../state/lab.ts";
import { useText } from "../../state/language.ts";
import { dealsInPlay, firstTries, playSetDeal } from "../../state/set-deals.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Loading, Notice, Page, Panel } from "../../ui/Page.tsx";
import { MORE_ICONS } from "../../ui/more-icons.ts";
import { usePlayerName } from "./usePlayerName.ts";

interface OwnTry extends Score {
  readonly accuracy?: number | null;
  /** Missing if the player has deleted it. */
  readonly round?: PastRound;
}

function challengeId({ record: { rules, deal }, seat }: Challenge): string {
  return `challenge-${sha256Hex(JSON.stringify([rules, deal, seat])).slice(0, 16)}`;
}

/** This device's first go at the deal: from a link, or else the round that a challenge was made of. */
async function ownTryAt(challenge: Challenge): Promise<OwnTry | null> {
  const { record, seat } = challenge;
  const tried = await firstTries.get(challengeId(challenge));
  const round = await firstRoundOf(record.deal.seed, seat, tried?.at);
  if (tried && (round === undefined || round.id === tried.round))
    return { ...tried, round: await pastRounds.get(tried.round) };
  return round ? { ...scoreOf(round.record, seat), round } : null;
}

function SideBySide({ challenge, own }: { readonly challenge: Challenge; readonly own: OwnTry }): ReactNode {
  const t = useText(PRACTICE_MESSAGES);
  const told = useText(RECORD_WORDS);
  const { percent } = useFormats();
  const { record, seat, takenBack } = challenge;
  const { round } = own;
  const theirs = useMemo(() => scoreOf(record, seat), [record, seat]);
  const accuracies = useAnswer(
    useCallback(
      async () => [
        round ? (await reviewSeat(round.record, seat)).accuracy : null,
        (await reviewSeat(record, seat)).accuracy,
      ],
      [round, record, seat],
    ),
  );
  const name = told.names(record)[seat] ?? "";
  const lead =
    theirs.place - own.place ||
    theirs.cardsLeft - own.cardsLeft ||
    (own.cardsLeft === 0 ? theirs.turns - own.turns : 0);
  const rows = [
    [t("place"), told.words.place(own.place), told.words.place(theirs.place)],
    [t("cardsLeft"), own.cardsLeft, theirs.cardsLeft],
    [t("turns"), own.turns, theirs.turns],
    [t("accuracy"), percent(own.accuracy ?? accuracies?.[0]), percent(accuracies?.[1])],
  ] as const;
  return (
    <>
      <h2>{lead === 0 ? t("challenge.level") : lead > 0 ? t("challenge.ahead") : t("challenge.behind", { name })}</h2>
      <table className="side-by-side" data-lead={Math.sign(lead)}>
        <thead>
          <tr>
            <td />
            <th scope="col">{t("you")}</th>
            <th scope="col">
              <bdi>{name}</bdi>
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([label, mine, other]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{mine}</td>
              <td>{other}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {takenBack && <p className="soft">{t("challenge.tookBack", { name })}</p>}
      {round?.takenBack && <p className="soft">{t("challenge.youTookBack")}</p>}
      <div className="buttons">
        {round && (
          <ChallengeButton round={round} seat={seat}>
            {t("challenge.reply")}
          </ChallengeButton>
        )}
        <LinkButton to={`/replay/${packRecord(record)}?seat=${seat}`} icon={MORE_ICONS.eye}>
          {t("challenge.watch")}
        </LinkButton>
        {round?.seat === seat && (
          <LinkButton to={`/practice/review/${round.id}`} icon="hint">
            {t("review")}
          </LinkButton>
        )}
      </div>
    </>
  );
}

function Invitation({ challenge, packed }: { readonly challenge: Challenge; readonly packed: string }): ReactNode {
  const t = useText(PRACTICE_MESSAGES);
  const told = useText(RECORD_WORDS);
  const player = usePlayerName();
  const { record, seat, levels, totals } = challenge;
  const id = challengeId(challenge);
  const set = useMemo(
    () => ({ rules: record.rules, deal: record.deal, seat, levels, totals }),
    [record, seat, levels, totals],
  );
  const alike = useAnswer(
    useCallback((signal) => askLabAtLeisure((lab) => lab.botsPlayAlike(set, record.moves), { signal }), [set, record]),
  );
  const own = useCollection(
    firstTries,
    useCallback(() => ownTryAt(challenge), [challenge]),
  );
  const inPlay = useSignal(dealsInPlay).some((other) => other.id === id);
  if (own === undefined) return <Loading />;

  const names = told.names(record);
  const name = names[seat] ?? "";
  const bots = levels.filter((level) => level !== null);
  const play = (): void =>
    playSetDeal(set, {
      id,
      home: `/practice/challenge/${packed}`,
      rulesName: record.rulesName ?? "",
      names: names.map((other, at) => (at === seat ? player : other)),
    });
  const isSame = own?.round?.id === idOf(record);
  const isOwnLink = isSame && own.accuracy === undefined && own.round.record.names[seat] === record.names[seat];
  return (
    <Panel className="challenge" data-checked={alike !== undefined}>
      {own && !isOwnLink ? (
        <SideBySide challenge={challenge} own={own} />
      ) : (
        <>
          <Avatar of={{ name, avatar: record.avatars?.[seat] }} />
          <h2>{isOwnLink ? t("challenge.own") : t("challenge.from", { name })}</h2>
          <p>{t(isOwnLink ? "challenge.ownIntro" : "challenge.intro")}</p>
          <p className="soft">
            {[
              told.rules(record),
              bots[0] && t("challenge.bots", { count: bots.length, level: told.words.level(bots[0]) }),
            ]
              .filter(Boolean)
              .join(" · ")}
          </p>
        </>
      )}
      {bots.length < levels.length - 1 && <Notice>{t("challenge.standIns")}</Notice>}
      {alike === false && <Notice problem>{t("challenge.otherBots")}</Notice>}
      {isOwnLink && <ChallengeButton round={own.round} seat={seat} />}
      <Button
        variant={own ? "quiet" : "primary"}
        size={own ? "normal" : "large"}
        icon={own ? "again" : "play"}
        onClick={play}
      >
        {t(inPlay ? "continue" : own ? "playAgain" : "play")}
      </Button>
    </Panel>
  );
}

/** Null if its moves don't hold under this version's rules. */
function open(packed: string): Challenge | RecordError | null {
  try {
    const challenge = unpackChallenge(packed);
    return verifyRecord(challenge.record).ok ? challenge : null;
  } catch (error) {
    if (error instanceof RecordError) return error;
    throw error;
  }
}

export function ChallengePage({ packed }: { readonly packed: string }): ReactNode {
  const t = useText(PRACTICE_MESSAGES);
  const challenge = useMemo(() => open(packed), [packed]);
  return (
    <Page title={t("challenge.title")}>
      {challenge === null || challenge instanceof RecordError ? (
        <Panel>
          {challenge ? <Unreadable error={challenge} /> : <Notice problem>{t("challenge.otherRules")}</Notice>}
          <LinkButton to="/practice">{t("daily.today")}</LinkButton>
        </Panel>
      ) : (
        <Invitation challenge={challenge} packed={packed} />
      )}
    </Page>
  );
}
