import type { ComponentProps, ReactNode } from "react";
import { cleanText, textLength, uniqueName } from "../../../table/names.ts";
import { namesInUse } from "../../../table/online/names.ts";
import type { TableView } from "../../../table/view.ts";
import { ONLINE_MESSAGES } from "../../../text/compiled/online.ts";
import { WORDS } from "../../../text/words.ts";
import { useText } from "../../state/language.ts";
import { OwnAvatarButton } from "../../avatars/AvatarButton.tsx";
import { TextField } from "../../ui/TextField.tsx";
import { useLimits } from "../../state/server.ts";

/** Says what is wrong with a name; null if nothing is. A `maxLength` would cut a Korean syllable in two. */
export function useNameCheck(): (name: string) => string | null {
  const t = useText(ONLINE_MESSAGES);
  const { nameLength } = useLimits();
  return (name) => {
    const length = textLength(cleanText(name));
    if (length === 0) return t("name.missing");
    return length > nameLength ? t("name.long", { most: nameLength }) : null;
  };
}

/** The name as the table would give it to this view's player, or to a newcomer. */
export function useNameAt(table: TableView | undefined, typed: string): string {
  return uniqueName(cleanText(typed), table ? namesInUse(table, table.me) : [], useLimits().nameLength);
}

interface NameFieldProps extends Omit<ComponentProps<typeof TextField>, "label"> {
  /** The table that the name is for. If it is taken there, the field says what it will become. */
  readonly table?: TableView;
}

export function NameField({ table, ...props }: NameFieldProps): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const name = useNameAt(table, props.value);
  return (
    <div className="with-avatar name-row">
      <OwnAvatarButton name={cleanText(props.value)} />
      <TextField
        label={t("name.label")}
        hint={name === cleanText(props.value) ? undefined : t("name.taken", { name })}
        className="name-field"
        autoComplete="nickname"
        autoCapitalize="words"
        spellCheck="false"
        enterKeyHint="go"
        {...props}
      />
    </div>
  );
}

/** In place of the field at a public table, which gives people their names. */
export function GivenName({ name = "" }: { readonly name?: string }): ReactNode {
  return (
    <div className="with-avatar">
      <OwnAvatarButton name={name} />
      <p className="soft">{useText(WORDS).refusal("public-table")}</p>
    </div>
  );
}
