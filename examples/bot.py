"""A small One Card bot. Try it with:

    onecard simulate --bots "cmd:python3 bot.py,random"

It reads a view from each line of its input, and answers each with a move on one line.
"""

import json
import sys


def cards_of(move):
    """'7H 7S>D' plays the cards 7H and 7S."""
    return move.split(">")[0].split()


def choose(view):
    hand = view["hand"].split()
    attacks = view["rules"]["attacks"]
    # Under some rules a seat must also name a suit (">S") or give a card ("give 5H").
    plays = [move for move in view["legal"] if not move.startswith(("draw", "pass", ">", "give"))]
    if not plays:
        return view["legal"][0]

    def score(move):
        cards = cards_of(move)
        top = cards[-1]
        damage = attacks.get(top, attacks.get(top[:-1], 0))
        suit = move[-1]  # The suit named, or else the top card's.
        followers = sum(card[-1] == suit for card in hand if card not in cards)
        # Shed many cards, save the heavy attacks, and stay in a long suit.
        return len(cards), -damage, followers

    move = max(plays, key=score)
    # The call is needed only with one card left, and does no harm on the last.
    return move + "!" if len(hand) - len(cards_of(move)) <= 1 else move


for line in sys.stdin:
    print(json.dumps(choose(json.loads(line))), flush=True)
