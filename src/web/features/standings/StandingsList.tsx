import type { ReactNode, Ref } from "react";
import type { Standings, Tally } from "../../../table/standings.ts";
import { STANDINGS_MESSAGES } from "../../../text/compiled/standings.ts";
import { Avatar } from "../../avatars/Avatar.tsx";
import { useText } from "../../state/language.ts";
import "./standings.css";

/** Equal wins share a place. */
export function placeOf({ tallies }: Standings, { won }: Tally): number {
  return tallies.filter((other) => other.won > won).length + 1;
}

interface Props {
  readonly standings: Standings;
  readonly most?: number;
  readonly ref?: Ref<HTMLTableElement>;
}

export function StandingsList({ standings, most, ref }: Props): ReactNode {
  const t = useText(STANDINGS_MESSAGES);
  return (
    <table ref={ref} className="standings">
      <thead>
        <tr>
          <th scope="col" colSpan={2}>
            {t("matches", { count: standings.matches })}
          </th>
          <th scope="col">{t("won")}</th>
          <th scope="col">{t("played")}</th>
        </tr>
      </thead>
      <tbody>
        {standings.tallies.slice(0, most).map((tally, index) => (
          <tr key={index} data-leads={placeOf(standings, tally) === 1 || undefined}>
            <td>{placeOf(standings, tally)}</td>
            <th scope="row">
              <div>
                <Avatar of={tally} />
                <bdi>{tally.name}</bdi>
              </div>
            </th>
            <td>
              <b>{tally.won}</b>
            </td>
            <td>{tally.played}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
