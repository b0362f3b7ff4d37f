import type { Descriptions } from "./description.ts";

export const playOn: Descriptions<{ readonly playOn: boolean }> = {
  playOn: {
    doc: "After the winner goes out, the others play for the remaining places",
    section: "end",
    group: "end",
  },
};
