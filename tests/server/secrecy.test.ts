import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { isCard } from "../../src/engine/cards.ts";
import { hashOf } from "../../src/host/secrets.ts";
import { firstMove, startSite } from "./harness.ts";

/** Every card that a message names, outside the rules. */
function cardsIn(message) {
  const withoutRules = JSON.stringify(JSON.parse(message, (key, value) => (/^rule/.test(key) ? undefined : value)));
  return withoutRules.split(/\W+/).filter(isCard);
}

test.each(["korean", "pesten"])(
  "everything a seat or spectator receives is searched: first state, events, errors, chat, reconnect (%s)",
  async (preset) => {
    const site = await startSite({ limits: { chatsPerMinute: 0, messagesPerSecond: 0 } });
    const people = await site.people(3, { rules: { preset, packs: 1, handSize: 3, bankruptAt: 12 } });
    const { table } = people[0];
    const truth = () => site.store.journal(table).load();
    const { nextCommitment: commitment } = await people[0].view();
    const nonces = people.map((_, seat) => `${seat + 1}abc`.repeat(8));
    for (const [seat, person] of people.entries()) await person.post("nonce", { commitment, nonce: nonces[seat] });
    const seatCode = (await people[0].post("transfer")).body.code;

    const listeners = await Promise.all(
      [...people, site.as({ table })].map(async (person, seat) => ({
        person,
        seat: person.token ? seat : null,
        socket: await site.socket(person),
        answers: [],
        known: new Set(),
        named: new Set(),
      })),
    );
    await people[0].post("start");
    const late = await site.join(people[0], "Latecomer");
    listeners.push({
      person: late,
      seat: null,
      socket: await site.socket(late),
      answers: [],
      known: new Set(),
      named: new Set(),
    });
    const tokens = [...people, late].flatMap(({ token }) => [token, hashOf(token)]);

    for (let turn = 0, state = await truth(); !state.game.round.over; turn++) {
      const { round, proof } = state.game;
      for (const listener of listeners) {
        const { person, seat, known, named, answers } = listener;
        for (const card of [...(seat === null ? [] : round.hand(seat)), ...round.view(null).discard]) known.add(card);
        if (turn % 10 === 0) {
          answers.push(
            (await person.get()).text,
            (await person.get("/records")).text,
            (await person.post("start")).text,
          );
          await listener.socket.ask({ type: "say", text: "Hello" });
          await listener.socket.ask({ type: "move", move: "pass", seq: "now", id: "x" });
          answers.push(...listener.socket.frames);
          listener.socket.close();
          listener.socket = await site.socket(person);
        }
        await listener.socket.ask({ type: "move", move: "catch", seq: 0, id: "y" });

        const received = [...answers.splice(0), ...listener.socket.frames.splice(0)];
        const cards = received.flatMap(cardsIn);
        expect(cards.filter((card) => !known.has(card))).toEqual([]);
        for (const card of cards) named.add(card);
        const othersNonces = nonces.filter((_, owner) => owner !== seat);
        const secrets = [
          proof.secret,
          state.secret,
          state.botSeed,
          seatCode,
          hashOf(seatCode),
          ...othersNonces,
          ...tokens,
        ];
        expect(secrets.filter((secret) => received.some((message) => message.includes(secret)))).toEqual([]);
      }
      const move = firstMove(round.view(round.turn));
      await listeners[round.turn].socket.ask({ type: "move", move, seq: state.seq, id: `turn ${turn}` });
      state = await truth();
    }

    const { game, secret, botSeed } = await truth();
    for (const { socket, known, named } of listeners) {
      // The search does find what is there to be found.
      expect(named).toEqual(known);
      await socket.ask({ type: "ready" });
      expect(socket.frames.join()).toContain(game.proof.secret);
      for (const hidden of [secret, botSeed]) expect(socket.frames.join()).not.toContain(hidden);
    }

    const stored = readdirSync(site.data)
      .map((file) => readFileSync(join(site.data, file), "latin1"))
      .join();
    expect(stored).toContain(hashOf(people[0].token));
    for (const hidden of [people[0].token, late.token, seatCode]) expect(stored).not.toContain(hidden);
    expect(site.logged.length).toBeGreaterThan(10);
    for (const hidden of [...tokens, table, seatCode, "Mina"]) expect(site.logged.join()).not.toContain(hidden);
  },
);
