/** "ein Bube" → "einen Buben" */
export function accusative(cards: string): string {
  return cards
    .replace(/\bder (\w+) Joker/g, "den $1n Joker")
    .replace(/\bein Bube/g, "einen Buben")
    .replace(/\bein (König|Joker)/g, "einen $1");
}

/** "ein Bube" → "einem Buben" */
export function dative(cards: string): string {
  return cards
    .replace(/\bder (\w+) Joker/g, "dem $1n Joker")
    .replace(/\bein Bube/g, "einem Buben")
    .replace(/\bein /g, "einem ")
    .replace(/\b(eine|diese) /g, "$1r ");
}
