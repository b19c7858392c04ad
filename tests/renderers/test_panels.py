"""The one picture of a player's panel: the board, with the hand along its foot."""

import pytest
from msgspec import structs

from games.core.match import Match
from games.core.seats import REFEREE, who, with_names
from games.deu.actions import Orders
from games.deu.data import COMBAT_TACTICS, UNITS, Card
from games.deu.game import DEU
from games.deu.pieces import Play
from games.herald import pieces as herald
from games.herald.control.game import CONTROL
from games.herald.game import HERALD
from games.iliad.data import Card as IliadCard
from games.iliad.game import ILIAD
from games.iliad.pieces import Horse
from games.registry import EVERY, ONLINE
from games.triumph.data import AMBUSH, CARDS, OMEN, SPY
from games.triumph.game import TRIUMPH
from games.triumph.pieces import Stance, Truce
from games.triumph.printed.pieces import Held, Scenario
from games.triumph.tabletop.game import TABLETOP
from renderers.kit import remarks
from renderers.kit.canvas import Canvas
from renderers.kit.remarks import Remark
from renderers.renderer import panel_picture, renderer_for
from tests.games.deu.kit import War, host
from tests.games.herald.control.kit import AMAZONS, Megagame
from tests.games.triumph.tabletop.kit import AJAX, Evening
from tests.renderers import atlantis, scenes, test_control, test_tabletop
from tests.renderers.checks import assert_lettering_is_clear, assert_suits_a_phone
from tests.renderers.test_triumph import battle

TALLEST = 1400
NAMES = ["Ajax", "Hector", "Helen", "Paris", "Nestor", "Priam", "Circe", "Medea"]
LONG_NAMES = ["W" * 32] * 8


def panel(game, view, names=NAMES):
    seats = len(game.scoring.of(view))
    return panel_picture(game, view, view, names[:seats])


def assert_clear(game, view, monkeypatch, tallest=TALLEST):
    assert_lettering_is_clear(lambda: panel(game, view, LONG_NAMES), monkeypatch, tallest)


def assert_feet_differ(game, views):
    feet = {renderer_for(game).foot(view, NAMES).png() for view in views}
    assert len(feet) == len(views)


def deu_view(view, *, mine=(), top=(), scouted=(), their_top=(), **changes):
    players = {
        view.seat: structs.replace(view.me, hand=tuple(mine), top=tuple(top)),
        view.enemy.seat: structs.replace(view.enemy, hand=tuple(scouted), top=tuple(their_top)),
    }
    return structs.replace(view, players=(players[0], players[1]), **changes)


def largest_deu_battle(held):
    """Six Reserves make a hand of 17, and all of it attacks."""
    war = host()
    fought = war.state.battle
    war.state.battle = type(fought)(0, fought.fights[-17:], True, tuple(map(Play, COMBAT_TACTICS)))
    top = [Card.TREACHEROUS_TERRAIN] * 4 + [Card.DEFENSIBLE_TERRAIN]
    return deu_view(war.view(1), mine=list(UNITS)[-held:], top=top, their_top=top)


def busiest_triumph():
    armies = (" ".join(f"{row}{place}" for place in range(5, 10)) for row in "EFGHI")
    held = [Held(OMEN, True, 1), Held(AMBUSH, True), Held(SPY, kept=True), Held(OMEN), Held(SPY)]
    view = battle(*armies, paychest=12950, held=held, scenario=Scenario.MIGHT)
    truces = tuple(Truce(1, *pair) for rival in range(1, 5) for pair in ((0, rival), (rival, 0)))
    return structs.replace(view, truces=truces, overflow=(*CARDS,) * 2, stance=Stance.WEAKEST)


@pytest.mark.parametrize("game", ONLINE.values(), ids=ONLINE)
@pytest.mark.parametrize("end", [0, -1], ids=["fewest seats", "most seats"])
def test_a_whole_game_suits_a_phone(game, end):
    seats = game.seats[end]
    match = Match(game, seats, b"panels")
    while match.waiting:
        if match.moves % 23 == 0:
            assert_suits_a_phone(panel(game, match.view(match.waiting[0]), LONG_NAMES), TALLEST)
        match.play(match.waiting[0], match.think("easy", match.waiting[0]))
    assert_suits_a_phone(panel(game, match.view(0), LONG_NAMES), TALLEST)


@pytest.mark.parametrize("game", EVERY.values(), ids=EVERY)
def test_an_opening_is_clear_and_its_text_is_the_hand_and_then_the_board(game, monkeypatch):
    names = NAMES[: game.seats[-1]]
    view = Match(game, len(names), b"panels").view(0)
    board = renderer_for(game).board(view, names)
    assert panel(game, view).text.startswith(f"{with_names(game.hand(view), names)}\n{board.text}")
    assert_clear(game, view, monkeypatch, 1250)


@pytest.mark.parametrize(
    ("game", "view"),
    [
        (ILIAD, lambda: ILIAD.view(scenes.crush(), 0)),
        (ILIAD, lambda: ILIAD.view(scenes.lopsided(), 0)),
        (DEU, lambda: largest_deu_battle(9)),
        (DEU, lambda: largest_deu_battle(17)),
        (HERALD, lambda: HERALD.view(atlantis.crowded(), 0)),
        (TRIUMPH, busiest_triumph),
    ],
)
def test_the_busiest_panels_fit_and_are_clear(game, view, monkeypatch):
    assert_clear(game, view(), monkeypatch)


@pytest.mark.parametrize(
    ("game", "table", "seat"),
    [
        (CONTROL, test_control.crowded, AMAZONS),
        (CONTROL, test_control.crowded, REFEREE),
        (TABLETOP, test_tabletop.crowded, AJAX),
    ],
)
def test_the_busiest_refereed_panels_are_clear(game, table, seat, monkeypatch):
    assert_clear(game, table().view(seat), monkeypatch, 1600)


@pytest.mark.parametrize("first", range(0, len(Card), 9))
def test_every_card_of_deu_is_clear(first, monkeypatch):
    held = list(Card)[first : first + 9] * 2
    assert_clear(DEU, deu_view(War().view(0), mine=held), monkeypatch)


@pytest.mark.parametrize("first", range(0, len(CARDS), 4))
def test_every_treachery_card_is_clear(first, monkeypatch):
    held = map(Held, list(CARDS)[first : first + 4])
    assert_clear(TRIUMPH, battle("", "", "", held=list(held)), monkeypatch)


def test_deus_foot_shows_what_was_scouted_and_sealed():
    view, cards = War().view(0), ([Card.HORDE], [Card.RALLY])
    facts = ("mine", "top", "scouted", "their_top")
    views = [deu_view(view, **{fact: each}) for fact in facts for each in cards]
    views += [deu_view(view, orders=Orders(attackers=each)) for each in ((), (Card.HORDE,))]
    assert_feet_differ(DEU, [deu_view(view), *views])


def test_triumphs_foot_shows_truces_lost_cards_and_orders():
    view = battle("", "", "")
    held = [Held(OMEN, True), Held(OMEN, True, 1), Held(OMEN, True, 2), Held(OMEN, kept=True)]
    changes = [
        *({"hand": (each,)} for each in [*held, *map(Held, CARDS)]),
        *({"truces": (Truce(1, *pair),)} for pair in ((0, 1), (0, 2), (1, 0), (2, 0))),
        *({"overflow": (card,)} for card in (SPY, OMEN)),
        *({"stance": stance} for stance in Stance),
    ]
    assert_feet_differ(TRIUMPH, [structs.replace(view, **change) for change in changes])


@pytest.mark.parametrize("size", [6, 10])
def test_triumphs_foot_shows_the_cards_over_the_hand_limit(size, monkeypatch):
    older = [Held(SPY)] * (size - 1)
    views = [battle(*[""] * 5, held=[*older, Held(newest)]) for newest in (OMEN, AMBUSH)]
    assert_feet_differ(TRIUMPH, views)
    assert_clear(TRIUMPH, views[0], monkeypatch)


def test_iliads_foot_shows_the_troops_in_a_horse():
    horses = [Horse(), Horse((IliadCard.ARCHERS,)), Horse((IliadCard.HOPLITES_4,))]
    states = [scenes.position(scenes.player(each), *[scenes.player()] * 2) for each in horses]
    assert_feet_differ(ILIAD, [ILIAD.view(state, 0) for state in states])


def test_heralds_foot_shows_stores_goals_cards_and_sealed_orders():
    view = Match(HERALD, 3, b"panels").view(0)
    orders = [herald.Orders(plays=(herald.Play("Arson", rival),)) for rival in (1, 2)]
    changes = [
        {},
        *({"stores": view.mine.stores | {name: 77}} for name in view.mine.stores),
        {"goals": view.mine.goals[1:]},
        {"favours": (*view.mine.favours, *view.catalogue.favours.values())},
        *({"orders": each} for each in [herald.Orders(), *orders]),
    ]
    views = [structs.replace(view, private=structs.replace(view.mine, **each)) for each in changes]
    assert_feet_differ(HERALD, views)


def test_a_factions_foot_under_control_shows_its_stores_goals_and_cards():
    gifts = [{}, {"Gold": 44}, {"goals": ["Sea Lanes"]}, {"cards": ["Piracy"]}]
    views = [Megagame(act=2).give(AMAZONS, **gift).view(AMAZONS) for gift in gifts]
    assert_feet_differ(CONTROL, views)


def test_a_scorekeeper_has_a_foot_only_if_they_also_play():
    evening = Evening(4).holding(AJAX, SPY)
    desk, own = evening.view(REFEREE), evening.view(AJAX)
    bare, playing = (panel_picture(TABLETOP, desk, held, NAMES[:4]) for held in (desk, own))
    assert bare.height < playing.height
    assert playing.text == f"Cards: Spy\n{bare.text}"


def test_remarks_draw_a_seat_as_its_emblem_and_end_in_an_ellipsis_when_out_of_lines(monkeypatch):
    words = []
    monkeypatch.setattr(Canvas, "text", lambda _, text, *__, **___: words.append(text))
    canvas = remarks.written([Remark(f"In {who(1)}’s hand:"), Remark("card " * 100)], 2)
    assert (words[:3], words[-1]) == (["In", "’s", "hand:"], "…")
    assert canvas.height // remarks.LINE == 2
