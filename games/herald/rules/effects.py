"""What each card does in the race when it works, and who learns of it."""

from typing import NamedTuple

from games.core.events import Points
from games.core.seats import Seat, who
from games.core.words import listed
from games.herald import data
from games.herald.events import CARDS
from games.herald.printed.data import ARETE, DOOM, HEROES
from games.herald.printed.pieces import Card, Effect
from games.herald.printed.rules.effects import benefit, injury, take_effect
from games.herald.printed.words import amounts
from games.herald.rules.action_round import ActionRound


class Report(NamedTuple):
    """The whole table learns the words and the points. Amounts of goods and Talents stay secret."""

    words: str = ""
    points: tuple[Points, ...] = ()
    to_player: str = ""
    to_target: str = ""


def help_self(now: ActionRound, seat: Seat, card: Card, alike: int) -> Report:
    if card == data.SWIFT_SHIP:
        now.early.add(seat)
        return Report(f"{who(seat)} delivers early this round")
    glut = Effect(dict.fromkeys(now.state.players[seat].homes, now.economy.act))
    effect = glut if card == data.GLUT else benefit(now.economy, seat, card.name, alike)
    assert effect is not None, "every other card acts on the economy"
    take_effect(now.economy, seat, None, effect)
    gained = effect.player
    match card:
        case data.GAMES:
            return Report(points=(Points(seat, gained[ARETE], CARDS),))
        case data.APOLLO:
            fallen = [name for name, n in ((DOOM, gained[DOOM]), ("Stasis", effect.stasis)) if n]
            by_how_much = " by 1" if fallen else ""
            return Report(f"It lowers {listed(fallen)}{by_how_much}")
    kind = "a Hero" if HEROES in gained else _kind(now, gained)
    return Report(f"It brings {kind}", to_player=f"You gain {amounts(gained)}.")


def harm(now: ActionRound, seat: Seat, target: Seat, card: Card, alike: int) -> Report:
    if card == data.BLOCKADE:
        now.blockaded.add(target)
        return Report("Its target delivers last")
    effect = injury(now.economy, target, card.name, alike)
    assert effect is not None, "every other card acts on the economy"
    take_effect(now.economy, seat, target, effect)
    lost = {key: -number for key, number in effect.target.items()}
    match card:
        case data.SCANDAL if taken := lost[ARETE]:
            return Report(points=(Points(seat, taken, CARDS), Points(target, -taken, CARDS)))
        case data.SCANDAL:
            return Report("There is no Arête to take")
        case data.CURSE:
            return Report("Doom +1")
    fate = f"{who(target)} loses" if card == data.ARSON else "You take"
    return Report(
        f"It raids their {_kind(now, lost)}",
        to_player=f"{fate} {amounts(lost)}.",
        to_target=f"You lose {amounts(lost)}.",
    )


def _kind(now: ActionRound, bundle: dict[str, int]) -> str:
    return next((key for key in bundle if key not in now.economy.tracks), "goods")
