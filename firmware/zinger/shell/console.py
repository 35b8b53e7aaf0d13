"""The main loop, which puts the parts together and moves from scene to scene."""

import sys

from zinger import const
from zinger.core.setup import GAMES
from zinger.link.listener import Listener
from zinger.race.buttons import Buttons
from zinger.shell.gestures import Gestures
from zinger.shell.memory import UNLOADS, Modules, collect, is_tight, limit_garbage
from zinger.shell.sitting import Sitting
from zinger.store.log import GameLog
from zinger.ticks import since
from zinger.ui.look import NIGHT
from zinger.ui.prompter import Prompter
from zinger.ui.scene import Scene, Ui
from zinger.ui.signals import IDLE_MS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from zinger.board import Board
    from zinger.store.settings import Settings

DOZE_MS = 90_000
_DOZING_BACKLIGHT = const(3)
# The wire waits through part of each pass, so work goes on for longer when no press can be racing.
_SLICES = const(8)
_RACING_SLICES = const(3)
_COLLECTION_MS = const(50)  # a rest that has room for one


class Console:
    """The running Zinger. Call `go` once, then `step` for ever, sleeping for the ms that it returns."""

    def __init__(self, board: "Board") -> None:
        self.board = board
        self.modules = Modules()  # what the log and the settings load from here on does not stay
        self.log = GameLog(board.files, board.clock)
        self.ui = ui = Ui(board, Buttons(board.capture, board.clock))
        self.stage = ui.stage
        self.go = ui.go
        self.sitting = Sitting(board, ui, self.log, self.modules)
        self.link = Listener(board, self.log, self, ui.cues.speech.stop)
        self.scene = Scene(ui)
        self.dozing = False
        self.gestures = Gestures(ui)
        self.prompter = Prompter(ui.cues.speech, self.scene.prompt_table)
        self.touched = self.drawn = board.clock.ms()
        self.drawing = self.has_garbage = False
        self.backlight = 0
        ui.configure(self.settings.get)

    def step(self) -> int:
        """Do what is due, a few ms of it at most while a race is on, and return the ms until more is."""
        ui = self.ui
        buttons = ui.buttons
        more = buttons.poll()
        if buttons.pressed and buttons.unsettled:  # the rest of a burst must not wait for a verdict
            self._handle_buttons()
            more = buttons.poll()
        if buttons.pressed or buttons.released or buttons.overrun:
            self._handle_buttons()
        if ui.next:
            self._change_scene()
        race = self.scene.race
        wait = race.update() if race else IDLE_MS
        # A scene's timers wait for a picture that is on its way, and in a race for one that is laid out.
        if wait and not (self.dozing or (self.stage.busy if race and race.running else self.stage.sending)):
            wait = min(wait, self._run_scene())
        wait = min(wait, ui.cues.update())
        if more or ui.next or not wait:
            return 0
        return self._do_background_work(wait)

    def _do_background_work(self, wait: int) -> int:
        """Do one piece of speech, drawing or serial work, in that order. No press or verdict is waiting."""
        ui = self.ui
        if ui.cues.speech.busy:
            wait = min(wait, ui.cues.speech.update(bool(ui.cues.sound.tune) or self.stage.busy))
            if not wait:
                return 0
        held_back = self._until_next_frame() if self.scene.frame_ms else 0
        racing = self.scene.race and self.scene.race.running
        if not held_back and self.stage.send(_RACING_SLICES if racing else _SLICES):
            self.has_garbage = True
            return 0
        if self.link.poll(1 if racing else _SLICES) or ui.next:
            if self.scene.name == "resume":
                self.scene.enter()  # it waits afresh for the host to finish
            return 0
        if ui.buttons.unsettled:
            return 1
        if held_back:
            return min(wait, held_back)
        return 0 if self.stage.busy else self._do_idle_work(wait)

    # What the serial link may ask.

    @property
    def settings(self) -> "Settings":
        return self.sitting.settings

    @property
    def damaged(self) -> "list[str]":
        return self.sitting.damaged

    @property
    def quiet(self) -> bool:
        cues = self.ui.cues
        return not cues.speaking and (self.dozing or (self.scene.quiet and not cues.sound.tune))

    def status(self) -> "dict[str, object]":
        status = self.scene.status()
        status["scene"] = self.scene.name
        status["dozing"] = self.dozing
        return status

    @property
    def loaded_settings(self) -> object:
        return self.sitting.loaded_settings

    def make_room(self, settings: bool) -> bool:
        """The `settings` may not fit beside a game, so a game at rest waits in the log while they change."""
        if not self.loaded_settings:
            self.ui.cues.speech.stop()  # loading takes longer than the speaker can wait
        if not (settings and self.scene.in_game and self.scene.name != "resume" and is_tight()):
            return False
        self.log.flush()
        if self.log.playing and not self.log.waiting:  # all of it is in the log
            self.go("resume", True)
        return bool(self.ui.next)

    def save_settings(self) -> None:
        if self.sitting.loaded_settings:
            self.sitting.save()

    def settings_changed(self) -> None:
        self.sitting.unseat_the_gone()
        language = self.stage.words.language
        self.ui.configure(self.settings.get)
        if not self.dozing:  # waking draws everything afresh
            self.scene.settings_changed()
            if language != self.stage.words.language and self.scene.name not in GAMES and not self.ui.next:
                self.go(self.scene)

    def start_selftest(self) -> bool:
        if self.scene.in_game or not self.sitting.has_hardware:
            return False
        self.go("selftest")
        return True

    def _handle_buttons(self) -> None:
        pressed = self.ui.buttons.pressed
        if pressed:
            if self.scene.race:
                self.scene.race.acknowledge(pressed)
            self.touched = self.ui.clock.ms()
        if not self.dozing:
            self.gestures.answer(self.scene)
        elif pressed:
            self.go(self.scene)

    def _run_scene(self) -> int:
        ui = self.ui
        wait = self.scene.tick()
        now = ui.clock.ms()
        if self.scene.dims and since(now, self.touched) >= DOZE_MS and not ui.next:
            self._suspend()
            self.dozing = True
            ui.cues.lights.off()
            if self.scene.name in GAMES:  # it is as likely to be unplugged now as in a pause
                from zinger.shell import under_way

                under_way.keep(self.log, self.scene)  # type: ignore[arg-type]
            return 0
        wait = min(wait, self.gestures.update(self.scene, now))
        if ui.action and not ui.next:
            wait = min(wait, self._run_timer(ui.action, now))
        return wait

    def _run_timer(self, action: "Callable[[], None]", now: int) -> int:
        left = since(self.ui.action_at, now)
        if left > 0:
            return left
        if self.stage.busy:
            return 1
        if self.ui.action_waits_for_speech and self.ui.cues.speaking:
            return IDLE_MS  # the voice wakes the loop as it ends
        self.ui.action = None
        action()
        return 0

    def _until_next_frame(self) -> int:
        now = self.ui.clock.ms()
        left = self.scene.frame_ms - since(now, self.drawn)
        if not self.stage.busy:
            if self.drawing:
                self.drawing = False
                self.drawn = now
        elif self.drawing or not 0 < left <= self.scene.frame_ms:
            self.drawing = True
        else:
            return left
        return 0

    def _do_idle_work(self, wait: int) -> int:
        self.log.tick()
        backlight = _DOZING_BACKLIGHT if self.dozing else self.ui.backlight
        if backlight != self.backlight:  # only now, so that what a panel holds at power-on is never seen
            self.backlight = backlight
            self.board.screen.light(backlight)
        race = self.scene.race
        if self.has_garbage and wait >= _COLLECTION_MS and not (race and race.running):
            self.has_garbage = False
            if UNLOADS and not race:  # a game with a race has read ahead what its verdicts will show
                self.stage.forget_unseen()
            collect()
            return 0
        if self.ui.cues.speech.prompts and not self.dozing:
            now = self.ui.clock.ms()
            return 0 if self.prompter.update(self.scene.prompt(), self.touched, now) else wait
        return wait

    def _suspend(self) -> None:
        if not self.dozing:
            self.scene.leave()
        self.ui.action = None

    def _change_scene(self) -> None:
        ui = self.ui
        self._suspend()
        self.dozing = False
        limit_garbage()
        while ui.next:  # a scene may pass straight on to another
            scene, arguments = ui.next
            ui.next = None
            is_new = scene is not self.scene
            if is_new:
                if self.scene.in_game:
                    self.sitting.unload_settings()  # a host may have asked for them
                ui.cues.speech.stop()  # loading takes longer than the speaker can wait
                self.scene = Scene(ui)  # the last scene, its picture and its sprites make way
                self.stage.clear(NIGHT)
                self.stage.art.trim(0)
            self.modules.before_scene(scene in GAMES, bool(self.sitting.loaded_settings))
            self.scene = self._make_scene(scene, arguments) if isinstance(scene, str) else scene
            if scene in GAMES:
                self.modules.before_play(self.scene.name)
            if is_new:
                ui.cues.table = self.scene.cue_table
                self.prompter = Prompter(ui.cues.speech, self.scene.prompt_table)
            self.drawing = True
            self.scene.enter()
        limit_garbage(not self.scene.race)
        self.gestures.start_afresh()
        self.touched = ui.clock.ms()

    def _make_scene(self, name: str, arguments: "tuple[Any, ...]") -> Scene:
        if name in GAMES:
            from zinger.games import find

            return find(name).scene(self.ui, *arguments)
        module = "zinger.selftest.scene" if name == "selftest" else "zinger.shell." + name
        __import__(module)
        scene: Scene = sys.modules[module].SCENE(self.ui, self.sitting, *arguments)
        return scene
