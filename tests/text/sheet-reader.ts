// Reads the English rule sheet as a player would, with no look at the rules that it was made from.
import { isListed, PACK, rankOf, RANKS, suitOf } from "../../src/engine/cards.ts";

const SUITS = { spade: "S", heart: "H", diamond: "D", club: "C", "♠": "S", "♥": "H", "♦": "D", "♣": "C" };
const NAMES = { ace: "A", jack: "J", queen: "Q", king: "K", joker: "X", "black joker": "XB", "red joker": "XR" };

/** "a 2, the A♠ or a joker", "Ace except A♠, black joker" */
function cardsIn(text) {
  return text.split(/, | or /).flatMap((item) => {
    const [name, except] = item.replace(/^(an?|the) /i, "").split(" except ");
    if (except) return cardsIn(name).filter((card) => !cardsIn(except).includes(card));
    if (name in SUITS) return PACK.filter((card) => suitOf(card) === SUITS[name]);
    const written = NAMES[name.toLowerCase()] ?? name.replace(/[♠♥♦♣]/, (sign) => SUITS[sign]);
    const cards = PACK.filter((card) => isListed([written], card));
    if (cards.length === 0) throw new Error(`"${item}" in "${text}" is no card.`);
    return cards;
  });
}

const count = (text) => ({ a: 1, one: 1, two: 2, three: 3 })[text] ?? Number(text);
const limit = (said, tops, answers) => cardsIn(tops).forEach((top) => (said.answers[top] = answers));

/** Each sentence, and what a reader takes from it. */
const SENTENCES = [
  [/^Play with (one|two|three) packs?(?:, shuffled together)?$/, (said, packs) => said.packs.push([2, count(packs)])],
  [/^Play with one pack, or two for (\d+) or more players$/, (said, from) => said.packs.push([2, 1], [+from, 2])],
  [/^From (\d+) players, use (one|\d) packs?$/, (said, from, packs) => said.packs.push([+from, count(packs)])],
  [/^A pack has two jokers, one black and one red$/, { jokersPerPack: 2 }],
  [/^Leave the jokers out$/, {}],
  [
    /^Add (one|\d) jokers?(?:, the black one| in all, black and red in turn)$/,
    (said, jokers) => (said.jokers = count(jokers)),
  ],
  [/^Use only these ranks, \d+ cards a pack: (.+)$/, (said, ranks) => (said.ranks = ranks.split(", "))],
  [/^Use the Spanish pack of (40|48):/, (said, size) => (said.lacking = size === "40" ? ["8", "9", "10"] : ["10"])],
  [/^The sizes allowed for a set are (.+)$/, (said, sizes) => (said.setSizes = sizes.split(", ").map(Number))],
  [/^The cards of a set must have the same suit too$/, { identicalSets: true }],
  [/^Special cards make no set$/, { plainSets: true }],
  [/^But stop after (\d+) cards$/, (said, cards) => (said.drawLimit = +cards)],
  [/^Call when you are down to two cards as well$/, { callsAtTwo: true }],
  [
    /^Going out first on (.+) scores (-?\d+)$/,
    (said, cards, points) => cardsIn(cards).forEach((card) => (said.bonus[card] = +points)),
  ],
  [
    /^Going out first on (.+) makes the other hands count (\d+) times$/,
    (said, cards, times) => cardsIn(cards).forEach((card) => (said.times[card] = +times)),
  ],
  [
    /^Each hand’s points are rounded (to the nearest|up|down)/,
    (said, how) => (said.round = { up: Math.ceil, down: Math.floor }[how] ?? Math.round),
  ],
  [/^A pack has all thirteen ranks$/, {}],
  [/^Deal 5 cards each, or 7 each to two players$/, (said) => said.hands.push([2, 7], [3, 5])],
  [/^Deal (\d+) cards each$/, (said, cards) => said.hands.push([2, +cards])],
  [/^From (\d+) players, deal (\d+)$/, (said, from, cards) => said.hands.push([+from, +cards])],
  [/^Turn one card up to start the discard pile$/, {}],
  [/^Its power, if any, doesn’t count$/, {}],
  [/^Turn up the first card that isn’t special to start the discard pile$/, { opensPlain: true }],
  [
    /^It acts as if the dealer had played it(, and if it names a suit, the dealer chooses)?$/,
    (said, names) => Object.assign(said, { opens: true, dealerNames: Boolean(names) }),
  ],
  [/^But (.+) does nothing there$/, (said, cards) => (said.idleOpeners = cardsIn(cards))],
  // The table's, not the referee's.
  [/^Play goes (counter)?clockwise|starts the next round$|^The player after the dealer starts|^The match ends /, {}],
  [/the match|^The limit is |^A total of exactly /, {}],
  [/^When the stock runs out, nobody draws any more/, { oneStock: true }],
  [/^When the stock has run out, the next draw ends the round/, { oneStock: true, endsWithStock: true }],
  // The same under all rules.
  [
    /^Play a card of the same suit or rank|^When the stock runs out|^The first to get rid|^If there is nothing left|^An attack makes the next player draw/,
    {},
  ],
  [/^You may play several cards of one rank at once/, { sets: true }],
  [/^They must have the same power$/, { samePower: true }],
  [/^Their attacks add up$/, { attacksAdd: true }],
  [/^Each skip skips one more player$/, { skipsAdd: true }],
  [/^A joker goes on any card, and any card goes on a joker$/, {}],
  [/^The black joker goes on and under any card; the red joker only/, { bound: ["XR"] }],
  [/^A joker goes only on and under cards of its own colour/, { bound: ["XB", "XR"] }],
  [
    /^You may never play (.+) on (.+)$/,
    (said, cards, tops) => cardsIn(tops).forEach((top) => (said.barred[top] = cardsIn(cards))),
  ],
  [/^If you can’t play, or don’t want to, draw a card$/, {}],
  [/^If you can play, you must$|^Otherwise draw a card$/, { mustPlay: true }],
  [/^Keep drawing until a card fits$/, { drawsOn: true }],
  [/^Drawing ends your turn$/, {}],
  [/^If the card you drew fits, you (may|must) play it at once$/, (said, verb) => (said.drawn = verb)],
  [
    /^An attack card(, even one that doesn’t fit,| that fits) adds to the attack/,
    (said, how) => (said.anyCounter = how.includes("even")),
  ],
  [/^You may answer with a weaker attack card$/, {}],
  [/^A weaker attack card can answer only where the rules name it$/, { weaker: "listed" }],
  [/^Answering with a weaker attack card than the last costs you a penalty card$/, { weaker: "costs" }],
  [/^Your attack card must be at least as strong as the last one$/, { weaker: "forbidden" }],
  [
    /^Nothing can answer (.+?)(, except a second one just like it)?$/,
    (said, tops, twin) => limit(said, tops, { cards: [], twin: Boolean(twin) }),
  ],
  [
    /^Only (.+) can answer (.+), and only as the rules above allow$/,
    (said, cards, tops) => limit(said, tops, { cards: cardsIn(cards), atMost: true }),
  ],
  [
    /^Only (?:(.+), or else )?(.+) of the same suit,? can answer (.+)$/,
    (said, cards, suited, tops) => limit(said, tops, { cards: cards ? cardsIn(cards) : [], suited: cardsIn(suited) }),
  ],
  [/^Only (.+) can answer (.+)$/, (said, cards, tops) => limit(said, tops, { cards: cardsIn(cards) })],
  [/^An attack never grows beyond (\d+) cards?$/, (said, cards) => (said.cap = +cards)],
  [/^If an attack comes back to whoever started it, they must take it$/, { fullCircle: true }],
  [/^Whoever sends an attack back counts as having started it$/, { mirrorStarts: true }],
  [/^After taking an attack, you may still play/, { afterAttack: "paid" }],
  [/^After taking an attack, you have a whole turn/, { afterAttack: "open" }],
  [/^Taking an attack ends your turn$/, {}],
  [/^Call “.+” when you are down to one card$/, {}],
  [/^If someone catches you .*, draw (a|\d+) penalty cards?$/, (said, cards) => (said.penalties.caught = count(cards))],
  [
    /^If you call with a play that leaves you two cards or more, draw (a|\d+) penalty/,
    (said, cards) => (said.penalties["false-call"] = count(cards)),
  ],
  [/^You may go out on any card$/, {}],
  [/^You may not go out on (.+)$/, (said, cards) => (said.finish = { cards, forbidden: true })],
  [
    /^If your last card is (.+), draw (a|\d+) penalty cards? and play on$/,
    (said, cards, penalty) => {
      said.finish = { cards };
      said.penalties["special-finish"] = count(penalty);
    },
  ],
  [
    /^If drawing on your turn, or taking an attack, leaves you with (\d+) cards or more/,
    (said, cards) => (said.bankruptAt = +cards),
  ],
  [/^The first bankruptcy ends the round$/, { bankruptEnds: true }],
  [/^After a bankruptcy the others play on$|^When someone goes out the round ends/, {}],
  [/^When someone goes out, the others play on/, { playOn: true }],
  [/^A round’s winner scores the cards left in the other hands$/, { scores: "winner" }],
  [/^The cards left in your hand count against you$/, { scores: "holder" }],
  [
    /^Points: (.+)$/,
    (said, list) => {
      for (const [, points, cards] of list.matchAll(/(\d+) for ([^;]+)/g))
        for (const card of cardsIn(cards)) said.points[card] = +points;
    },
  ],
  [/^A bankrupt hand counts (\d+), or as much as the dearest hand/, (said, points) => (said.bankruptPoints = +points)],
];

/** The same for what is said of a special card. */
const CARD_SENTENCES = [
  [/^Attacks for (\d+) cards?$/, (power, cards) => (power.damage = +cards)],
  [/^You take another turn$/, { again: true }],
  [/^Play changes direction$/, { reverses: true }],
  [
    /^With two players, (you go again|the other plays next)$/,
    (power, who) => (power.againWithTwo = who === "you go again"),
  ],
  [/^The next player misses a turn$/, { skips: true }],
  [/^They may answer with a skip that fits$/, { holds: true }],
  [/^You name the suit that must follow$/, { names: true }],
  [/^Stops an attack$/, { defends: "block" }],
  [/^Sends an attack back, and play changes direction$/, { defends: "mirror" }],
  [/^It need not fit to do so$/, { loose: true }],
  [/^It must fit$|^It goes on (hearts, diamonds|spades, clubs) or a joker$/, {}],
  [/^It goes on any card$/, { wild: true, everywhere: true }],
  [/^It need not match the suit or rank$/, { wild: true }],
  [/^Whoever takes the attack then names the suit$/, { victimNames: true }],
  [/^Everyone else draws a card$/, { othersDraw: true }],
  [
    /^(The next player shows|Everyone else shows) their cards/,
    (power, who) => (power.shows = who.startsWith("The") ? "next" : "all"),
  ],
  [/^Everyone gives one card to the next player$/, { gives: true }],
  [/^Everyone gives their whole hand to the next player$/, { rotates: true }],
  [/^You may lay all your other cards of its suit on it$|^Only the last one acts$/, { sheds: true }],
];

function take(line, patterns, into) {
  for (const sentence of line.replace(/\.$/, "").split(". ")) {
    const [pattern, meaning] = patterns.find(([one]) => one.test(sentence)) ?? [];
    if (pattern === undefined) throw new Error(`The reader doesn't know "${sentence}".`);
    if (typeof meaning === "function") meaning(into, ...pattern.exec(sentence).slice(1));
    else Object.assign(into, meaning);
  }
}

/** What the sheet's sections say. It throws at a sentence that it doesn't know, so a new one needs a check. */
export function readSheet(sections) {
  const said = {
    packs: [],
    hands: [],
    ranks: RANKS,
    jokers: 0,
    jokersPerPack: 0,
    bound: [],
    idleOpeners: [],
    cap: Infinity,
    bankruptAt: Infinity,
  };
  Object.assign(said, { powers: {}, barred: {}, answers: {}, penalties: {}, points: {}, bonus: {}, times: {} });
  for (const { id, lines } of sections) {
    for (const line of lines) {
      if (id !== "cards") {
        take(line, SENTENCES, said);
        continue;
      }
      const [, cards, sentences] = /^(.+?)(?: \(.+?\))?: (.+)$/.exec(line);
      const power = {};
      take(sentences, CARD_SENTENCES, power);
      for (const card of cardsIn(cards)) said.powers[card] = power;
    }
  }
  if (said.finish)
    said.finish.cards = said.finish.cards === "a special card" ? Object.keys(said.powers) : cardsIn(said.finish.cards);
  said.ranks = said.ranks.filter((rank) => !said.lacking?.includes(rank));
  said.worth = (card) => said.points[card] ?? Number(rankOf(card));
  return said;
}
