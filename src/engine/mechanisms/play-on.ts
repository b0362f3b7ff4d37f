import { FLAG, type Mechanism } from "./mechanism.ts";

export const playOn: Mechanism<{ readonly playOn: boolean }> = {
  options: {
    playOn: {
      values: FLAG,
      default: false,
      doc: "After the winner goes out, the others play for the remaining places",
      section: "end",
      group: "end",
    },
  },
  compile(compiled, rules) {
    compiled.endsWhenOut = !rules.playOn;
  },
};
