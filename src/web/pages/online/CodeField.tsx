import type { ComponentProps, ReactNode } from "react";
import { TextField } from "../../ui/TextField.tsx";

/** The field for a short code, which takes a pasted link as well. */
export function CodeField(props: ComponentProps<typeof TextField>): ReactNode {
  const typing = { lang: "en", autoCapitalize: "characters", autoCorrect: "off", spellCheck: "false" } as const;
  return <TextField placeholder="ABC-234" enterKeyHint="go" {...typing} {...props} />;
}
