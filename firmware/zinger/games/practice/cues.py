"""Practice's lights, tunes and phrases."""

from zinger.games import absences
from zinger.ui import cues, prompter
from zinger.ui.cues import BOTH_LIGHT, CHEER, OWN_LIGHT, SOFT_LIGHT, UP, WHITE_LIGHT, Cue

_ASK = (1047, 60, 0, 30, 1175, 60, 1397, 90)
_HATCH = (1568, 80, 2093, 80, 0, 50, 1568, 80, 2093, 80, 0, 50, 2637, 300)

CUES = (
    cues.CUES
    | absences.CUES
    | {
        "ask_count": Cue(OWN_LIGHT, _ASK, "how_many"),
        "ask_more": Cue(OWN_LIGHT, _ASK, "which_is_more"),
        "ask_add": Cue(OWN_LIGHT, _ASK, "# plus # is how_many"),
        "ask_take": Cue(OWN_LIGHT, _ASK, "# take_away # is how_many"),
        "ask_missing": Cue(OWN_LIGHT, _ASK, "# plus how_many is #"),
        "ask_next": Cue(OWN_LIGHT, _ASK, "# # # what_next"),
        "ask_tens": Cue(OWN_LIGHT, _ASK, "how_many"),
        "ask_groups": Cue(OWN_LIGHT, _ASK, "# times # is how_many"),
        "answer_right": Cue(WHITE_LIGHT, CHEER, "yes ="),
        "answer_wrong": Cue(SOFT_LIGHT, (1175, 110, 0, 40, 1047, 160), "lets_count"),
        "guessed": Cue(OWN_LIGHT),  # silent, and the same for both buttons, so that it gives nothing away
        "counted": Cue(OWN_LIGHT, (1319, 50), "#"),
        "answer_shown": Cue(SOFT_LIGHT, UP, "="),
        "egg_cracked": Cue(OWN_LIGHT, (2200, 15, 0, 30, 1700, 15, 0, 30, 2500, 15)),
        "egg_hatched": Cue(BOTH_LIGHT, _HATCH, "well_done"),
    }
)
PROMPTS = prompter.PROMPTS | {"choose": ("choose", 2)}
