import { Option } from "commander";
import { languageOption } from "../../system/language-option.ts";
import type { RulesFlags } from "../rules.ts";
import type { Command } from "./command.ts";

export function defineRules(program: Command): void {
  program
    .command("rules")
    .summary("the rules in words")
    .description("Prints a rule set in words, or with every option resolved. It also checks a rule file.")
    .option(
      "--rules <preset|file>",
      "classic, korean, pesten, yksi-kortti, crazy-eights, mau-mau, prsi, switch, makao, hundred-one, blank, or a JSON or YAML file (default: classic)",
    )
    .addOption(languageOption())
    .option("--json", "print every option as JSON, itself a rule file")
    .addOption(new Option("--compare <preset|file>", "print how the rules differ from these").conflicts("json"))
    .addOption(
      new Option("--options", "list all that a rule file can say, with the names of the language").conflicts([
        "json",
        "compare",
        "schema",
      ]),
    )
    .addOption(new Option("--schema", "print the JSON Schema of rule files").conflicts(["rules", "json", "compare"]))
    .examples(
      ["onecard rules --rules pesten --lang nl", "the rules of Pesten, in Dutch"],
      ["onecard rules --rules ours.yaml", "check your house rules, and see what they change"],
      ["onecard rules --rules ours.yaml --compare theirs.yaml", "see where two families differ"],
      ["onecard rules --options --lang ko", "every option, effect and part, with its Korean name"],
      ["onecard rules --rules korean --json > ours.json", "start a rule file with every option in it"],
    )
    .action(async (flags: RulesFlags) => (await import("../rules.ts")).runRules(flags));
}
