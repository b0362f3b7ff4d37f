import { useEffect, useId, type ReactNode } from "react";
import { APP_MESSAGES } from "../../text/compiled/app.ts";
import { useText } from "../state/language.ts";
import { createSignal, useSignal } from "../platform/signal.ts";
import { Button, IconButton } from "./Button.tsx";
import { Icon } from "./Icon.tsx";
import { dismissToast, toasts } from "../platform/toast.ts";
import "./Toasts.css";

/** A modal dialog makes the rest of the page inert, so each has an outlet, and the newest one shows the toasts. */
const dialogOutlets = createSignal<readonly string[]>([]);

export function Toasts({ page = false }: { readonly page?: boolean }): ReactNode {
  const t = useText(APP_MESSAGES);
  const outlet = useId();
  const shown = useSignal(toasts);
  const top = useSignal(dialogOutlets).at(-1);
  useEffect(() => {
    if (page) return undefined;
    dialogOutlets.set([...dialogOutlets.get(), outlet]);
    return () => dialogOutlets.set(dialogOutlets.get().filter((other) => other !== outlet));
  }, [outlet, page]);

  return (
    <div className="toasts" aria-live="polite">
      {top === (page ? undefined : outlet) &&
        shown.map(({ id, text, problem, action }) => (
          <div key={id} className="toast paper" data-covers>
            {problem && <Icon name="warning" />}
            <div className="toast-body">
              <p>{text}</p>
              {action && (
                <Button
                  onClick={() => {
                    dismissToast(id);
                    action.run();
                  }}
                >
                  {action.label}
                </Button>
              )}
            </div>
            {(problem ?? action) && <IconButton icon="close" label={t("dismiss")} onClick={() => dismissToast(id)} />}
          </div>
        ))}
    </div>
  );
}
