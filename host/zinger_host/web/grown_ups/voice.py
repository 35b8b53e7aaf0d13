"""Recording the Zinger's phrases, and hearing them back."""

from typing import Any

import numpy as np

from zinger_host.artwork.voice import adpcm, pack
from zinger_host.artwork.voice.pack import Clip
from zinger_host.artwork.voice.script import SCRIPT
from zinger_host.artwork.voice.sound import Recording, from_samples
from zinger_host.device.library import own_voices
from zinger_host.errors import ZingerError
from zinger_host.languages import current, gettext
from zinger_host.web.grown_ups.zingers import Zingers

_LONGEST_S = 8
_MOST_BYTES = 1 << 20  # a pack's index gives a place in five hexadecimal digits


def phrases(zingers: Zingers) -> dict[str, Any]:
    own = own_voices.load(current()).own
    listed = [
        {"name": name, "words": gettext(words), "isOwn": name in own} for name, (words, _) in SCRIPT.items()
    ]
    return {"phrases": listed}


def hear_phrase(zingers: Zingers, name: str) -> dict[str, Any]:
    """Returns a phrase's samples, as the Zinger will say it."""
    voice = own_voices.load(current())
    wave = from_samples(adpcm.decode(voice.clips[name].adpcm), voice.rate).wave
    return phrases(zingers) | {"wave": wave.tobytes(), "rate": voice.rate}


def record_phrase(zingers: Zingers, name: str, wave: bytes, rate: int) -> dict[str, Any]:
    speech = Recording(np.frombuffer(wave, np.float32), rate).speech()
    if not speech:
        raise ZingerError(gettext("No speech was heard. Try again, nearer to the microphone."))
    voice = own_voices.load(current())
    voice.clips[name] = Clip(speech.encoded(voice.rate), own=True)
    if speech.seconds > _LONGEST_S or len(bytes(voice)) >= _MOST_BYTES:
        raise ZingerError(gettext("That is too long. Say only the phrase, and then press Stop."))
    own_voices.keep(current(), voice)
    return hear_phrase(zingers, name)


def delete_phrase(zingers: Zingers, name: str) -> dict[str, Any]:
    voice = own_voices.load(current())
    voice.clips[name] = pack.built_in().clips[name]
    own_voices.keep(current(), voice)
    return phrases(zingers)
