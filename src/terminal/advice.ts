// Commands that the player is told to run next. They repeat the player's own flags, without which they'd miss the files.

function shellWord(text: string): string {
  if (/^[\w./:@,-]+$/.test(text)) return text;
  return process.platform === "win32" ? `"${text}"` : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

/** `true` is a flag without a value, and one that is undefined is left out. */
export function commandLine(words: readonly string[], flags: Record<string, string | true | undefined>): string {
  const given = Object.entries(flags).flatMap(([name, value]) =>
    value === undefined ? [] : value === true ? [`--${name}`] : [`--${name}`, value],
  );
  return ["onecard", ...words, ...given].map(shellWord).join(" ");
}
