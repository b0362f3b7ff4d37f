import { normalise } from "../../engine/unicode.ts";

/** Each Korean particle's form after a final consonant, and after a vowel. */
export const PARTICLES = [
  ["이", "가"],
  ["을", "를"],
  ["은", "는"],
  ["과", "와"],
  ["으로", "로"],
  ["이나", "나"],
  ["이에요", "예요"],
  ["이라고", "라고"],
] as const;

type Ending = "vowel" | "consonant" | "ㄹ";

const FIRST_SYLLABLE = 0xac00;
/** Only so many of a word's last characters are read. */
const WORD_END = 64;
const FINALS = 28;
const FINAL_L = 8;

/** How the end of a word sounds when read in Korean; the first pattern that matches decides. */
const ENDINGS: readonly (readonly [RegExp, Ending])[] = [
  // 하트, 스페이드, 다이아, 클로버, 퍼센트
  [/[♠♥♦♣%]$/, "vowel"],
  [/[178]$/, "ㄹ"],
  [/[036]$/, "consonant"],
  [/[2459]$/, "vowel"],
  // A lone letter or a few capitals are spelled out: 엘, 엠, 케이.
  [/(?:^|[^A-Za-z])(?:[A-Z]{0,2}[LR]|[lr])$/, "ㄹ"],
  [/(?:^|[^A-Za-z])(?:[A-Z]{0,2}[A-KO-Z]|[kpt])$/, "vowel"],
  [/(?:l|[aeioubcdgkpt]le|elle)$/i, "ㄹ"],
  [/(?:[mn]|ng|[aeiou]ne)$/i, "consonant"],
  // After a short vowel these close the syllable (잭, 밥); otherwise they get a vowel of their own (마크, 요스트).
  [/(?:(?:^|[^aeiou])[aeiou](?:ck|tt|[bckpt])|(?:oo|eo|eu)k)$/i, "consonant"],
  [/[a-z]$/i, "vowel"],
  [/[んン]$/, "consonant"],
  [/[\p{Script=Hiragana}\p{Script=Katakana}]$/u, "vowel"],
  [/ㄹ$/, "ㄹ"],
  [/[ㄱ-ㅎ]$/, "consonant"],
  [/[ㅏ-ㅣ]$/, "vowel"],
];

/** Null where the reading is unknown, as with an emoji or Chinese characters. */
function endingOf(word: string): Ending | null {
  const spoken = normalise(word.slice(-WORD_END), "NFD")
    .replace(/\p{M}/gu, "")
    .normalize("NFC")
    .replace(/[^\p{L}\p{N}♠♥♦♣%]+$/u, "");
  if (/[가-힣]$/.test(spoken)) {
    const final = (spoken.charCodeAt(spoken.length - 1) - FIRST_SYLLABLE) % FINALS;
    return final === 0 ? "vowel" : final === FINAL_L ? "ㄹ" : "consonant";
  }
  return ENDINGS.find(([pattern]) => pattern.test(spoken))?.[1] ?? null;
}

/** `{name, particle, 이}`: the value, and the form of the particle that its last sound calls for. */
export function particle(value: string | number, _language: string, form: string): string {
  const forms = PARTICLES.find((pair) => pair.some((one) => one === form));
  if (forms === undefined) throw new Error(`Unknown particle: ${form}`);
  const [afterConsonant, afterVowel] = forms;
  const word = String(value);
  const ending = endingOf(word);
  if (ending === null) {
    return afterConsonant.endsWith(afterVowel)
      ? `${word}(${afterConsonant.charAt(0)})${afterVowel}`
      : `${word}${afterConsonant}(${afterVowel})`;
  }
  const open = ending === "vowel" || (ending === "ㄹ" && afterVowel === "로");
  return word + (open ? afterVowel : afterConsonant);
}
