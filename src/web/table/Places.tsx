import type { ReactNode } from "react";
import type { View } from "../../engine/view.ts";
import type { SeatInfo, Occupant } from "../../presenter/occupants.ts";
import { byPlace, occupantsOf } from "../../presenter/outcome.ts";
import { SCORES_MESSAGES } from "../../text/compiled/scores.ts";
import { TABLE_MESSAGES } from "../../text/compiled/table.ts";
import { WORDS } from "../../text/words.ts";
import { useText } from "../state/language.ts";
import { Avatar } from "../avatars/Avatar.tsx";

interface PlacesProps {
  readonly round: View;
  readonly seats: readonly SeatInfo[];
  readonly scoreOf: (occupant: Occupant) => ReactNode;
  /** Takes the place of the number of cards left. */
  readonly handOf?: (occupant: Occupant) => ReactNode;
  /** More rows, for those who were not dealt in. */
  readonly children?: ReactNode;
}

/** The places in order. `scoreOf` ends a seat's row. */
export function Places({ round, seats, scoreOf, handOf, children }: PlacesProps): ReactNode {
  const t = useText(TABLE_MESSAGES);
  const scores = useText(SCORES_MESSAGES);
  const words = useText(WORDS);
  return (
    <ol className="places" tabIndex={0} aria-label={t("places")}>
      {byPlace(occupantsOf(round, seats)).map((occupant) => {
        const { name, seat, place, mine, gone, cards, ready, absence, outOfMatch } = occupant;
        return (
          <li key={seat} data-mine={mine || undefined}>
            <b>{words.place(place)}</b>
            <Avatar of={occupant} mood={place === 1 ? "glad" : "calm"} />
            <span className="place-name">
              <span>
                <bdi>{name}</bdi>
                {absence === "hasLeft" && <em>{t("hasLeft")}</em>}
                {outOfMatch && <em>{scores("droppedOut")}</em>}
                {ready && <em data-good>{scores("ready")}</em>}
              </span>
              {handOf?.(occupant) || <small>{gone ? t(gone) : scores("cardsLeft", { count: cards })}</small>}
            </span>
            {scoreOf(occupant)}
          </li>
        );
      })}
      {children}
    </ol>
  );
}
