/** In a square of 40. With a width the path is drawn as a line, and otherwise filled. */
export type Shape = readonly [path: string, colour: string, width?: number];

/** What lies under the face that all characters share: eyes at a height of 22, and a mouth at 27. */
export interface Look {
  readonly sky: string;
  /** From back to front. A `pair` is drawn on the left, and again in mirror image. */
  readonly shapes: readonly (Shape | { readonly pair: Shape })[];
  /** How much lower the mouth is, to make room for a snout or a bill. */
  readonly mouthDrop?: number;
}

export const INK = "#2a2233";
