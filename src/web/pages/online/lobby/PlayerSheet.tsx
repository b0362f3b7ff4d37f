import { useState, type ReactNode } from "react";
import { playerIn } from "../../../../presenter/people.ts";
import { canSit, isInPlay, mayRemove, offersHand } from "../../../../presenter/company.ts";
import { botName } from "../../../../table/names.ts";
import { type PlayerId } from "../../../../table/state.ts";
import type { PlayerView } from "../../../../table/view.ts";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { WORDS } from "../../../../text/words.ts";
import { useText } from "../../../state/language.ts";
import { OFFERED_LEVELS } from "../../../state/setup.ts";
import { Avatar } from "../../../avatars/Avatar.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Confirm, Dialog } from "../../../ui/Dialog.tsx";
import { MORE_ICONS } from "../../../ui/more-icons.ts";
import { usePlayerLabels } from "../Chair.tsx";
import { MuteSwitch } from "../chat/mute.tsx";
import { useJoinedTable } from "../joined/context.ts";
import { useCloseUnless } from "../joined/Questions.tsx";

const MOODS = { easy: "worried", normal: "calm", hard: "calm", expert: "glad" } as const;

export function AddBot(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const words = useText(WORDS);
  const { view, ask, close } = useJoinedTable();
  const name = botName(view.players.map((player) => player.name));
  return (
    <Dialog title={t("bot.title")} onClose={close}>
      <div className="bot-levels">
        {OFFERED_LEVELS.map((level, index) => (
          <Button
            key={level}
            data-autofocus={level === "normal" || undefined}
            onClick={() => {
              void ask({ type: "add-bot", level });
              close();
            }}
          >
            <span className="bot-face">
              <Avatar of={{ name, bot: level }} mood={MOODS[level]} />
            </span>
            <span className="bot-stars" data-stars={"★".repeat(index + 1)} aria-hidden="true" />
            {words.level(level)}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

function OwnActions(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { view, me, ask, open, close } = useJoinedTable();
  const seated = view.seating.includes(me.id);
  const later = view.status === "playing";
  const changeSeat = (): void => {
    void ask({ type: seated ? "stand" : "sit" });
    close();
  };
  return (
    <>
      <Button icon="edit" onClick={() => open({ type: "rename" })}>
        {t("rename")}
      </Button>
      {(seated || canSit(view)) && (
        <Button icon={seated ? MORE_ICONS.eye : "cards"} onClick={changeSeat}>
          {t(seated ? (later ? "standNext" : "stand") : later && !offersHand(view) ? "sitNext" : "sit")}
        </Button>
      )}
    </>
  );
}

function OtherActions({ player }: { readonly player: PlayerView }): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { view, me, ask, close } = useJoinedTable();
  const [confirming, setConfirming] = useState(false);
  const isPerson = player.bot === null;
  const playing = isInPlay(view, player.id);
  const remove = (): void => {
    void ask({ type: "remove", player: player.id });
    close();
  };
  const claim = (): void => {
    // The asker gives up their own seat first, so as not to be dealt in twice.
    void ask({ type: "stand" });
    void ask({ type: "claim", name: player.name });
    close();
  };
  return (
    <>
      {isPerson && <MuteSwitch player={player} />}
      {isPerson && !player.present && !isInPlay(view, me.id) && (
        <Button icon={MORE_ICONS.person} onClick={claim}>
          {t("claim.ask")}
        </Button>
      )}
      {mayRemove(view, player.id) && (
        <Button icon="close" className="warns" onClick={isPerson || playing ? () => setConfirming(true) : remove}>
          {t("remove.action")}
        </Button>
      )}
      <Confirm
        danger
        open={confirming}
        title={t("remove.title", { name: player.name })}
        action={t("remove.action")}
        onConfirm={remove}
        onClose={() => setConfirming(false)}
      >
        {[isPerson && t("remove.text"), playing && t("remove.playing")].filter(Boolean).join(" ")}
      </Confirm>
    </>
  );
}

/** What can be done about one player. */
export function PlayerSheet({ id }: { readonly id: PlayerId }): ReactNode {
  const labelsOf = usePlayerLabels();
  const { view, me, close } = useJoinedTable();
  const player = playerIn(view, id);
  const gone = player === undefined || player.left;
  useCloseUnless(!gone);
  if (gone) return null;
  return (
    <Dialog title={player.name} onClose={close}>
      <div className="player-sheet">
        <span className="player-sheet-face">
          <Avatar of={player} />
        </span>
        <p className="soft">{labelsOf(view, player).join(" · ")}</p>
        {player === me ? <OwnActions /> : <OtherActions player={player} />}
      </div>
    </Dialog>
  );
}
