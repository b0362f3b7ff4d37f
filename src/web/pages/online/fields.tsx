import type { ComponentProps, ReactNode } from "react";
import { ONLINE_MESSAGES } from "../../../text/compiled/online.ts";
import { createSignal, useSignal } from "../../platform/signal.ts";
import { useText } from "../../state/language.ts";
import { useServerInfo } from "../../state/server.ts";
import { TextField } from "../../ui/TextField.tsx";

/** The field for a short code, which takes a pasted link as well. */
export function CodeField(props: ComponentProps<typeof TextField>): ReactNode {
  const typing = { lang: "en", autoCapitalize: "characters", autoCorrect: "off", spellCheck: "false" } as const;
  return <TextField placeholder="ABC-234" enterKeyHint="go" {...typing} {...props} />;
}

/** The server's, as typed or as `onecard serve --share` gave it. It is kept until the page closes, and never stored. */
export const serverPassword = createSignal("");

/** It shows only where the server asks for a password. */
export function PasswordField(props: Partial<ComponentProps<typeof TextField>>): ReactNode {
  const field = { label: useText(ONLINE_MESSAGES)("password"), value: useSignal(serverPassword) };
  return useServerInfo()?.password && <TextField type="password" {...field} onChange={serverPassword.set} {...props} />;
}
