"""Every game in the library, each once and under an id of its own, and what is wrong or missing."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from zinger_host.errors import ZingerError
from zinger_host.records import gaps
from zinger_host.records.children import Change
from zinger_host.records.directory import Directory
from zinger_host.records.game import Child, Game, Kinds
from zinger_host.records.mending import is_intact, merge
from zinger_host.records.names import comparison_key
from zinger_host.records.reading import Log, read_log
from zinger_host.records.receipts import Receipt
from zinger_host.records.register import Register
from zinger_host.records.stored_logs import RECEIPT, LogCopy, stored_logs

UNREADABLE = "Part of the log cannot be read: `zinger logs verify` says which."
EMPTY = "The library is empty. Fetch games with `zinger logs pull`."


@dataclass
class Library:
    """Every game, in the order played on each Zinger. The Zinger that was played last comes last."""

    games: list[Game] = field(default_factory=list)
    enrolled: list[Child] = field(default_factory=list)  # named on a Zinger, with or without games
    directory: Directory = field(default_factory=Directory)  # everyone, on every Zinger
    damage: list[str] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)  # games that should be here
    missing: int = 0  # how many those are
    losses: list[str] = field(default_factory=list)  # games that never reached the library
    other_names: dict[str, str] = field(default_factory=dict)  # of Zingers: their owner's, or a folder's

    @property
    def problems(self) -> list[str]:
        return self.damage + self.gaps

    @property
    def warnings(self) -> list[str]:
        """What anyone who is shown these games should know."""
        return self.losses + self.gaps + [UNREADABLE] * bool(self.damage)

    def find(self, name: str) -> Game:
        """A game by its id, by its number if only one Zinger has such a game, or `last`."""
        if not self.games:
            raise ZingerError(EMPTY)
        if name == "last":
            return self.games[-1]
        zinger, dash, number = comparison_key(name).rpartition("-")
        wanted = self.other_names.get(zinger, zinger) + dash + number
        found = [game for game in self.games if wanted in (game.id, str(game.number))]
        if len(found) > 1:
            raise ZingerError(f"Which game {name}? There are {', '.join(game.id for game in found)}.")
        if not found:
            raise ZingerError(f"There is no game {name}. `zinger logs list` shows them all.")
        return found[0]


@dataclass
class _Folder:
    name: str
    receipt: Receipt
    log: Log
    damage: list[str]


@dataclass
class _Zinger:
    """One Zinger's games, in which no number occurs twice. They can come from several folders."""

    name: str
    folders: list[_Folder] = field(default_factory=list)
    games: dict[int, Game] = field(default_factory=dict)
    changes: list[Change] = field(default_factory=list)
    last_played: int = 0

    def take(self, games: list[Game], log: Log) -> None:
        self.changes += log.changes
        if games and games[-1].number >= max(self.games, default=0):
            self.last_played = log.last_played
        for game in games:
            self.games[game.number] = _fuller(self.games.get(game.number, game), game)


def load(folder: Path, kinds: Kinds, zinger: str | None = None) -> Library:
    """Reads the library in `folder`: all of it, or the games of one Zinger."""
    return build([stored.read_all() for stored in stored_logs(folder)], kinds, zinger, Register.load(folder))


def build(
    copies: Sequence[LogCopy], kinds: Kinds, zinger: str | None = None, register: Register | None = None
) -> Library:
    """Makes a library from logs that are given as bytes."""
    stored = sorted(copies, key=lambda each: each.key)
    keys = {each.key for each in stored}
    length = next(n for n in range(5, 18) if len({key[:n] for key in keys}) == len(keys))
    families = {
        key: _tell_apart(_read(list(logs), key[:length], kinds), key[:length])
        for key, logs in itertools.groupby(stored, lambda each: each.key)
    }
    directory = Directory(register)
    library = Library(directory=directory)
    zingers = {each.name: each for family in families.values() for each in family}
    for each in zingers.values():
        library.other_names |= {folder.name: each.name for folder in each.folders}
    units = directory.register.units
    directory.zinger_names = {key[:length]: unit.name for key, unit in units.items() if unit.name}
    named = {comparison_key(name): key for key, name in directory.zinger_names.items()}
    library.other_names |= named
    if (
        zinger is not None
        and (zinger := library.other_names.get(comparison_key(zinger), zinger)) not in zingers
    ):
        known = ", ".join([*zingers, *named]) or "none"
        raise ZingerError(f"The library has no Zinger called {zinger}. It has: {known}.")
    homes = set()
    for key, family in families.items():
        best: dict[bytes, Game] = {}  # clones share the games from before the cloning
        for each in family:
            home = directory.identify(key, [game for _, game in sorted(each.games.items())], each.changes)
            if zinger in (None, each.name):
                homes.add(home)
                _note_faults(library, each, family)
                for game in each.games.values():
                    game.zinger = each.name
                    best[game.fingerprint] = _fuller(best.get(game.fingerprint, game), game)
        library.games += (game for game in best.values() if game not in directory.forgotten_games)
    present = [child for child in directory.children if child.name and not child.removed]
    library.enrolled = [child for child in present if zinger is None or child.home in homes]
    library.games.sort(key=lambda game: (zingers[game.zinger].last_played, game.zinger, game.number))
    return library


def _fuller(game: Game, twin: Game) -> Game:
    return max(
        game, twin, key=lambda each: (each.state != "damaged", each.rounds, each.state != "unfinished")
    )


def _read(logs: list[LogCopy], name: str, kinds: Kinds) -> list[_Folder]:
    """Reads the logs that have one id. Where one is damaged, another's intact records are used."""
    copies = [dict(stored.segments) for stored in logs]
    for ours, theirs in itertools.permutations(copies, 2):
        for number in ours.keys() & theirs.keys():
            if not is_intact(ours[number]):
                ours[number] = merge(ours[number], theirs[number]) or ours[number]
    folders = []
    for stored, segments in zip(logs, copies, strict=True):
        receipt = stored.receipt
        log = read_log(((number, data) for number, data in segments.items() if data), kinds)
        damage = log.problems + gaps.segment_problems(segments, receipt, log)
        if receipt.damaged:
            damage.append(f"{RECEIPT} is damaged, so games could be missing unnoticed. A pull mends it.")
        folders.append(_Folder(name + stored.suffix, receipt, log, damage))
    return folders


def _tell_apart(folders: list[_Folder], name: str) -> list[_Zinger]:
    """Sorts logs that have one id into Zingers. They are two only if one number is given to two games."""
    names = {folder.name for folder in folders}
    spare = (f"{name}.{copy}" for copy in itertools.count(2) if f"{name}.{copy}" not in names)
    zingers: list[_Zinger] = []
    for folder in folders:
        for index, line in enumerate(_lines(folder.log.games)):
            fitting = [each for each in zingers if all(_fits(game, each.games) for game in line)]
            if not fitting:
                zingers.append(_Zinger(next(spare) if index else folder.name))
            owner = max(
                fitting or zingers[-1:], key=lambda each: sum(game.number in each.games for game in line)
            )
            owner.take(line, folder.log)
            if not index:
                owner.folders.append(folder)
    return zingers


def _fits(game: Game, games: dict[int, Game]) -> bool:
    return games.get(game.number, game).fingerprint == game.fingerprint


def _lines(games: list[Game]) -> list[list[Game]]:
    """Splits the games where their numbers start again, as when a clone's log follows its original's."""
    lines: list[list[Game]] = [[]]
    for game in games:
        if lines[-1] and game.number <= lines[-1][-1].number:
            lines.append([])
        lines[-1].append(game)
    return lines


def _note_faults(library: Library, zinger: _Zinger, family: list[_Zinger]) -> None:
    folders = zinger.folders
    if not folders:
        return
    begun = max(max(folder.receipt.games, folder.log.begun) for folder in folders)
    first = min(zinger.games, default=begun + 1)
    numbers = {game.number for folder in folders for game in folder.log.games}
    numbers |= {number for each in family for number in each.games if number < first}
    absent = gaps.without([range(1, begun + 1)], (range(number, number + 1) for number in numbers))
    missing = gaps.without(absent, (games for folder in folders for games in folder.receipt.passed))
    if gaps.total(missing) <= max(folder.receipt.dropped_unplaced for folder in folders):
        missing = []
    passed = gaps.without(absent, missing)
    # A Zinger that has lost its ledger counts the games that were fetched as dropped too.
    dropped = min(gaps.total(passed), max(folder.receipt.dropped for folder in folders))
    lost = gaps.losses(dropped, max(folder.log.unsaved for folder in folders))
    lost += [gaps.never_fetched(games) for games in passed]
    library.damage += [f"{zinger.name}: {problem}" for folder in folders for problem in folder.damage]
    library.gaps += [f"{zinger.name}: {gaps.not_in_library(games)}" for games in missing]
    library.missing += gaps.total(missing)
    library.losses += [f"{zinger.name}: {loss}" for loss in lost]
