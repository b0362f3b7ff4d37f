import { useLayoutEffect, useRef } from "react";

const HANGUL = /\p{Script=Hangul}/u;

/** The keyboard forgets when the focus goes to another field, and it stays up if the focus comes straight back. */
function resetKeyboard(field: HTMLInputElement): void {
  const other = Object.assign(document.createElement("input"), { className: "visually-hidden", tabIndex: -1 });
  field.after(other);
  other.focus({ preventScroll: true });
  field.focus({ preventScroll: true });
  other.remove();
}

/**
 * When the page empties a field, iOS's Korean keyboard keeps the last syllable and builds on it: 호, then ㅋ, gives 홐.
 * This clears it. Call the result after each input: that keyboard also empties the field in passing, as it composes.
 */
export function useCleanField(value: string): (field: HTMLInputElement) => void {
  const typed = useRef<{ field: HTMLInputElement; text: string } | null>(null);
  useLayoutEffect(() => {
    if (value !== "" || typed.current === null) return;
    const { field, text } = typed.current;
    typed.current = null;
    if (HANGUL.test(text) && document.activeElement === field) resetKeyboard(field);
  }, [value]);
  return (field) => {
    typed.current = { field, text: field.value };
  };
}
