"""The ways to gain Victory Tokens, and who wins with them."""

from collections.abc import Iterator, Sequence

from games.core.events import Event
from games.core.game import Result
from games.core.seats import Seat, who
from games.core.words import listed
from games.triumph.printed.data import PRIZES, Token
from games.triumph.printed.events import Counted, Destroyed, Rewarded, Robbed, Unclaimed
from games.triumph.printed.pieces import Scenario
from games.triumph.printed.state import Layer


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


def pay(layer: Layer, seat: Seat, amount: int) -> None:
    """From the bank, or to it if the amount is negative."""
    layer.players[seat].paychest += amount
    layer.issued += amount


def transfer(layer: Layer, giver: Seat, taker: Seat, amount: int) -> None:
    layer.players[giver].paychest -= amount
    layer.players[taker].paychest += amount


def rob(layer: Layer, thief: Seat, victim: Seat) -> Robbed:
    """A brass coin, if the victim has one."""
    amount = min(Token.BRASS.value, layer.players[victim].paychest)
    transfer(layer, victim, thief, amount)
    return Robbed(thief, victim, amount)


def pay_bounty(layer: Layer, slayer: Seat, unit: str, points: int) -> Destroyed:
    """Whoever slays a unit's last model, or makes it flee, is paid for the whole unit at once."""
    amount = bounty(points, layer.round_down)
    layer.players[slayer].slain += points
    pay(layer, slayer, amount)
    return Destroyed(slayer, unit, amount)


def bonus_earners(slain: Sequence[int]) -> tuple[Seat, ...]:
    """Those who destroyed the most points in a phase, if any were destroyed."""
    return _leaders(slain) if any(slain) else ()


def pay_phase_bonus(layer: Layer) -> Iterator[Event]:
    earners = bonus_earners([player.slain for player in layer.players])
    for player in layer.players:
        player.slain = 0
    if earners:
        reason = f"{layer.phase.title} bonus, for destroying most"
        yield _reward(layer, earners, Token.BRASS.value, reason, "phase bonuses")


def pay_laurel(layer: Layer, seat: Seat, feat: str) -> Iterator[Event]:
    if layer.scenario is Scenario.BLOOD:
        yield _reward(layer, (seat,), Token.BRASS.value, f"A laurel for {feat}", "laurels")


def finish(layer: Layer, holders: Sequence[Seat | None]) -> Iterator[Event]:
    """End the game, given who holds each objective. One that is tied has no holder."""
    if layer.scenario in PRIZES:
        name, prize = PRIZES[layer.scenario]
        for seat in layer.seats:
            if held := holders.count(seat):
                yield _reward(layer, (seat,), held * prize, f"{name} held", "ground held")
        if all(holder is None for holder in holders):
            yield Unclaimed(name)
    layer.active = layer.enemy = None
    layer.winners = _leaders(layer.paychests)
    yield Counted(layer.paychests)


def result(layer: Layer) -> Result | None:
    if not layer.winners:
        return None
    victory = "wins a major victory" if len(layer.winners) == 1 else "each win a minor victory"
    winners = listed(map(who, layer.winners))
    return Result(layer.winners, f"{winners} {victory}, with {max(layer.paychests)} coins.")


def _leaders(scores: Sequence[int]) -> tuple[Seat, ...]:
    return tuple(seat for seat, score in enumerate(scores) if score == max(scores))


def _reward(
    layer: Layer, seats: tuple[Seat, ...], amount: int, reason: str, cause: str
) -> Rewarded:
    for seat in seats:
        pay(layer, seat, amount)
    return Rewarded(seats, amount, reason, cause)
