"""Playing the sealed cards: who rolls what, and what the table is told."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from games.core.events import Event
from games.core.seats import Seat
from games.herald.events import CardResolved, Confided, Played
from games.herald.pieces import Play
from games.herald.printed.data import TYCHE, UNLUCKY
from games.herald.printed.pieces import Card, Roll, Throw
from games.herald.printed.rules.cards import can_touch, cost_of, spend_card
from games.herald.printed.rules.dice import throw
from games.herald.printed.rules.stores import pay, why_short
from games.herald.rules.action_round import ActionRound
from games.herald.rules.effects import Report, harm, help_self


class Outcome(NamedTuple):
    public: CardResolved
    private: tuple[Confided, ...]

    @property
    def play(self) -> Played:
        return self.public.play


def play_cards(now: ActionRound) -> list[Outcome]:
    """Cards for oneself come first, then those aimed at rivals."""
    card = now.economy.catalogue.card
    queue = [(seat, play) for seat in now.seats for play in now.orders[seat].plays]
    queue.sort(key=lambda entry: entry[1].target is not None)
    # A Hero backs its faction's own opposed cards before any defence.
    backed = [card(play.card).roll is Roll.OPPOSED and _use_hero(now, seat) for seat, play in queue]
    played = [
        outcome
        for (seat, play), hero in zip(queue, backed, strict=True)
        if (outcome := _play(now, seat, play, hero))
    ]
    # Told in its place, an unsigned card would point to its player's seat.
    unsigned = [each for each in played if each.play.seat is None]
    unsigned.sort(key=lambda each: (each.play.card, each.play.target, each.play.dice))
    return [each for each in played if each.play.seat is not None] + unsigned


def tell_cards(outcomes: Iterable[Outcome]) -> Iterator[Event]:
    """Each card, and then its secrets.

    Plays that read alike are told together: knowing which was theirs would tell a player
    whether the other's seat comes before their own.
    """
    for _, group in groupby(outcomes, key=lambda each: each.play):
        alike = list(group)
        yield from (each.public for each in alike)
        yield from (secret for each in alike for secret in each.private)


def _use_hero(now: ActionRound, seat: Seat) -> bool:
    """Use one of a seat's Heroes, if any is still unused in this round."""
    if now.fresh_heroes[seat] <= 0:
        return False
    now.fresh_heroes[seat] -= 1
    return True


def _play(now: ActionRound, seat: Seat, play: Play, hero: bool) -> Outcome | None:
    faction, card = now.factions[seat], now.economy.catalogue.card(play.card)
    if short := why_short(faction.stores, cost_of(card, play.tyche)):
        now.notes[seat].append(f"{card.name} is not played: {short}")
        return None
    spend_card(now.economy, seat, card, play.tyche)
    thrown = _roll(now, seat, card, play.tyche + hero, play.target)
    success, alike = (thrown.success, thrown.alike) if thrown else (True, 1)
    signed = play.target is None or card.roll is Roll.OPPOSED or not success
    report = Report()
    if play.target is not None:
        success = success and can_touch(card, faction, now.factions[play.target])
        if success:
            report = harm(now, seat, play.target, card, alike)
    elif success:
        report = help_self(now, seat, card, alike)
    if signed and card.name in now.economy.catalogue.cards:
        now.state.players[seat].cards_at_most -= 1
    dice = (thrown.dice, thrown.against) if thrown else ()
    played = Played(seat if signed else None, card.name, play.target, success, *dice)
    public = CardResolved(played, report.words, report.points)
    return Outcome(public, tuple(_secrets(seat, played, report)))


def _secrets(seat: Seat, played: Played, report: Report) -> Iterator[Confided]:
    notes = [f"That {played.card} was yours."] if played.seat is None else []
    if report.to_player:
        notes.append(report.to_player)
    if notes:
        yield Confided(seat, tuple(notes))
    if played.target is not None and report.to_target:
        yield Confided(played.target, (report.to_target,))


def _roll(
    now: ActionRound, seat: Seat, card: Card, extra: int, target: Seat | None
) -> Throw | None:
    if card.roll is Roll.AUTOMATIC:
        return None
    opponent = target if card.roll is Roll.OPPOSED else None
    defence = None if opponent is None else _defend(now, opponent)
    thrown = throw(extra, defence, now.chance, mutual=now.economy.mutual_thirteen)
    for roller, dice in ((seat, thrown.dice), (opponent, thrown.against)):
        if roller is not None and sum(dice) == UNLUCKY:
            now.factions[roller].doom += 1
    return thrown


def _defend(now: ActionRound, seat: Seat) -> int:
    faction = now.factions[seat]
    tyche = min(now.orders[seat].defence, faction.stores[TYCHE])
    pay(faction, {TYCHE: tyche})
    return tyche + _use_hero(now, seat)
