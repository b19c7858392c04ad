"""The ways to gain Victory Tokens, and who wins with them."""

from collections.abc import Iterator, Sequence

from games.core.events import Event
from games.core.game import Result
from games.core.seats import Seat, who
from games.core.words import listed
from games.triumph.printed.data import BONUSES, LAURELS, PRIZES, Token
from games.triumph.printed.events import Counted, Destroyed, Earned, Rewarded, Robbed, Unclaimed
from games.triumph.printed.pieces import Scenario
from games.triumph.printed.state import PrintedState


def fewest_tokens(paychest: int) -> dict[Token, int]:
    """How many of each token make up a Paychest, largest first, leaving out those with none."""
    tokens = {}
    for token in Token:
        count, paychest = divmod(paychest, token)
        if count:
            tokens[token] = count
    return tokens


def bounty(points: int, round_down: bool) -> int:
    """What a destroyed unit pays: its points in whole brass coins. Halves round up."""
    half = 0 if round_down else Token.BRASS // 2
    return (points + half) // Token.BRASS * Token.BRASS


def pay(printed: PrintedState, seat: Seat, amount: int) -> None:
    """From the bank, or to it if the amount is negative."""
    printed.players[seat].paychest += amount
    printed.issued += amount


def transfer(printed: PrintedState, giver: Seat, taker: Seat, amount: int) -> None:
    printed.players[giver].paychest -= amount
    printed.players[taker].paychest += amount


def rob(printed: PrintedState, thief: Seat, victim: Seat) -> Robbed:
    """A brass coin, if the victim has one."""
    amount = min(Token.BRASS.value, printed.players[victim].paychest)
    transfer(printed, victim, thief, amount)
    return Robbed(thief, victim, amount)


def pay_bounty(printed: PrintedState, slayer: Seat, unit: str, points: int) -> Destroyed:
    """Whoever slays a unit's last model, or makes it flee, is paid for the whole unit at once."""
    amount = bounty(points, printed.round_down)
    printed.players[slayer].slain += points
    pay(printed, slayer, amount)
    return Destroyed(slayer, unit, amount, printed.active)


def bonus_earners(slain: Sequence[int]) -> tuple[Seat, ...]:
    """Those who destroyed the most points in a phase, if any were destroyed."""
    return _leaders(slain) if any(slain) else ()


def pay_phase_bonus(printed: PrintedState) -> Iterator[Event]:
    earners = bonus_earners([player.slain for player in printed.players])
    for player in printed.players:
        player.slain = 0
    if earners:
        reason = f"{printed.phase.title} bonus, for destroying most"
        yield _pay_brass(printed, earners, reason, BONUSES, for_a_kill=True)


def pay_laurel(
    printed: PrintedState, seat: Seat, feat: str, *, for_a_kill: bool = False
) -> Iterator[Event]:
    if printed.scenario is Scenario.BLOOD:
        yield _pay_brass(printed, (seat,), f"A laurel for {feat}", LAURELS, for_a_kill=for_a_kill)


def finish(printed: PrintedState, holders: Sequence[Seat | None]) -> Iterator[Event]:
    """End the game, given who holds each objective. One that is tied has no holder."""
    if printed.scenario in PRIZES:
        name, prize = PRIZES[printed.scenario]
        for seat in printed.seats:
            if held := holders.count(seat):
                pay(printed, seat, held * prize)
                yield Rewarded((seat,), held * prize, f"{name} held", "ground held")
        if all(holder is None for holder in holders):
            yield Unclaimed(name)
    printed.active = printed.enemy = None
    printed.winners = _leaders(printed.paychests)
    yield Counted(printed.paychests)


def result(printed: PrintedState) -> Result | None:
    if not printed.winners:
        return None
    victory = "wins a major victory" if len(printed.winners) == 1 else "each win a minor victory"
    winners = listed(map(who, printed.winners))
    return Result(printed.winners, f"{winners} {victory}, with {max(printed.paychests)} coins.")


def _leaders(scores: Sequence[int]) -> tuple[Seat, ...]:
    return tuple(seat for seat, score in enumerate(scores) if score == max(scores))


def _pay_brass(
    printed: PrintedState, seats: tuple[Seat, ...], reason: str, cause: str, *, for_a_kill: bool
) -> Earned:
    for seat in seats:
        pay(printed, seat, Token.BRASS.value)
    return Earned(seats, Token.BRASS.value, reason, cause, printed.active, for_a_kill)
