import type { ReactNode } from "react";
import type { Round } from "../../../engine/round.ts";
import type { Mistake } from "../../../lab/review.ts";
import { REPLAY_MESSAGES } from "../../../text/compiled/replay.ts";
import { RECORD_WORDS } from "../../../text/record-words.ts";
import { useText } from "../../state/language.ts";
import { Notice } from "../../ui/Page.tsx";
import { Chart } from "./Chart.tsx";
import type { Playback } from "./usePlayback.ts";
import type { ReviewState } from "./useReview.ts";

const MISTAKES_SHOWN = 5;
const OWN_MISTAKES_SHOWN = 3;

interface ReviewPanelProps extends ReviewState {
  readonly rounds: readonly Round[];
  readonly names: readonly string[];
  /** The seat played on this device, whose moves come first. */
  readonly own: number | null;
  readonly playback: Playback;
  readonly onPick: (mistake: Mistake) => void;
}

function worthShowing(mistakes: readonly Mistake[], own: number | null): Mistake[] {
  const mine = mistakes.filter(({ seat }) => seat === own).slice(0, OWN_MISTAKES_SHOWN);
  return [...mine, ...mistakes.filter((mistake) => !mine.includes(mistake))].slice(0, MISTAKES_SHOWN);
}

export function ReviewPanel({ review, share, rounds, names, own, playback, onPick }: ReviewPanelProps): ReactNode {
  const t = useText(REPLAY_MESSAGES);
  const told = useText(RECORD_WORDS);
  if (review === null) return <Notice problem>{t("reviewFailed")}</Notice>;
  if (review === undefined) {
    return (
      <label className="review-progress stack stack-tight">
        {t("reviewing")}
        <progress value={share} />
      </label>
    );
  }

  const shown = worthShowing(review.mistakes, own);
  return (
    <div className="stack">
      <section className="stack stack-tight">
        <h3>{t("chances")}</h3>
        <Chart review={review} names={names} at={playback.at} onSeek={playback.seek} />
        <p className="soft">{t("chancesNote")}</p>
      </section>
      <section className="stack stack-tight">
        <h3>{told.t("costliest")}</h3>
        {shown.length === 0 && <Notice icon="check">{told.t("none")}</Notice>}
        <ol className="mistakes stack stack-tight">
          {shown.map((mistake) => {
            const view = rounds[mistake.index]?.view(mistake.seat);
            const said = view && told.mistake(mistake, view, names);
            return (
              <li key={mistake.index}>
                <button type="button" aria-current={mistake.index === playback.at} onClick={() => onPick(mistake)}>
                  <b data-grade={mistake.grade}>{said?.heading}</b>
                  <span>{said?.chosen}</span>
                  <span>{said?.better}</span>
                  <span className="soft">{said?.reason}</span>
                </button>
              </li>
            );
          })}
        </ol>
        <p className="soft">{told.t("fairly")}</p>
      </section>
    </div>
  );
}
