import type { ReactNode } from "react";
import { isInPlay, seatedIn } from "../../../presenter/company.ts";
import type { PlayerView, TableView } from "../../../table/view.ts";
import { ONLINE_MESSAGES } from "../../../text/compiled/online.ts";
import { WORDS } from "../../../text/words.ts";
import { useText } from "../../state/language.ts";
import { usePreferences } from "../../state/preferences.ts";
import { Avatar } from "../../avatars/Avatar.tsx";
import { classes } from "../../ui/classes.ts";
import { Icon, type IconName } from "../../ui/Icon.tsx";
import { Name } from "../../ui/Name.tsx";
import { MORE_ICONS } from "../../ui/more-icons.ts";
import type { Spot } from "./Ring.tsx";

interface ChairProps {
  readonly face: ReactNode;
  readonly name?: string;
  readonly names?: readonly string[];
  readonly note?: string;
  readonly label?: string;
  readonly className?: string;
  readonly onClick?: () => void;
}

/** A seat at a `Ring`. */
function Chair({ face, name, names = [], note, label, className, onClick }: ChairProps): ReactNode {
  const content = (
    <>
      <span className="chair-face disc">{face}</span>
      {name && <Name className="chair-name one-line" name={name} names={names} />}{" "}
      {note && <span className="chair-note one-line">{note}</span>}
    </>
  );
  return onClick ? (
    <button type="button" className={classes("chair", className)} aria-label={label} onClick={onClick}>
      {content}
    </button>
  ) : (
    <div className={classes("chair", className)}>{content}</div>
  );
}

export function FreeChair({ icon, ...chair }: { icon: IconName } & Pick<ChairProps, "name" | "onClick">): ReactNode {
  return <Chair className="chair-free" face={<Icon name={icon} size={24} />} {...chair} />;
}

/** The seat of someone who is still typing their name. */
export function OwnChair({ name }: { readonly name: string }): ReactNode {
  const you = useText(ONLINE_MESSAGES)("you");
  const { avatar } = usePreferences();
  if (name === "" && !avatar) return <FreeChair icon={MORE_ICONS.person} name={you} />;
  return <Chair className="chair-own" face={<Avatar of={{ name, avatar, bot: null }} />} name={name || you} />;
}

/** What there is to know of a player, the most pressing first. */
export function usePlayerLabels(): (view: TableView, player: PlayerView) => string[] {
  const t = useText(ONLINE_MESSAGES);
  const words = useText(WORDS);
  return (view, { id, bot, present, away, wins, points }) =>
    [
      !present && t(away && isInPlay(view, id) ? "botPlays" : "away"),
      id === view.host && t("host"),
      id === view.me && t("you"),
      bot !== null && words.level(bot),
      view.counting === "wins" ? wins > 0 && t("wins", { count: wins }) : t("points", { count: points }),
    ].filter((fact) => fact !== false);
}

interface PlayerChairProps {
  readonly view: TableView;
  readonly player: PlayerView;
  readonly onClick?: () => void;
}

export function PlayerChair({ view, player, onClick }: PlayerChairProps): ReactNode {
  const labels = usePlayerLabels()(view, player);
  const face = (
    <>
      <Avatar of={player} />
      {player.id === view.host && (
        <span className="chair-crown disc">
          <Icon name={MORE_ICONS.crown} size={14} />
        </span>
      )}
    </>
  );
  return (
    <Chair
      className={classes(player.id === view.me && "chair-own", !player.present && "chair-away")}
      face={face}
      name={player.name}
      names={view.players.map(({ name }) => name)}
      note={labels[0]}
      label={[player.name, ...labels].join(", ")}
      onClick={onClick}
    />
  );
}

/** Everyone who has a seat, only to be looked at. */
export function chairsOf(view: TableView): Spot[] {
  return seatedIn(view).map((player) => ({ key: player.id, content: <PlayerChair view={view} player={player} /> }));
}
