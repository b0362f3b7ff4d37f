import { useEffect, type ReactElement } from "react";
import { EFFECT_SPECS, type Effect } from "../../engine/mechanisms/registry.ts";
import { createSignal, useSignal } from "../platform/signal.ts";
import "./cards.css";
import { FILLED_ICONS, ICON_PATHS } from "./shapes.ts";

type Power = Effect | "attack";

export function iconOf(power: Power): string {
  return power === "attack" ? "bolt" : EFFECT_SPECS[power].icon;
}

/** Picks the colour of a power's badge. */
export function toneOf(power: Power): string {
  return power === "attack" ? power : EFFECT_SPECS[power].defends ? "defence" : "effect";
}

const rarePaths = createSignal<typeof ICON_PATHS>({});

function signOf(icon: string, path: string | undefined): ReactElement {
  return <path className="power-sign" data-filled={FILLED_ICONS.includes(icon) || undefined} d={path} />;
}

/** Blank until its path has come. If that fails, the game goes on, and holding the card still tells its power. */
function RareIconPath({ icon }: { readonly icon: string }): ReactElement {
  useEffect(() => {
    if (icon in rarePaths.get()) return;
    import("./rare-icons.ts").then(({ RARE_ICON_PATHS }) => rarePaths.set(RARE_ICON_PATHS), console.warn);
  }, [icon]);
  return signOf(icon, useSignal(rarePaths)[icon]);
}

export function IconPath({ icon }: { readonly icon: string }): ReactElement {
  return icon in ICON_PATHS ? signOf(icon, ICON_PATHS[icon]) : <RareIconPath icon={icon} />;
}

/** The sign that a card's badge uses for a power, or the one with this name, in the colour of the text. */
export function PowerIcon(props: { readonly power: Power } | { readonly icon: string }): ReactElement {
  return (
    <svg className="power-icon" viewBox="-10 -10 20 20" aria-hidden="true">
      <IconPath icon={"icon" in props ? props.icon : iconOf(props.power)} />
    </svg>
  );
}
