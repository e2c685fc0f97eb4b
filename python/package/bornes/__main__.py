"""`python -m bornes ladder MODULE:NAME` rates a bot that is written in Python."""

import argparse
import json
import pkgutil
import signal
import sys
import types

from ._ladder import Entrant, ladder_report
from ._native import LADDER_GAMES, LEVELS, PRESETS


def find_bot(name: str) -> Entrant:
    if name.lower() in LEVELS or name.startswith("cmd:"):
        return name
    try:
        found = pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise ValueError(f"cannot find the bot {name}: {error}") from error
    if isinstance(found, types.ModuleType) and not hasattr(found, "choose"):
        raise ValueError(f"{name} is a module: name the bot in it, as in {name}:choose")
    bot: Entrant = found() if isinstance(found, type) else found
    return bot


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bornes")
    about = "Rate a bot against the four levels, on fixed decks"
    ladder = parser.add_subparsers(required=True).add_parser(
        "ladder", help=about, description=about
    )
    ladder.add_argument(
        "bot", help="MODULE:NAME of a class, an object or a function; or a level, or cmd:COMMAND"
    )
    ladder.add_argument("--rules", type=str.lower, choices=PRESETS, default="classic")
    ladder.add_argument("--players", type=int, default=2)
    ladder.add_argument("--games", type=int, default=LADDER_GAMES, help="against each level")
    ladder.add_argument("--json", action="store_true")
    args = parser.parse_args()
    try:
        report, text = ladder_report(find_bot(args.bot), args.rules, args.players, args.games)
    except (ValueError, TypeError) as error:
        sys.exit(f"bornes: {error}")
    # End quietly if the reader of a pipe has had enough.
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    print(json.dumps(report) if args.json else text.rstrip())


if __name__ == "__main__":
    main()
