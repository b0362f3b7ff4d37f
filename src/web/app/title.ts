import { useEffect } from "react";
import { APP } from "../../text/catalogues/app/index.ts";
import { useText } from "./language.ts";

/** Names the tab. `Page` does this for the screens it frames. */
export function useTitle(title: string | null): void {
  const game = useText(APP)("name");
  useEffect(() => {
    document.title = title === null ? game : `${title} · ${game}`;
  }, [title, game]);
}
