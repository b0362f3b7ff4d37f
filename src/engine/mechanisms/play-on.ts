import { FLAG, type Mechanism } from "./mechanism.ts";

export const playOn: Mechanism<{ readonly playOn: boolean }> = {
  options: {
    playOn: { values: FLAG, default: false },
  },
  compile(compiled, rules) {
    compiled.endsWhenOut = !rules.playOn;
  },
};
