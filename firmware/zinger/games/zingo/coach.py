"""What the Zinger notices about each person: what they could use, what they missed, and their speed."""

from zinger import const
from zinger.core.zingo import TIE, TOOK, WRONG
from zinger.games.zingo.pace import HINT_US

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from zinger.core.setup import Setup
    from zinger.core.zingo import Zingo
    from zinger.games.scene import Needs

_SLOWEST_MS = const(30_000)
_SILENT_DEALS = const(3)  # with a tile missed and no press, after which a person is taken to be away
_FINDING_MS = (0, 12_000, _SLOWEST_MS)  # the time left for someone of unknown pace, by their misses in a row
_PROMPTED_MS = const(4000)  # a call this soon after a hint may be the hint's doing
_SLOWEST_HINTED_MS = const(20_000)


class Coach:
    """It notes what it learns in `children`, which has each player's values by name."""

    def __init__(
        self,
        setup: "Setup",
        game: "Zingo",
        children: "list[dict[str, int]]",
        needs: "Sequence[Needs]",
        hints: bool,
    ) -> None:
        self._entrants = entrants = setup.entrants
        self.deck = setup.deck
        self._game = game
        self.children = children
        self.people = [player for player, entrant in enumerate(entrants) if not entrant.computer]
        self.pupils = [player for player in self.people if entrants[player].easy and hints]
        self._needs = needs
        self.usual_ms = [child.get("think_ms", 0) for child in children]  # as the game began
        self.calls_ms: list[list[int]] = [[] for _ in entrants]
        self.silences: list[list[tuple[int, int, int]]] = [[] for _ in entrants]  # what each miss changed
        self.mistakes = [0] * len(entrants)  # a bit for each number got wrong in this game
        self.begin()

    def begin(self) -> None:
        self.hints: list[int] = []  # as the log's note: the player and the ms, for each
        self.not_resting = [player for player in self.people if not self._game.resting(player)]

    def slowest_ms(self) -> "tuple[int, int]":
        """Among those who are here: the longest usual time to think, and the least time that a deal needs.

        A child who is dealt past would never show their pace, so deals grow longer until they have.
        """
        slowest = least = 0
        for player in self.people:
            misses, calls = len(self.silences[player]), self.calls_ms[player]
            least = max(least, 4 * self._needs[player].choice_ms)
            if misses < _SILENT_DEALS:
                usual = max(self._entrants[player].think_ms, self.children[player]["think_ms"])
                slowest = max(slowest, usual)
                if self._entrants[player].think_ms or self._is_helped(player):
                    least = max(least, usual * 3 // 2, min(calls) * 3 // 2 if calls else _FINDING_MS[misses])
        return slowest, least

    def _is_helped(self, player: int) -> bool:
        return bool(
            self._entrants[player].easy or self._needs[player].choice_ms or self._needs[player].spoken
        )

    def usable(self, player: int) -> "list[int]":
        """The tiles on show that the player needs."""
        game = self._game
        return [tile for tile in (0, 1) if game.on_show[tile] and game.needs(player, game.tiles[tile])]

    def can_call(self, player: int) -> bool:
        return not self._game.resting(player) and bool(self.usable(player))

    def anyone_can_call(self) -> bool:
        return any(self.can_call(player) for player in self.not_resting)

    def missed(self) -> "list[tuple[int, int]]":
        """The (player, tile) of each tile that a person needed and left. Ask once the deal has ended."""
        return [(player, tile) for player in self.not_resting for tile in self.usable(player)]

    def place(self, player: int, number: int) -> "tuple[int, int]":
        """The card and space at which the player needs this number."""
        return next(
            (card, space)
            for card, numbers in enumerate(self._game.players[player].cards)
            for space in range(9)
            if numbers[space] == number and not self._game.covered[player][card] >> space & 1
        )

    def parts(self, player: int, card: int, space: int) -> "tuple[int, ...]":
        deck = self.deck
        return deck.space(self._entrants[player].faces[card], space) if deck else ()

    def learn(self, watched: bool, replayed: bool = False) -> None:
        """Learn each person's speed and mistakes from a deal that has ended.

        A missed tile counts only if someone `watched` the deal to its end, since the room may be empty.
        A `replayed` deal comes without its hints, so only its mistakes count.
        """
        game = self._game
        for player in self.not_resting:
            child = self.children[player]
            if self._is_away(player, watched and bool(self.usable(player))):
                continue
            hinted = player in self.hints[::2]
            wrong = right = 0
            quickest_us = -1
            for call in game.calls:
                if call.player != player:
                    continue
                if call.verdict == WRONG or (hinted and call.verdict == TOOK):
                    wrong |= 1 << (game.tiles[call.button] if call.verdict == WRONG else call.number)
                elif call.verdict in (TOOK, TIE) and not (call.guess or hinted or replayed):
                    right |= 1 << call.number
                if call.verdict in (TOOK, TIE) and not (call.guess or replayed):
                    quickest_us = call.us if quickest_us < 0 else min(quickest_us, call.us)
            for tile in self.usable(player) if watched else ():
                wrong |= 1 << game.tiles[tile]
            self.mistakes[player] |= wrong
            if wrong or right:
                child["tricky"] = child["tricky"] & ~right | self.mistakes[player]
                child["right_once"] &= ~wrong
            if quickest_us >= 0:
                (self._learn_from_hinted if hinted else self._learn_speed)(player, quickest_us // 1000)

    def _is_away(self, player: int, missed: bool) -> bool:
        """Whether the player has let so many tiles go by without a press that they must have left.

        The misses since their last press then say nothing about them, and are forgotten.
        """
        child, silence = self.children[player], self.silences[player]
        if any(call.player == player for call in self._game.calls):
            silence.clear()
        elif missed and len(silence) < _SILENT_DEALS:
            silence.append((child["tricky"], child["right_once"], self.mistakes[player]))
        if len(silence) < (1 if self._game.winners else _SILENT_DEALS):  # at the end, no more can show
            return False
        child["tricky"], child["right_once"], self.mistakes[player] = silence[0]
        return True

    def _learn_from_hinted(self, player: int, ms: int) -> None:
        """A call soon after a hint shows only that the child is no quicker than the earliest hint."""
        hint_ms = self.hints[self.hints[::2].index(player) * 2 + 1]
        if ms > hint_ms + _PROMPTED_MS + 2 * self._needs[player].choice_ms:
            self._learn_speed(player, min(ms, _SLOWEST_HINTED_MS))
        elif self.usual_ms[player] < HINT_US // 1000:
            self._learn_speed(player, min(ms, HINT_US // 1000))

    def _learn_speed(self, player: int, ms: int) -> None:
        """Work out a person's usual time to think from what it was, and from their calls in this game.

        Only calls that could have won a tile count: a press after it has gone costs nothing to fake. If all
        are slower than usual, it jumps to the quickest, so dawdling must cost races to shed any delay. Each
        call then moves it an eighth of the way, but a very slow one counts as only somewhat slow.
        """
        calls, usual = self.calls_ms[player], self.usual_ms[player]
        calls.append(min(max(ms, 200), _SLOWEST_MS))
        is_helped = self._is_helped(player)
        if len(calls) > 1:
            usual = min(max(usual, min(calls)), max(calls), _SLOWEST_MS if is_helped else 3 * usual)
        for each in calls:
            most = usual if is_helped else min(usual, min(calls))
            usual = (usual * 7 + min(each, most * 3 // 2) + 4) // 8
        self.children[player]["think_ms"] = usual
