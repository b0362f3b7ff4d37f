/** A `ref` that gives its element the focus on arrival. The attribute `autofocus` does so only once in a document's life. */
export function autoFocus(element: HTMLElement | null): void {
  element?.focus();
}
