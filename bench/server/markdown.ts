export function whole(number) {
  return Math.round(number).toLocaleString("en");
}

/** Prints rows, the first of them the heading, as a Markdown table. */
export function printTable(rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const line = (row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`;
  const rule = widths.map((width) => "-".repeat(width));
  console.log(`${[rows[0], rule, ...rows.slice(1)].map(line).join("\n")}\n`);
}
