import { hasTmux, ON_TURN, openTerminal, ROUND_OVER, takeTurn } from "../terminal/tmux.ts";
import { store } from "./local-page.ts";
import { expect, fixNonces, test } from "./online-setup.ts";

const SHORT_RULES = { ruleSet: { preset: "classic", handSize: 3, bankruptAt: 12 }, rulesName: "Short" };
const FIXED_NONCE = { NODE_OPTIONS: `--import data:text/javascript,${encodeURIComponent(`(${fixNonces})(0)`)}` };

test("a browser and a terminal play a round at the same table", async ({ person, request, server }) => {
  test.skip(!hasTmux());
  const mina = await person({ prepare: (page) => store(page, { setup: { rules: SHORT_RULES } }) });
  const link = await mina.make(server.url, "Mina");
  const joost = await openTerminal(["join", link, "--name", "Joost"], { env: FIXED_NONCE });
  try {
    await joost.sees("Waiting for Mina to deal");
    await expect(mina.chairs).toHaveText([/Mina/, /Joost/]);
    await mina.start();
    await expect(mina.root).toContainText("Short");

    let screen = await joost.sees("Round 1");
    for (; !ROUND_OVER.test(screen); screen = await joost.screen()) {
      if (ON_TURN.test(screen)) await takeTurn(joost, screen);
      else await mina.playTurn();
    }

    const [record] = await (await request.get(`/api/tables/${link.split("/").at(-1)}/records`)).json();
    expect(record.proof.nonces).toEqual([expect.stringMatching(/^\w{32}$/), expect.stringMatching(/^\w{32}$/)]);
    expect(record.moves.filter((move) => /^1: [^dp]/.test(move))).not.toEqual([]);
    const joostWon = record.places[1] === 1;
    expect(screen).toContain(joostWon ? "You win the round!" : "Mina wins the round.");
    await expect(mina.result).toContainText(joostWon ? "Joost wins" : "You win");

    await joost.press("n");
    await joost.sees("Joost (ready)");
    await mina.next.click();
    await joost.sees("Round 2");
  } finally {
    await joost.close();
  }
});
