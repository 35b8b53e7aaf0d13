"""Practice's entries in the schema."""

from zinger.core.practice_answers import MEMORY, MOST
from zinger.games import GameSettings

SETTINGS = GameSettings(
    general={"facing": (True, (False, True))},  # turn each question towards its player
    # The last two, `tricky` and `right_once`, are every game's.
    child={name: (0, range(most + 1)) for name, most in zip(MEMORY[:-2], MOST)},
    kept=MEMORY,
    earned=("stars", "friends"),
)
