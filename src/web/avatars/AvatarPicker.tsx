import { useState, type ReactNode } from "react";
import { AVATARS, type AvatarId } from "../../table/avatars.ts";
import { AVATARS_MESSAGES } from "../../text/compiled/avatars.ts";
import { HOME_MESSAGES } from "../../text/compiled/home.ts";
import { useText } from "../state/language.ts";
import { Avatar } from "./Avatar.tsx";
import { Button } from "../ui/Button.tsx";
import { Choice } from "../ui/Choice.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import "./avatar-picker.css";

export interface AvatarChoice {
  /** Whose avatar it is; empty if they have no name yet. */
  readonly name: string;
  readonly value: AvatarId | null;
  readonly onChange: (avatar: AvatarId | null) => void;
}

interface Props extends AvatarChoice {
  readonly onClose: () => void;
}

/** The choice counts on Done, so that a table doesn't hear of every animal that an arrow key passes. */
export default function AvatarPicker({ name, value, onChange, onClose }: Props): ReactNode {
  const t = useText(AVATARS_MESSAGES);
  const home = useText(HOME_MESSAGES);
  const [chosen, setChosen] = useState(value);
  const keep = (): void => {
    if (chosen !== value) onChange(chosen);
    onClose();
  };
  const options = [...AVATARS, null].map((avatar) => {
    const face = <Avatar of={{ name: name || "?", avatar, bot: null }} mood={avatar === chosen ? "glad" : "calm"} />;
    return { value: avatar ?? ("" as const), label: t(avatar ?? "initial"), picture: face };
  });
  const done = (
    <Button variant="primary" onClick={keep}>
      {home("done")}
    </Button>
  );
  return (
    <Dialog title={home("chooseAvatar")} footer={done} onClose={onClose}>
      <Choice
        label={home("avatar")}
        hideLabel
        className="avatar-picker"
        value={chosen ?? ""}
        options={options}
        onChange={(avatar) => setChosen(avatar || null)}
      />
    </Dialog>
  );
}
