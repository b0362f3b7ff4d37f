// Apart from the rest, so that the command line can show these without loading the bots.
export const DEFAULT_GAMES = 1000;
export const MAX_GAMES = 1_000_000_000;
export const DEFAULT_SEED = "1";
