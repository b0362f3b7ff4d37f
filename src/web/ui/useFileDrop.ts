import { useEffect, useEffectEvent, useState } from "react";

/** Takes a file dropped anywhere on the page. Returns whether one is being held over it. */
export function useFileDrop(onFile: (file: File) => void): boolean {
  const [held, setHeld] = useState(false);
  const take = useEffectEvent(onFile);
  useEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // Otherwise the browser would leave the page to show the file.
      event.preventDefault();
      setHeld(event.type === "dragover");
      const file = event.type === "drop" ? event.dataTransfer.files[0] : undefined;
      if (file) take(file);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag, listening);
    return () => listening.abort();
  }, []);
  return held;
}
