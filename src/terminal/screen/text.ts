import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

const graphemes = new Intl.Segmenter();

function split(text: string): string[] {
  return Array.from(graphemes.segment(text), ({ segment }) => segment);
}

/** At most `width` columns, with an ellipsis where it was cut. Hangul takes two columns a letter. */
export function clip(text: string, width: number): string {
  if (stringWidth(text) <= width) return text;
  let kept = "";
  for (const letter of split(text)) {
    if (stringWidth(kept + letter) >= width) break;
    kept += letter;
  }
  return width > 0 ? `${kept}…` : "";
}

/** Exactly `width` columns. */
export function fit(text: string, width: number, filler = " "): string {
  const clipped = clip(text, width);
  return clipped + filler.repeat(Math.max(0, width - stringWidth(clipped)));
}

export function widest(texts: readonly string[]): number {
  return Math.max(0, ...texts.map((text) => stringWidth(text)));
}

/** The text's lines at this width; all but the first are indented by `hang` columns. */
export function wrap(text: string, width: number, hang = 0): string[] {
  if (stringWidth(text) <= width) return [text];
  return wrapAnsi(text, Math.max(2, width - hang), { hard: true })
    .split("\n")
    .map((line, index) => (index === 0 ? line : " ".repeat(hang) + line));
}

export function dropLastLetter(text: string): string {
  return split(text).slice(0, -1).join("");
}

/** As much of the text's end as fits. */
export function tail(text: string, width: number): string {
  let kept = "";
  for (const letter of split(text).reverse()) {
    if (stringWidth(letter + kept) > width) break;
    kept = letter + kept;
  }
  return kept;
}

/** Three rows of box-drawing characters each. */
const BIG_SIGNS: Readonly<Record<string, string>> = {
  "+": " ╻ ╺╋╸ ╹ ",
  "0": "┏━┓┃ ┃┗━┛",
  "1": "╺┓  ┃ ╺┻╸",
  "2": "╺━┓┏━┛┗━╸",
  "3": "╺━┓ ━┫╺━┛",
  "4": "╻ ╻┗━┫  ╹",
  "5": "┏━╸┗━┓╺━┛",
  "6": "┏━╸┣━┓┗━┛",
  "7": "╺━┓  ┃  ╹",
  "8": "┏━┓┣━┫┗━┛",
  "9": "┏━┓┗━┫╺━┛",
};

/** The pending damage, three rows high. */
export function bigDamage(damage: number): string[] {
  const signs = Array.from(`+${damage}`, (sign) => BIG_SIGNS[sign] ?? "");
  return [0, 3, 6].map((start) => signs.map((sign) => sign.slice(start, start + 3)).join(""));
}
