/** "musta jokeri" → "mustan jokerin" */
export function genitive(cards: string): string {
  return cards
    .replace(/(ässä|seiska|kasi|ysi|jätkä|jokeri|musta)/g, "$1n")
    .replace(/nen\b/g, "sen")
    .replaceAll("kymppi", "kympin")
    .replaceAll("kuningatar", "kuningattaren")
    .replaceAll("kuningas", "kuninkaan");
}
