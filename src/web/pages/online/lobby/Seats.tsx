import type { ReactElement, ReactNode } from "react";
import { MAX_PLAYERS } from "../../../../engine/rules/rules.ts";
import { peopleIn, seatedIn } from "../../../../presenter/company.ts";
import { hasRoom, seatLimit } from "../../../../table/state.ts";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { SCREEN_MESSAGES } from "../../../../text/compiled/screen.ts";
import { useText } from "../../../state/language.ts";
import { Avatar } from "../../../avatars/Avatar.tsx";
import { StandingsLine } from "../../../features/standings/StandingsLine.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Icon, type IconName } from "../../../ui/Icon.tsx";
import { MORE_ICONS } from "../../../ui/more-icons.ts";
import { FreeChair, PlayerChair, usePlayerLabels } from "../Chair.tsx";
import { useJoinedTable, type ScreenProps } from "../joined/context.ts";
import { ScreenSheet } from "../joined/ScreenSheet.tsx";
import { Ring, type Spot } from "../Ring.tsx";
import { InviteSheet } from "./Invitation.tsx";
import { AddBot, PlayerSheet } from "./PlayerSheet.tsx";
import { TableRules } from "./TableRules.tsx";

function Watchers(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const screen = useText(SCREEN_MESSAGES);
  const labelsOf = usePlayerLabels();
  const { view, open } = useJoinedTable();
  const watchers = peopleIn(view).filter(({ id }) => !view.seating.includes(id));
  if (watchers.length + view.screens.length === 0) return null;
  return (
    <div className="watchers row" role="group" aria-label={t("watchers")}>
      <span className="soft">
        <Icon name={MORE_ICONS.eye} size={18} /> {t("watchers")}
      </span>
      {view.screens.length > 0 && (
        <button type="button" onClick={() => open(<ScreenSheet />)}>
          <Icon name={MORE_ICONS.screen} /> {screen("name")}
        </button>
      )}
      {watchers.map((watcher) => (
        <button key={watcher.id} type="button" onClick={() => open(<PlayerSheet id={watcher.id} />)}>
          <Avatar of={watcher} />
          <bdi>{watcher.name}</bdi> <small>{labelsOf(view, watcher)[0]}</small>
        </button>
      ))}
    </div>
  );
}

/** For the host: those who stay out until they are let in. */
function Removed(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { view, isHost, ask } = useJoinedTable();
  if (!isHost || view.removed.length === 0) return null;
  return (
    <div className="watchers row" role="group" aria-label={t("remove.list")}>
      <span className="soft">
        <Icon name={MORE_ICONS.lock} size={18} /> {t("remove.list")}
      </span>
      {view.removed.map(({ id, name }) => (
        <button key={id} type="button" onClick={() => void ask({ type: "let-in", player: id })}>
          <Avatar of={{ name, bot: null }} />
          <bdi>{name}</bdi> <u>{t("remove.letIn")}</u>
        </button>
      ))}
    </div>
  );
}

/** Who has a seat for the next deal, with this person at the bottom, and who watches. */
export function Seats({ bubbles = {} }: Partial<Pick<ScreenProps, "bubbles">>): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { view, me, isHost, open } = useJoinedTable();
  const spots = seatedIn(view).map((player): Spot => ({
    key: player.id,
    content: (
      <>
        <PlayerChair view={view} player={player} onClick={() => open(<PlayerSheet id={player.id} />)} />
        {bubbles[player.id] && <span className="ring-bubble">{bubbles[player.id]}</span>}
      </>
    ),
  }));
  if (hasRoom(view) && view.seating.length < MAX_PLAYERS) {
    const free = (icon: IconName, name: string, sheet: ReactElement): Spot => ({
      key: icon,
      content: <FreeChair icon={icon} name={name} onClick={() => open(sheet)} />,
    });
    spots.push(free("plus", t("invite.short"), <InviteSheet />));
    if (isHost) spots.push(free("bot", t("bot.add"), <AddBot />));
  }
  const own = Math.max(0, view.seating.indexOf(me.id));
  return (
    <div className="seating">
      <Ring
        label={t("seats")}
        spots={[...spots.slice(own), ...spots.slice(0, own)]}
        seating={view.settings.rules.seating}
        caption={t("seatCount", { taken: view.seating.length, most: seatLimit(view) })}
      />
      <Watchers />
      <Removed />
      <StandingsLine standings={view.standings} />
    </div>
  );
}

export function SeatsSheet(): ReactNode {
  return (
    <Dialog title={useText(ONLINE_MESSAGES)("seatsAndRules")} onClose={useJoinedTable().close}>
      <div className="stack">
        <Seats />
        <TableRules />
      </div>
    </Dialog>
  );
}
