import json
import sys


def appeal(move: str, hand: list[str]) -> int:
    verb, *rest = move.split()
    if verb == "play":  # a hazard, remedy or safety, or else the longest distance
        return int(rest[0]) if rest[0].isdigit() else 500
    if verb == "discard":  # a card held twice, or else a short distance
        worth = int(rest[0]) // 2 if rest[0].isdigit() else 60
        return -1000 + 30 * hand.count(rest[0]) - worth
    return 1 if verb in ("coup", "finish") else 0


for line in sys.stdin:
    view = json.loads(line)
    appeals = {move: appeal(move, view["hand"]) for move in view["legal"]}
    print(max(appeals, key=appeals.__getitem__), flush=True)
