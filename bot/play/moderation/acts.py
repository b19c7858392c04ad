"""What a moderator can do to a table. Each act gives its own words for the audit log.

None of them reads a hand, and those words name seats, not people.
"""

from dataclasses import dataclass
from typing import ClassVar

from bot import utc
from bot.model import letters
from bot.model.ids import UserId
from bot.model.people import Invitee
from bot.model.player import Counting, Player
from bot.model.table import Status, Table
from bot.model.unrated import Unrated
from bot.play import undo
from bot.play.change import Change
from bot.play.endings import stop_game
from bot.play.leagues import results
from bot.play.lobbies import joining
from bot.play.moderation.stakes import Sway
from bot.play.moderation.unseating import seated, unseat
from bot.play.seats import keep_seat
from bot.play.telling.panels import send_panel
from bot.play.timing import pauses
from bot.play.timing.clocks import overdue
from bot.play.turns import move_by_default
from games.core.game import Result
from games.core.refusal import Refused
from games.core.seats import REFEREE, Seat, who
from games.core.words import counted, listed


class TableAct:
    is_for_finished_games: ClassVar[bool] = False

    @property
    def subject(self) -> UserId | None:
        """The person whom the audit log names as its subject."""
        return None

    def sway(self, table: Table) -> Sway:
        raise NotImplementedError

    async def do(self, change: Change, moderator_id: UserId) -> str:
        """Do it, and say what was done."""
        raise NotImplementedError


class PauseGame(TableAct):
    def sway(self, table: Table) -> Sway:
        return Sway.NONE

    async def do(self, change: Change, moderator_id: UserId) -> str:
        pauses.pause(change.table)
        return "paused the game"


@dataclass(frozen=True)
class Resume(TableAct):
    """Resume a game, and retry its messages."""

    moved: str = ""
    """What has just been moved to another channel, if this game was."""

    def sway(self, table: Table) -> Sway:
        return Sway.NONE

    async def do(self, change: Change, moderator_id: UserId) -> str:
        table = change.table
        if not self.moved:
            table.check_live()
            if not (table.pause or table.delivery.trouble):
                raise Refused("That game is not paused.")
        await pauses.resume(change)
        return f"moved {self.moved} to another channel" if self.moved else "resumed the game"


@dataclass(frozen=True)
class Extend(TableAct):
    hours: int

    def sway(self, table: Table) -> Sway:
        return Sway.NONE

    async def do(self, change: Change, moderator_id: UserId) -> str:
        table = change.table
        table.check_live()
        up = [player for player in table.seating.people if player.seat in table.waiting]
        timed = [player for player in up if player.clock.left is not None]
        if not timed:
            raise Refused("No clock is running in that game.")
        for player in timed:
            player.clock.extend(self.hours * utc.HOUR)
        names = listed(who(player.seat) for player in timed)
        return f"gave {names} {counted(self.hours, 'more hour')}"


@dataclass(frozen=True)
class Skip(TableAct):
    user_id: UserId | None

    def sway(self, table: Table) -> Sway:
        return Sway.NONE if overdue(table) and self._seat(table) in overdue(table) else Sway.PLAY

    async def do(self, change: Change, moderator_id: UserId) -> str:
        change.table.check_running()
        seat = self._seat(change.table)
        if seat not in change.table.waiting:
            raise Refused(f"That game is not waiting for {who(seat)}.")
        await move_by_default(change, seat)
        return f"had the default move made for {who(seat)}"

    def _seat(self, table: Table) -> Seat:
        if self.user_id:
            return seated(table, self.user_id).seat
        if len(table.waiting) > 1:
            raise Refused("That game waits for several players. Name the one to skip.")
        return table.waiting[0]


@dataclass(frozen=True)
class Replace(TableAct):
    user_id: UserId
    substitute: Invitee | None

    @property
    def subject(self) -> UserId:
        return self.user_id

    def sway(self, table: Table) -> Sway:
        only_invited = table.seating.record_of(self.user_id) in table.seating.invited
        return Sway.NONE if only_invited else Sway.REMOVAL

    async def do(self, change: Change, moderator_id: UserId) -> str:
        table, substitute = change.table, self.substitute
        player = seated(table, self.user_id)
        if substitute and table.league:
            raise Refused("A league's seats take no substitutes.")
        if substitute and table.seating.record_of(substitute.account.user_id):
            raise Refused("They have had a seat in that game, so they cannot take another.")
        if substitute and substitute.account.user_id == moderator_id and table.rated:
            raise Refused("Giving you a seat in a rated game is for another moderator.")
        if table.status is Status.RUNNING and table.seating.people == [player]:
            raise Refused(
                "They are the last person in that game, so this would end it. Use /admin end."
            )
        seat = player.seat
        await unseat(change, self.user_id)
        if substitute and table.status is Status.RUNNING:
            await keep_seat(change, moderator_id, substitute, seat)
        return "removed a player"


@dataclass(frozen=True)
class RollBack(TableAct):
    moves: int

    def sway(self, table: Table) -> Sway:
        return Sway.PLAY

    async def do(self, change: Change, moderator_id: UserId) -> str:
        change.table.check_live()
        await undo.roll_back(change, self.moves)
        return f"took back {counted(self.moves, 'move')}"


@dataclass(frozen=True)
class EndGame(TableAct):
    winner_id: UserId | None

    def sway(self, table: Table) -> Sway:
        return Sway.RESULT if self.winner_id else Sway.PLAY

    async def do(self, change: Change, moderator_id: UserId) -> str:
        table = change.table
        if table.status is Status.LOBBY and not self.winner_id:
            await joining.close_lobby(change, but=moderator_id)
            return "closed the lobby"
        table.check_live()
        if not self.winner_id:
            for player in table.seating.players:
                if player.counting is Counting.ONLY_A_LOSS:  # Nobody has lost.
                    player.counting = Counting.NEVER
            await stop_game(change, Result((), "A moderator has ended the game, and nobody wins."))
            return "ended the game"
        seat = _winner(table, self.winner_id).seat
        if not (table.under_way or table.computers):
            # Nobody has left, and so nobody has earned an early loss.
            table.stop_rating(Unrated.DECIDED_EARLY)
        summary = f"{change.table.game.doing(seat, 'win')}: a moderator has ended the game."
        await stop_game(change, Result((seat,), summary))
        return f"ended the game, as a win for {who(seat)}"


class Void(TableAct):
    is_for_finished_games = True

    def sway(self, table: Table) -> Sway:
        return Sway.RESULT

    async def do(self, change: Change, moderator_id: UserId) -> str:
        _check_has_result(change.table)
        change.table.voided = True
        await _result_changed(change)
        return "voided the result"


@dataclass(frozen=True)
class Correct(TableAct):
    is_for_finished_games = True
    winner_id: UserId

    def sway(self, table: Table) -> Sway:
        return Sway.RESULT

    async def do(self, change: Change, moderator_id: UserId) -> str:
        table = change.table
        _check_has_result(table)
        seat = _winner(table, self.winner_id).seat
        if table.outcome and table.outcome.winners == (seat,):
            raise Refused(f"{table.game.doing(seat, 'be')} the winner already.")
        table.ruling = Result((seat,), f"{table.game.doing(seat, 'win')}, by a moderator's ruling.")
        await _result_changed(change)
        return f"corrected the result to a win for {who(seat)}"


def _winner(table: Table, user_id: UserId) -> Player:
    winner = table.seating.find(user_id)
    if not winner or winner.seat == REFEREE:
        raise Refused("The winner must be someone who holds a seat in that game.")
    return winner


def _check_has_result(table: Table) -> None:
    if table.status is not Status.OVER:
        raise Refused("Only a finished game has a result to change. To stop one, use /admin end.")
    if table.voided:
        raise Refused("That result is void already.")


async def _result_changed(change: Change) -> None:
    change.table.delivery.archived = False  # Telling its thread reopens that.
    await results.record_ruling(change)
    for player in change.table.seating.all_who_played:
        await send_panel(change, player, rings=False)
    await change.owe(letters.Lobby())
