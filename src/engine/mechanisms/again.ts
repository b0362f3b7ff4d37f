import { keepTurn } from "../core/actions.ts";
import type { Mechanism } from "./mechanism.ts";

export const again: Mechanism<unknown, "again"> = {
  effects: {
    again: {
      doc: ["", "the same seat, once however many were played; the next if it went out"],
      icon: "loop",
      sign: "↻",
      power: () => ({ next: keepTurn }),
    },
  },
};
