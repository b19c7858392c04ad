import pytest

from games.core.match import Match
from games.core.refusal import Refused
from games.herald.actions import DrawGoal, Place, Seal, Vote
from games.herald.events import PricedOut
from games.herald.game import HERALD
from games.herald.pieces import Delivery, Errand, Orders, Play, Site
from tests.games.herald.kit import AJAX, HECTOR, PARIS, Race

CONTROL, TEMPLE = Errand(Site.CONTROL), Errand(Site.TEMPLE)


def deliverers(chronicle):
    return [made.seat for made in chronicle.deliveries]


def test_the_start():
    view = Match(HERALD, 8, b"start").view(0)
    homes = dict.fromkeys(view.me.homes, 4)
    assert {k: n for k, n in view.mine.stores.items() if n} == {
        "Talents": 20,
        "Tyche": 3,
        "Heroes": 1,
        **homes,
    }
    assert (len(homes), len(view.mine.goals), view.mine.deck_size, view.stasis) == (3, 3, 6, 12)
    assert {sum(good in s.homes for s in view.factions) for good in view.tracks} == {3}


def test_default_moves_end_a_game_in_six_rounds_of_three_acts_from_a_rotating_start():
    match, seen = Match(HERALD, 3, b"default"), []
    first = match.state.first
    while match.waiting:
        view = match.view(match.waiting[0])
        seen.append((view.act, (view.first - first) % 3, view.mine.deck_size))
        match.play(view.seat, HERALD.default(view))
    assert seen[::3] == [(1, 0, 6), (1, 1, 6), (2, 2, 9), (2, 0, 9), (3, 1, 12), (3, 2, 12)]
    assert {s.value for s in HERALD.sheets.of(match.view(None))} == {
        f"round:{n + 1}" for n in range(6)
    }


def test_orders_can_be_changed_after_ready_and_the_default_keeps_what_is_sealed():
    race = Race().give(AJAX, "Wine", Wine=1).give(HECTOR, "Gold", Gold=1)
    race.give(PARIS, "Grain", Grain=1).seal(AJAX, ready=True)
    race.seal(AJAX, "Wine")
    race.seal(HECTOR)
    assert race.view(None).waiting == (HECTOR, PARIS)
    assert deliverers(race.resolve()) == [AJAX, PARIS]


@pytest.mark.parametrize(
    ("errands", "order"), [([], [0, 1, 2, 2, 1, 0]), ([CONTROL], [1, 0, 2, 1, 2, 0])]
)
def test_waves_snake_and_trade_control_leads_each(errands, order):
    race = Race()
    for seat in range(3):
        race.give(seat, "Wine", "Gold", Wine=9, Gold=9)
    race.seal(HECTOR, "Wine", "Gold", errands=errands)
    assert deliverers(race.resolve()) == order


def test_a_skipped_delivery_costs_neither_goods_nor_the_place_in_the_wave():
    race = Race().hunger(Gold=2).give(AJAX, "Gold", "Grain", "Wine", Gold=5, Wine=1)
    race.give(HECTOR, "Wine", Wine=2).seal(AJAX, Delivery("Gold", limit=1), "Grain", "Wine")
    assert deliverers(race.resolve()) == [AJAX, HECTOR]
    assert race.stores(AJAX) == {"Gold": 5, "Talents": 1}


def test_a_goal_scores_its_own_act():
    race = Race(5).give(AJAX, "Festival", Wine=1, Grain=1, Olives=1)
    race.give(HECTOR, "Fleet", Timber=1, Bronze=1).give(PARIS, "Gold", Gold=1)
    assert race.resolve().arete == (3, 2, 1)


def test_pricing_rivals_out_scores_once_a_round():
    race = Race().give(AJAX, Wine=1).give(HECTOR, "Wine", Wine=1).give(PARIS, "Wine", Wine=1)
    race.seal(AJAX, Delivery("Wine", feed=True))
    chronicle = race.resolve()
    assert (chronicle.priced_out, chronicle.arete) == ((PricedOut(0, 1, "Wine"),), (1, 0, 0))


def test_nobody_is_priced_out_by_themselves_or_of_what_they_could_never_pay():
    race = Race().give(AJAX, "Wine", "Wine", Wine=2).give(HECTOR, "Wine")
    assert race.resolve().priced_out == ()


def test_the_harbour_sells_what_the_talents_buy_before_the_workshop_builds():
    race = Race().give(AJAX, Talents=21, Timber=3).give(HECTOR, Talents=5)
    race.seal(AJAX, errands=[Errand(Site.WORKSHOP, "Colossus"), Errand(Site.HARBOUR, "Bronze", 3)])
    race.seal(HECTOR, errands=[Errand(Site.HARBOUR, "Wine", 5), Errand(Site.WORKSHOP, "Colossus")])
    race.resolve()
    assert (race.stores(AJAX), race.stores(HECTOR)) == ({"Colossus": 1}, {"Talents": 1, "Wine": 2})


def test_the_temple_gives_two_tyche_and_a_favour_while_they_last():
    race = Race()
    race.economy.favour_deck = ["Hermes"]
    for seat in (AJAX, HECTOR):
        race.seal(seat, errands=[TEMPLE])
    race.resolve()
    given = [(faction.stores["Tyche"], faction.favours) for faction in race.factions]
    assert given == [(2, ["Hermes"]), (2, []), (0, [])]


def test_a_colossus_scores_and_a_megaproject_adds_a_harvest():
    race = Race(2).give(AJAX, Colossus=1, Megaproject=1)
    race.play(AJAX, Place("Colossus"))
    race.play(AJAX, Place("Megaproject", "Wine"))
    with pytest.raises(Refused, match="no Colossus"):
        race.play(AJAX, Place("Colossus"))
    race.resolve()
    assert (race.state.score(AJAX), race.stores(AJAX)) == (2, {"Wine": 6})


@pytest.mark.parametrize(("works", "done"), [((0, 0), []), ((1, 1), [0, 1]), ((1, 2), [1])])
def test_wonders_needs_the_most_works_placed(works, done):
    race = Race(5)
    for seat, count in enumerate(works):
        race.give(seat, "Wonders").factions[seat].placed = ["Colossus"] * count
    assert deliverers(race.resolve()) == done


def test_the_battle_opens_the_action_round_and_blames_those_who_fed_least():
    race = Race(3).give(AJAX, Talents=9)
    race.economy.stasis, race.state.players[AJAX].fed = 13, 4
    for faction, arete in zip(race.factions, (5, 5, 1), strict=True):
        faction.arete = arete
    race.seal(AJAX, errands=[Errand(Site.HARBOUR, "Wine", 4)])
    chronicle = race.resolve()
    assert (chronicle.arete, chronicle.stasis.before) == ((0, -3, -1), 2)
    assert race.stores(AJAX) == {"Talents": 1, "Wine": 2}


@pytest.mark.parametrize(("round", "battles"), [(5, 0), (6, 1)])
def test_after_the_last_round_the_battle_comes_before_scoring(round, battles):
    race = Race(round)
    race.economy.stasis = 5
    assert len(race.resolve().battles) == battles


@pytest.mark.parametrize(("incomes", "winners"), [((9, 8), (0,)), ((9, 9), (0, 1))])
def test_two_doom_cost_an_arete_and_income_breaks_a_tie(incomes, winners):
    race = Race(6)
    for faction, income, arete, doom in zip(race.factions, incomes, (4, 5), (1, 3), strict=False):
        faction.income, faction.arete, faction.doom = income, arete, doom
    race.resolve()
    assert HERALD.result(race.state).winners == winners


@pytest.mark.parametrize(("voters", "outlawed"), [(2, False), (3, True)])
def test_more_than_half_outlaw_slavery_from_the_next_round(voters, outlawed):
    race = Race(2, seats=4).give(AJAX, "Slaves", Slaves=1)
    for seat in range(voters):
        race.play(seat, Vote(outlaw=True))
    assert deliverers(race.resolve()) == [AJAX]
    assert race.view(None).outlawed is outlawed


def test_there_is_no_vote_in_other_rounds_nor_with_marble():
    marble = Race(2, slaves="off")
    assert "Slaves" not in str(marble.economy.catalogue)
    for race, reason in [(Race(3), "rounds 2 and 4"), (marble, "no slavery")]:
        with pytest.raises(Refused, match=reason):
            race.play(AJAX, Vote(outlaw=True))


def test_a_goal_drawn_after_sealing_joins_the_deliveries():
    race = Race().give(AJAX, Tyche=3)
    race.seal(AJAX)
    (drew,) = race.play(AJAX, DrawGoal())
    assert race.view(AJAX).mine.orders.deliveries == (Delivery(*drew.goals),)


@pytest.mark.parametrize(
    ("orders", "reason"),
    [
        (Orders((TEMPLE, CONTROL, Errand(Site.COURT, rival=1))), "at most 2 errands"),
        (Orders((TEMPLE, TEMPLE)), "different places"),
        (Orders((Errand(Site.HARBOUR, "Wine", 16),)), "1 to 15"),
        (Orders((Errand(Site.WORKSHOP, "Colossus"),)), "never be placed"),
        (Orders((Errand(Site.COURT, rival=AJAX),)), "no such errand"),
        (Orders(plays=(Play("Piracy", HECTOR),)), "Court"),
        (Orders(plays=(Play("Glut", HECTOR),)), "not aimed"),
        (Orders(plays=(Play("Glut", tyche=1),)), "no roll"),
        (Orders(plays=(Play("Glut"), Play("Glut"))), "already"),
        (Orders(plays=(Play("Venture"),)), "do not hold"),
        (Orders(defence=-1), "0 to 20"),
        (Orders(deliveries=(Delivery("Wine"),)), "no Wine goal"),
        (Orders(deliveries=(Delivery("Tyche", feed=True),)), "Only a commodity"),
    ],
)
def test_unlawful_orders_are_refused_with_the_rule(orders, reason):
    with pytest.raises(Refused, match=reason):
        Race(6).give(AJAX, cards=["Piracy", "Glut"]).play(AJAX, Seal(orders))


def test_sealed_orders_look_alike_to_everyone_else():
    def seen(*deliveries, **orders):
        race = Race(3).give(AJAX, "Wine", cards=["Piracy"], Tyche=5)
        events = race.seal(AJAX, *deliveries, ready=True, **orders)
        lines = [event.line() for event in events]
        return [
            (race.view(seat), [line for line in lines if line.reaches(seat)])
            for seat in (HECTOR, PARIS, None)
        ]

    assert seen() == seen("Wine", errands=[TEMPLE], plays=[Play("Piracy", HECTOR, 2)], defence=3)


def test_errands_and_skipped_orders_stay_secret_after_the_round():
    def seen(*deliveries, **orders):
        race = Race().give(AJAX, "Wine", cards=["Offering"], Talents=2)
        race.seal(AJAX, *deliveries, **orders)
        race.resolve()
        return race.view(HECTOR), race.heard(HECTOR)

    harbour = Errand(Site.HARBOUR, "Gold", 1)
    assert seen() == seen("Wine", errands=[harbour], plays=[Play("Offering")])
