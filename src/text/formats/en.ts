/** "the 8♥" → "an 8♥" */
export function indefinite(card: string): string {
  return card.replace(/^the (?=[8A])/, "an ").replace(/^the /, "a ");
}
