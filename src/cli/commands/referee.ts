import type { Command } from "./command.ts";

const POSITION_HELP = `
The fields of a position, with their defaults:
  hands          a string of cards for each seat
  discard        the discard pile, bottom first
  stock ""       the stock, top first
  turn 0         the seat on turn
  direction 1    1 or -1
  step "open"    open (under attack too), paid, drew, held, name, give, add, cover or cover-until
  drawn null     in drew, the card drawn
  named null     the named suit
  demand null    {kind, named, cards, also, wild, fit, lasts, seat}: what the next card must be
  attack null    {damage, last, starter}: the total, the last attack card's damage, the seat that began it
  wait null      in held, {turns, spread}: what the seat on turn faces
  waits          by seat, the turns still to miss
  resume null    the seat after which play goes on, once a backward or aimed attack is over
  topAs null     the card in force, where it isn't the top card
  reversed false whether the last move turned the direction
  giving null    in give, who gives to whom; "given" has the cards picked so far
  exposed null   the seat that may be caught
  out, bankrupt  seats, in the order it happened; "wonWith" is the first one's last card
  idle 0         draws in a row that got no card
  moves 0        turn moves so far
  seed ""        what reshuffles use; "shuffles" counts them
  places null    each seat's place once the round is over; "points" are worked out, never read
A position may hold a card twice whatever "packs" says. One that no round could be in is refused.`;

export function defineReferee(program: Command): void {
  program
    .command("referee")
    .summary("the rules for programs in any language")
    .description(
      "Reads one JSON request a line from standard input, and answers each with one JSON line. docs/lab.md has the requests.",
    )
    .addHelpText("after", POSITION_HELP)
    .examples(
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
    )
    .action(async () => (await import("../referee.ts")).runReferee());
}
