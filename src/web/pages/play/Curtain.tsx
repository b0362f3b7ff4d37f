import type { ReactNode } from "react";
import type { PlayerView } from "../../../table/view.ts";
import { LOCAL_MESSAGES } from "../../../text/compiled/local.ts";
import { useText } from "../../state/language.ts";
import { Avatar } from "../../avatars/Avatar.tsx";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import "./Curtain.css";
import { Slider } from "./Slider.tsx";

interface CurtainProps {
  readonly person: PlayerView;
  readonly onLift: () => void;
  readonly onMenu: () => void;
  readonly children: ReactNode;
}

/** Between two people's turns. The table behind it shows no hand. */
export function Curtain({ person, onLift, onMenu, children }: CurtainProps): ReactNode {
  const t = useText(LOCAL_MESSAGES);
  return (
    <Dialog title={t("passTo", { name: person.name })} className="curtain">
      <Avatar of={person} />
      <p className="soft">
        {t("noPeeking")} <span className="curtain-keys">{t("slideByKeys")}</span>
      </p>
      <Slider text={t("slide")} label={t("showCards", { name: person.name })} onSlide={onLift} />
      <div className="curtain-buttons">
        {children}
        <IconButton icon="menu" variant="plain" label={t("menu")} onClick={onMenu} />
      </div>
    </Dialog>
  );
}

/** For a holder who has cards to look at before the curtain comes down. */
export function HandOver({ name, onHide }: { readonly name: string; readonly onHide: () => void }): ReactNode {
  const t = useText(LOCAL_MESSAGES);
  return (
    <div className="table-question paper">
      <p>
        <b>{t("nextIs", { name })}</b>
      </p>
      <Button variant="primary" icon="hide" aria-keyshortcuts="V" onClick={onHide}>
        {t("hideCards")}
      </Button>
    </div>
  );
}
