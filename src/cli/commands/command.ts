import { Command as BaseCommand } from "commander";

/** Commander's command, whose help can end with examples. */
export class Command extends BaseCommand {
  override createCommand(name?: string): Command {
    return new Command(name);
  }

  examples(...lines: (readonly [command: string, purpose: string])[]): this {
    const text = lines.map(([command, purpose]) => `  # ${purpose}\n  ${command}`).join("\n");
    return this.addHelpText("after", `\nExamples:\n${text}`);
  }
}
