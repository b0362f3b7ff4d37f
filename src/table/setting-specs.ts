// The one declaration of a match's settings. It imports nothing, because the command line reads it at every start.

export type SettingValue = number | string | boolean;

export type SettingSpec = {
  readonly default: SettingValue;
  /** For the API's description. */
  readonly description: string;
  /** Its name after the terminal's `set`. */
  readonly command: string;
  /** Changing it would change a round or match under its players' hands. */
  readonly fixedInRound?: boolean;
  /** The setting is chosen on the web's first screen, and kept there for the next game. */
  readonly inSetup?: boolean;
  /** The values that the web offers, where that is not all of them. */
  readonly offered?: readonly number[];
  /** The setting is about the call, so rules without one have no use for it. */
  readonly ofCall?: boolean;
  /** The setting counts only while other settings have these values. */
  readonly needs?: Readonly<Record<string, SettingValue>>;
} & ({ readonly range: readonly [min: number, max: number] } | { readonly choices: readonly SettingValue[] });

/** Every setting besides the rules. Its words are the messages `setting.<name>`. */
export const SETTING_SPECS = {
  turnSeconds: {
    range: [0, 600],
    default: 0,
    description: "The turn clock; 0 is off.",
    command: "clock",
    offered: [0, 10, 20, 30, 60],
  },
  firstTo: {
    range: [1, 99],
    default: 3,
    description: "A match goes to the first with so many wins.",
    command: "first-to",
    fixedInRound: true,
    inSetup: true,
  },
  // `window`: call with the card, or within `callSeconds`. `race`: a play's `!` is dropped, and there is no window.
  callStyle: {
    choices: ["window", "race"],
    default: "window",
    description: "Whether a missed call has a window, or is raced for.",
    command: "call",
    fixedInRound: true,
    inSetup: true,
    ofCall: true,
  },
  callSeconds: {
    range: [1, 5],
    default: 1,
    description: "The call window.",
    command: "call-seconds",
    fixedInRound: true,
    inSetup: true,
    ofCall: true,
    needs: { callStyle: "window" },
  },
  paceMs: {
    range: [0, 10_000],
    default: 1100,
    description: "How long a bot takes over a move.",
    command: "pace",
    offered: [2200, 1100, 600, 200],
  },
  allowHelper: {
    choices: [true, false],
    default: true,
    description: "Whether players may turn on helper mode.",
    command: "helper",
  },
} as const satisfies Record<string, SettingSpec>;

type Specs = typeof SETTING_SPECS;
export type SettingName = keyof Specs;
export type MatchSettings = {
  readonly [Name in SettingName]: Specs[Name] extends { choices: readonly (infer Choice)[] } ? Choice : number;
};
export type SetupSettings = {
  readonly [Name in SettingName as Specs[Name] extends { inSetup: true } ? Name : never]: MatchSettings[Name];
};

export const SETTINGS = Object.entries(SETTING_SPECS) as readonly (readonly [SettingName, SettingSpec])[];
export const FIXED_IN_ROUND = SETTINGS.flatMap(([name, { fixedInRound }]) => (fixedInRound ? [name] : []));
