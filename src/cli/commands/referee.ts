import type { Command } from "commander";
import { examples } from "../../system/usage.ts";

export function defineReferee(program: Command): void {
  program
    .command("referee")
    .summary("the rules for programs in any language")
    .description("Reads one JSON request a line from standard input, and answers each with one JSON line.")
    .addHelpText(
      "after",
      examples(
        [
          `echo '{"rules": {"preset": "korean"}, "deal": {"players": 4, "seed": "two"}, "moves": ["draw"]}' | onecard referee`,
          "deal, and make a move",
        ],
        [
          `echo '{"position": {"hands": ["2S 6D", "AS 9H"], "discard": "5S", "stock": "4C"}, "suggest": {"level": "expert"}}' | onecard referee`,
          "ask a bot about a position",
        ],
        [
          `printf '%s\\n' '{"keep": true, "deal": {"players": 2, "seed": "a"}, "bots": [null, "random"]}' '{"keep": true, "moves": ["draw"], "view": "turn", "brief": true}' | onecard referee`,
          "keep a round against a bot, and step through it",
        ],
      ),
    )
    .action(async () => {
      const { runReferee } = await import("../referee.ts");
      await runReferee();
    });
}
