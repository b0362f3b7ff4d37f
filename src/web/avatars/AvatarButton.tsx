import { lazy, Suspense, useState, type ReactNode } from "react";
import { HOME_MESSAGES } from "../../text/compiled/home.ts";
import { useText, withWording } from "../state/language.ts";
import { setPreferences, usePreferences } from "../state/preferences.ts";
import { Avatar } from "./Avatar.tsx";
import { Icon } from "../ui/Icon.tsx";
import "./avatar-button.css";
import type { AvatarChoice } from "./AvatarPicker.tsx";

const AvatarPicker = lazy(() => withWording(import("./AvatarPicker.tsx")));

/** A person's face, which opens the picker. */
export function AvatarButton(choice: AvatarChoice): ReactNode {
  const t = useText(HOME_MESSAGES);
  const [open, setOpen] = useState(false);
  const { name, value } = choice;
  const label = name === "" ? t("chooseAvatar") : `${t("chooseAvatar")}: ${name}`;
  return (
    <>
      <button
        type="button"
        className="avatar-button"
        aria-label={label}
        title={label}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Avatar of={{ name: name || "?", avatar: value, bot: null }} />
        <span>
          <Icon name="edit" size={12} />
        </span>
      </button>
      <Suspense>{open && <AvatarPicker {...choice} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}

/** For the device's owner, whose choice follows them to every table. */
export function OwnAvatarButton({ name }: Pick<AvatarChoice, "name">): ReactNode {
  const { avatar = null } = usePreferences();
  return <AvatarButton name={name} value={avatar} onChange={(chosen) => setPreferences({ avatar: chosen })} />;
}
