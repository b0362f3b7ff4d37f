/** The screen paints its own felt, so these read the same in a light and in a dark terminal, down to 16 colours. */
export const COLOURS = {
  felt: "#0f4530",
  bar: "#082a1d",
  text: "#f4f1e6",
  quiet: "#9cc3ae",
  accent: "#ffd75f",
  alarm: "#ff9d8f",
  face: "#fffdf5",
  dullFace: "#a9b5ad",
  picked: "#ffe9a0",
  back: "#27408b",
  backPattern: "#c9d6ff",
  red: "#b31418",
  black: "#161616",
} as const;

export interface Size {
  readonly columns: number;
  readonly rows: number;
}
