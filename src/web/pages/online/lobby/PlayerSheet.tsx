import { useState, type ReactNode } from "react";
import { playerIn } from "../../../../presenter/people.ts";
import { canSit, isInPlay, mayRemove, offersHand } from "../../../../presenter/company.ts";
import { botName, cleanText } from "../../../../table/names.ts";
import type { PlayerId } from "../../../../table/state.ts";
import type { PlayerView } from "../../../../table/view.ts";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { WORDS } from "../../../../text/words.ts";
import { useText } from "../../../state/language.ts";
import { setPreferences } from "../../../state/preferences.ts";
import { OFFERED_LEVELS } from "../../../state/setup.ts";
import { Avatar } from "../../../avatars/Avatar.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { MORE_ICONS } from "../../../ui/more-icons.ts";
import { useConfirm } from "../../../ui/useConfirm.tsx";
import { usePlayerLabels } from "../Chair.tsx";
import { MuteSwitch } from "../chat/mute.tsx";
import { useJoinedTable } from "../joined/context.ts";
import { useCloseUnless } from "../joined/Questions.tsx";
import { GivenName, NameField, useNameCheck } from "../NameField.tsx";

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
            <Avatar of={{ name, bot: level }} mood={MOODS[level]} />
            <span className="bot-stars" data-stars={"★".repeat(index + 1)} aria-hidden="true" />
            {words.level(level)}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

export function Rename(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { view, me, ask, close } = useJoinedTable();
  const [name, setName] = useState(me.name);
  const problem = useNameCheck()(name);
  const save = (): void => {
    if (problem !== null) return;
    setPreferences({ name: cleanText(name) });
    void ask({ type: "rename", name });
    close();
  };
  if (view.isPublic) {
    return (
      <Dialog title={me.name} onClose={close}>
        <GivenName name={me.name} />
      </Dialog>
    );
  }
  const footer = (
    <Button variant="primary" aria-disabled={problem !== null} onClick={save}>
      {t("save")}
    </Button>
  );
  return (
    <Dialog title={t("rename")} footer={footer} onClose={close}>
      <NameField table={view} data-autofocus value={name} error={problem} onChange={setName} onEnter={save} />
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
      <Button icon="edit" onClick={() => open(<Rename />)}>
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
  const isPerson = player.bot === null;
  const playing = isInPlay(view, player.id);
  const remove = (): void => {
    void ask({ type: "remove", player: player.id });
    close();
  };
  const title = t("remove.title", { name: player.name });
  const text = [isPerson && t("remove.text"), playing && t("remove.playing")].filter(Boolean).join(" ");
  const [askToRemove, question] = useConfirm({ title, action: t("remove.action"), text, danger: true }, remove);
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
        <Button icon="close" className="warns" onClick={isPerson || playing ? askToRemove : remove}>
          {t("remove.action")}
        </Button>
      )}
      {question}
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
      <div className="player-sheet stack stack-tight">
        <Avatar of={player} />
        <p className="soft">{labelsOf(view, player).join(" · ")}</p>
        {player === me ? <OwnActions /> : <OtherActions player={player} />}
      </div>
    </Dialog>
  );
}
