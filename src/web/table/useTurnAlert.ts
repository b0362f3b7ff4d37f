import { useEffect } from "react";

const BLINK_MS = 1000;

/** While the tab is out of sight, blinks this text in its title. */
export function useTurnAlert(text: string | null): void {
  useEffect(() => {
    if (text === null) return undefined;
    const alerts = [`🔔 ${text}`, `👉 ${text}`];
    let title = document.title;
    let timer: ReturnType<typeof setInterval> | undefined;

    const blink = (): void => {
      if (!alerts.includes(document.title)) title = document.title;
      document.title = alerts.find((alert) => alert !== document.title) ?? text;
    };
    const stop = (): void => {
      clearInterval(timer);
      if (alerts.includes(document.title)) document.title = title;
    };
    const follow = (): void => {
      stop();
      if (!document.hidden) return;
      blink();
      timer = setInterval(blink, BLINK_MS);
    };

    follow();
    document.addEventListener("visibilitychange", follow);
    return () => {
      document.removeEventListener("visibilitychange", follow);
      stop();
    };
  }, [text]);
}
