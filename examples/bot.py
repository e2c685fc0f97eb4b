"""A small Mille Bornes bot: bornes arena 'cmd:python3 examples/bot.py' easy"""

import json
import sys


def appeal(move: str, hand: list[str]) -> float:
    verb, *rest = move.split()
    if verb == "discard":  # a spare card first, else the shortest distance
        return -1000 + 300 * hand.count(rest[0]) / 7 - (int(rest[0]) / 5 if rest[0].isdigit() else 30)
    if verb == "play":  # hazards, remedies and safeties, else the longest distance
        return int(rest[0]) if rest[0].isdigit() else 500
    return 1 if verb in ("coup", "finish") else 0


for line in sys.stdin:
    view = json.loads(line)
    scores = {move: appeal(move, view["hand"]) for move in view["legal"]}
    print(max(scores, key=scores.__getitem__), flush=True)
