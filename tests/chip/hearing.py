"""Finds the built-in voice's clips in what reached the amplifier."""

import numpy as np

from zinger.ui.voice import LOUDNESS, OUTPUT_RATE
from zinger_host.artwork.voice import adpcm, pack

ENGLISH = pack.built_in()
LEVELS = {name: adpcm.decode(clip.adpcm) for name, clip in ENGLISH.clips.items()}
VOLUME = 3
FADE = 64  # samples


def sound_of(burst):
    words = np.trim_zeros(np.array(burst.words[: -2 * FADE]), "f")
    left, right = words[:-1:2], words[1::2]
    assert np.array_equal(left, right)
    return left


def words_of(burst):
    """The clips that it holds with not a sample late or missing. The last may be cut short."""
    sound, names = np.trim_zeros(sound_of(burst)), []

    def expected(names):
        levels = np.concatenate([[0], *(LEVELS[name] for name in names)])
        instants = np.arange(0, len(levels) - 1, (ENGLISH.rate * 4096 // OUTPUT_RATE) / 4096)
        return np.interp(instants, np.arange(len(levels)), levels) * LOUDNESS[VOLUME] / 256

    def agree(wanted, step):
        count = min(len(sound), len(wanted))
        return np.abs(sound[:count:step] - wanted[:count:step]).max(initial=0) <= 2

    def fits(names):
        wanted = expected(names)
        leads = range(np.argmax(np.abs(wanted) > 3) + 1)
        return any(agree(wanted[lead:], 100) and agree(wanted[lead:], 1) for lead in leads)  # a glance first

    while len(sound) > (len(expected(names)) if names else 0):
        following = [name for name in LEVELS if fits([*names, name])]
        assert following, f"a stutter after {names}, at {burst.start / 1e6:.1f} s"
        names.append(following[0])
    return " ".join(names)
