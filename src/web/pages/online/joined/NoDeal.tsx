import type { ReactNode } from "react";
import { MIN_PLAYERS } from "../../../../engine/rules/rules.ts";
import { nameIn } from "../../../../presenter/people.ts";
import { nextSeats, seatLimit } from "../../../../table/state.ts";
import type { TableView } from "../../../../table/view.ts";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { useText } from "../../../state/language.ts";
import { Button } from "../../../ui/Button.tsx";
import { MORE_ICONS } from "../../../ui/more-icons.ts";
import { InviteSheet } from "../lobby/Invitation.tsx";
import { AddBot } from "../lobby/PlayerSheet.tsx";
import { useJoinedTable } from "./context.ts";

/** Whether the seats as they are can't be dealt, and the table won't mend that itself. */
export function cannotDeal(view: TableView): boolean {
  const players = nextSeats(view).length;
  return view.dealsAt === null && (players < MIN_PLAYERS || players > seatLimit(view));
}

/** In place of the host's button for the next round: why there can't be one yet, and what would help. */
export function NoDeal(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { view, me, open } = useJoinedTable();
  if (nextSeats(view).length >= MIN_PLAYERS)
    return <p role="status">{t("start.tooMany", { most: seatLimit(view) })}</p>;
  const gone = view.players.filter(({ id, left }) => left && id !== me.id && view.seats.includes(id));
  return (
    <>
      <p role="status">
        {[...gone.slice(-1).map(({ id }) => t("news.left", { name: nameIn(view, id) })), t("start.alone")].join(" ")}
      </p>
      <div className="row no-deal">
        <Button variant="primary" icon={MORE_ICONS.share} onClick={() => open(<InviteSheet />)}>
          {t("invite.short")}
        </Button>
        <Button icon="bot" onClick={() => open(<AddBot />)}>
          {t("bot.add")}
        </Button>
      </div>
    </>
  );
}
