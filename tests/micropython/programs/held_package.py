"""Prints the games that a package still holds once it has been unloaded."""

import json

from zinger.shell.memory import Modules

modules = Modules()
games = __import__("zinger.games").games
names = ["zingo", "zoinx", "practice", "buzzer", "together"]
for name in names:
    games.find(name)
before = [name for name in names if hasattr(games, name)]
modules.forget_others()
print(json.dumps([before == names, [name for name in names if hasattr(games, name)]]))
