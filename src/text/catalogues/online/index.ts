import { defineCatalogue } from "../../catalogue.ts";
import en from "./en.ts";

export const ONLINE = defineCatalogue(en, {
  ko: () => import("./ko.ts"),
  nl: () => import("./nl.ts"),
  fi: () => import("./fi.ts"),
  de: () => import("./de.ts"),
});
