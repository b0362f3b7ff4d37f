import type { ReactNode } from "react";
import { nameOf } from "../../presenter/people.ts";
import { scoreSheetOf } from "../../presenter/points.ts";
import type { TableView } from "../../table/view.ts";
import { SCORES_MESSAGES } from "../../text/compiled/scores.ts";
import { WORDS } from "../../text/words.ts";
import { useText } from "../state/language.ts";
import { Avatar } from "../avatars/Avatar.tsx";
import "./points.css";

/** The latest rounds are the ones to see. */
function scrollToEnd(sheet: HTMLElement | null): void {
  if (sheet) requestAnimationFrame(() => sheet.scrollTo({ left: sheet.scrollWidth }));
}

/** A line for each player, so that names have room: their points round by round, and their total. */
export default function ScoreSheet({ table }: { readonly table: TableView }): ReactNode {
  const t = useText(SCORES_MESSAGES);
  const goal = useText(WORDS).goal(table.settings, table.match);
  return (
    <>
      <p className="soft">{goal}</p>
      <div ref={scrollToEnd} className="score-sheet" role="group" aria-label={goal} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t("player")}</th>
              {table.scores.map(({ round }, index) => (
                <th key={round} scope="col" aria-label={t("round", { count: index + 1 })}>
                  {index + 1}
                </th>
              ))}
              <th scope="col">{t("total")}</th>
            </tr>
          </thead>
          <tbody>
            {scoreSheetOf(table).map(({ player, points }) => (
              <tr key={player.id}>
                <th scope="row">
                  <span>
                    <Avatar of={player} />
                    <bdi data-out={table.match.stillIn?.includes(player.id) === false || undefined}>
                      {nameOf(player)}
                    </bdi>
                  </span>
                </th>
                {points.map((got, index) => (
                  <td key={index} data-none={!got || undefined}>
                    {got ?? "–"}
                  </td>
                ))}
                <td>{player.points}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
