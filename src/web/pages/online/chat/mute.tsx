// Muting is local to this device: nobody else learns of it.
import type { ReactNode } from "react";
import { heardChat } from "../../../../presenter/news.ts";
import { peopleIn } from "../../../../presenter/company.ts";
import type { ChatLine } from "../../../../table/state.ts";
import type { PlayerView } from "../../../../table/view.ts";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { useText } from "../../../state/language.ts";
import { Switch } from "../../../ui/Switch.tsx";
import { useJoinedTable, type Membership } from "../joined/context.ts";
import { changeNotes, useNotes } from "../../../state/table-notes.ts";

export function useHeardLines({ table, view }: Membership): ChatLine[] {
  const { muted, allMuted } = useNotes(table);
  return heardChat(view, (player) => allMuted || muted.includes(player));
}

export function MuteSwitch({ player: { id, name } }: { readonly player: PlayerView }): ReactNode {
  const { table } = useJoinedTable();
  const { muted, allMuted } = useNotes(table);
  return (
    <Switch
      label={useText(ONLINE_MESSAGES)("mute.one", { name })}
      checked={allMuted || muted.includes(id)}
      disabled={allMuted}
      onChange={(mute) => changeNotes(table, { muted: mute ? [...muted, id] : muted.filter((other) => other !== id) })}
    />
  );
}

export function MuteSwitches(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { table, view, me } = useJoinedTable();
  return (
    <div className="chat-mutes">
      <Switch
        label={t("mute.all")}
        hint={t("mute.help")}
        checked={useNotes(table).allMuted}
        onChange={(allMuted) => changeNotes(table, { allMuted })}
      />
      {peopleIn(view).map((person) => person !== me && <MuteSwitch key={person.id} player={person} />)}
    </div>
  );
}
