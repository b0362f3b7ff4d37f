import { lazy, memo, Suspense, type ReactElement } from "react";
import type { SeatInfo } from "../../presenter/occupants.ts";
import { knownAvatar } from "../../table/avatars.ts";
import { BOT_NAMES } from "../../table/names.ts";
import { ErrorBoundary } from "../ui/ErrorBoundary.tsx";
import { BOTS } from "./bots.ts";
import { Character, type Mood } from "./Character.tsx";
import "./avatar.css";

const Animal = lazy(() => import("./Animal.tsx"));

const PEOPLE = ["#b0365b", "#2b62b8", "#7546b8", "#a8500f", "#0f7480", "#59661a", "#9b3596", "#46566e"];

function pick<Item>(items: readonly Item[], name: string): Item {
  const hash = Array.from(name).reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 9973, 0);
  return items[hash % items.length] as Item;
}

/** The first thing a reader takes for one letter, be it an emoji of several code points, and the digit of "Player 2". */
function initial(name: string): string {
  // A segmenter takes long to start on a slow phone, and a plain letter needs none.
  const first =
    /^[A-Za-z가-힣](?![\p{M}\u1100-\u11ff])/u.exec(name)?.[0] ??
    new Intl.Segmenter().segment(name).containing(0)?.segment;
  return (first ?? "").toLocaleUpperCase() + (/ (\d)$/.exec(name)?.[1] ?? "");
}

const Initial = memo(function Initial({ name }: { readonly name: string }): ReactElement {
  return (
    <svg className="avatar" style={{ background: pick(PEOPLE, name) }} viewBox="0 0 40 40" aria-hidden="true">
      <text x="20" y="27">
        {initial(name)}
      </text>
    </svg>
  );
});

interface Props {
  /** Where `bot` is unknown, as in a replay, a bot is told by its name. */
  readonly of: Pick<SeatInfo, "name" | "avatar" | "bot">;
  readonly mood?: Mood;
}

/** A person's animal or initial, or a bot's face, as wide as its parent. It is only a picture. */
export function Avatar({ of: { name, avatar, bot }, mood = "calm" }: Props): ReactElement {
  const animal = knownAvatar(avatar);
  const letter = <Initial name={name} />;
  if (animal) {
    return (
      <ErrorBoundary Fallback={() => letter}>
        <Suspense fallback={letter}>
          <Animal id={animal} mood={mood} />
        </Suspense>
      </ErrorBoundary>
    );
  }
  const own = BOT_NAMES.find((known) => known === name);
  const isBot = bot === undefined ? own !== undefined : bot !== null;
  return isBot ? <Character look={BOTS[own ?? pick(BOT_NAMES, name)]} mood={mood} /> : letter;
}
