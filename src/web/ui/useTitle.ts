import { useEffect } from "react";
import { APP_MESSAGES } from "../../text/compiled/app.ts";
import { useText } from "../state/language.ts";

/** Names the tab. `Page` does this for the screens it frames. */
export function useTitle(title: string | null): void {
  const game = useText(APP_MESSAGES)("name");
  useEffect(() => {
    document.title = title === null ? game : `${title} · ${game}`;
  }, [title, game]);
}
