import type { Key } from "ink";

/** A named key, or one typed character. */
export type Press = string;

const NAMED: readonly (readonly [keyof Key, Press])[] = [
  ["leftArrow", "left"],
  ["rightArrow", "right"],
  ["upArrow", "up"],
  ["downArrow", "down"],
  ["pageUp", "page-up"],
  ["pageDown", "page-down"],
  ["home", "home"],
  ["end", "end"],
  ["return", "enter"],
  ["escape", "escape"],
  ["backspace", "backspace"],
  ["delete", "backspace"],
];

const CONTROL_CHARACTERS: Readonly<Record<string, Press>> = {
  "\r": "enter",
  "\n": "enter",
  "\t": "tab",
  "\b": "backspace",
  "\x7f": "backspace",
  "\x03": "ctrl-c",
};

/** Ink hands over quick typing and pasted text as one string, with its Enters inside. */
export function pressesOf(input: string, key: Key): Press[] {
  if (key.tab) return [key.shift ? "back-tab" : "tab"];
  const named = NAMED.find(([flag]) => key[flag] === true);
  if (named) return [named[1]];
  if (key.ctrl) return [`ctrl-${input}`];
  if (key.meta) return [];
  return Array.from(input.replaceAll("\r\n", "\r")).flatMap(
    (character) => CONTROL_CHARACTERS[character] ?? (/\p{Cc}|\p{Bidi_Control}/u.test(character) ? [] : character),
  );
}

export function isCharacter(press: Press): boolean {
  return Array.from(press).length === 1;
}

const HANGUL_KEYS = "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ";
const LATIN_KEYS = "qwertyuiopasdfghjklzxcvbnm";

/** Shortcuts work with Caps Lock on, and with a Korean keyboard left in Hangul. */
export function shortcutOf(press: Press): Press {
  return LATIN_KEYS[HANGUL_KEYS.indexOf(press)] ?? press.toLowerCase();
}
