"""Learns to beat the `random` bot, by playing it through the referee:

    python3 examples/learner.py [games]

It scores each legal move by a sum of weights, picks by softmax, and after each game moves the weights towards
what it did if it won and away if it lost (REINFORCE). It needs Node and the built package, and nothing else.
"""

import json
import math
import random
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path

CLI = Path(__file__).resolve().parent.parent / "dist" / "cli.js"
referee = subprocess.Popen(["node", str(CLI), "referee"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
weights = defaultdict(float, play=2.0)  # All it knows at first is that playing beats drawing.
luck = random.Random(1)


def ask(**request):
    """The referee keeps the round, plays seat 1, and answers with the view of seat 0."""
    referee.stdin.write(json.dumps({"keep": True, "view": "turn", "brief": True, **request}).encode() + b"\n")
    referee.stdin.flush()
    return json.loads(referee.stdout.readline())["view"]


KINDS = {"2": "attack", "A": "attack", "X": "joker", "3": "shield", "7": "suit", "J": "again", "Q": "again", "K": "again"}


def features(view, move):
    if move in ("draw", "pass"):
        return [move]
    card, suit = move.split(">")[0], move[-1]
    kind = KINDS.get(card[0], "plain")
    followers = view["hand"].count(suit) - (card[-1] == suit)
    return ["play", (kind, view["sizes"][1] <= 2), (kind, "followed", followers > 0)]


def play(number, rate):
    """Plays one game, and learns from it unless the rate is 0. Returns whether it won, and the round's moves."""
    view = ask(deal={"players": 2, "seed": str(number), "starter": number % 2}, bots=[None, "random"])
    gradient = defaultdict(float)
    while view["places"] is None:
        moves = view["legal"]
        described = [features(view, move) for move in moves]
        odds = [math.exp(sum(weights[feature] for feature in move)) for move in described]
        chosen = luck.choices(range(len(moves)), odds)[0] if rate else odds.index(max(odds))
        for index, move in enumerate(described):
            for feature in move:
                gradient[feature] += (index == chosen) - odds[index] / sum(odds)
        view = ask(moves=[moves[chosen]])
    won = view["places"][0] == 1
    for feature, slope in gradient.items():
        weights[feature] += rate * (won - 0.5) * slope
    return won, view["moves"]


games = int(sys.argv[1]) if len(sys.argv) > 1 else 4000
started = time.perf_counter()
moves = sum(play(number, 0.1 * (1 - number / games))[1] for number in range(games))
print(f"Learnt from {games} games, at {moves / (time.perf_counter() - started):.0f} moves a second.")
tests = max(1, games // 2)
wins = sum(play(games + number, 0)[0] for number in range(tests))
print(f"Won {100 * wins / tests:.1f}% of {tests} new games against random.")
referee.stdin.close()
referee.wait()
