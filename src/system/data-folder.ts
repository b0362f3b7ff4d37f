import envPaths from "env-paths";

/** The user's data folder, as their system defines it. */
export function defaultDataFolder(): string {
  return envPaths("onecard", { suffix: "" }).data;
}
