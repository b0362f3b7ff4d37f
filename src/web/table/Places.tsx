import type { ReactNode } from "react";
import type { View } from "../../engine/view.ts";
import { byPlace, standingsOf, type SeatInfo, type Standing } from "../../presenter/standings.ts";
import { TABLE_MESSAGES } from "../../text/compiled/table.ts";
import { WORDS } from "../../text/words.ts";
import { useText } from "../state/language.ts";
import { Avatar } from "../avatars/Avatar.tsx";

interface PlacesProps {
  readonly round: View;
  readonly seats: readonly SeatInfo[];
  readonly scoreOf: (standing: Standing) => ReactNode;
}

/** The places in order. `scoreOf` ends a seat's row. */
export function Places({ round, seats, scoreOf }: PlacesProps): ReactNode {
  const t = useText(TABLE_MESSAGES);
  const words = useText(WORDS);
  return (
    <ol className="places" tabIndex={0} aria-label={t("places")}>
      {byPlace(standingsOf(round, seats)).map((standing) => {
        const { name, seat, place, mine, gone, cards, ready } = standing;
        return (
          <li key={seat} data-mine={mine || undefined}>
            <b>{words.place(place)}</b>
            <Avatar of={standing} mood={place === 1 ? "glad" : "calm"} />
            <span className="place-name">
              <bdi>{name}</bdi>
              <small>
                {gone && t(gone)}
                {cards > 0 && t("cardsLeft", { count: cards })}
                {ready && ` · ${t("ready")}`}
              </small>
            </span>
            {scoreOf(standing)}
          </li>
        );
      })}
    </ol>
  );
}
