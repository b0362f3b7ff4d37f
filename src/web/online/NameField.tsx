import type { ComponentProps, ReactNode } from "react";
import { cleanText, textLength } from "../../table/names.ts";
import { ONLINE_MESSAGES } from "../../text/compiled/online.ts";
import { useText } from "../app/language.ts";
import { TextField } from "../ui/TextField.tsx";
import { useLimits } from "./server.ts";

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

export function NameField(props: Omit<ComponentProps<typeof TextField>, "label">): ReactNode {
  return (
    <TextField
      label={useText(ONLINE_MESSAGES)("name.label")}
      className="name-field"
      autoComplete="nickname"
      autoCapitalize="words"
      spellCheck={false}
      enterKeyHint="go"
      {...props}
    />
  );
}
