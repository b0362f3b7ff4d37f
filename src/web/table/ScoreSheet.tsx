import type { CSSProperties, ReactNode } from "react";
import { nameOf } from "../../presenter/people.ts";
import { scoreSheetOf } from "../../presenter/points.ts";
import type { TableView } from "../../table/view.ts";
import { SCORES_MESSAGES } from "../../text/compiled/scores.ts";
import { WORDS } from "../../text/words.ts";
import { useText } from "../state/language.ts";
import { Name } from "../ui/Name.tsx";
import { Avatar } from "../avatars/Avatar.tsx";
import "./points.css";

/** As on paper: a column for each player, a line for each round, and the totals underneath. */
export default function ScoreSheet({ table }: { readonly table: TableView }): ReactNode {
  const t = useText(SCORES_MESSAGES);
  const goal = useText(WORDS).goal(table.settings, table.match);
  const columns = scoreSheetOf(table);
  const names = columns.map(({ player }) => nameOf(player));
  return (
    <div className="score-sheet" role="group" aria-label={goal} tabIndex={0}>
      <table style={{ "--players": columns.length } as CSSProperties}>
        <caption>{goal}</caption>
        <thead>
          <tr>
            <th scope="col">{t("round")}</th>
            {columns.map(({ player }) => (
              <th key={player.id} scope="col">
                <Avatar of={player} />
                <Name name={nameOf(player)} names={names} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.scores.map(({ round }, line) => (
            <tr key={round}>
              <th scope="row">{line + 1}</th>
              {columns.map(({ player, points }) => (
                <td key={player.id} data-none={!points[line] || undefined}>
                  {points[line] ?? "–"}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t("total")}</th>
            {columns.map(({ player }) => (
              <td key={player.id}>{player.points}</td>
            ))}
          </tr>
        </tfoot>
      </table>
    </div>
  );
}
