import { defineCatalogue, type Translate } from "../../catalogue.ts";
import en from "./en.ts";

export const TABLE = defineCatalogue(en, {
  ko: () => import("./ko.ts"),
  nl: () => import("./nl.ts"),
  fi: () => import("./fi.ts"),
  de: () => import("./de.ts"),
});

export type TableText = Translate<typeof en>;
