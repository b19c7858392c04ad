"""The ways of answering a move's questions, on a toy game: feed some animals."""

import pytest

from games.core.ask import REVIEW, VERB, AtRandom, Choice, Narrowing
from games.core.chance import Chance
from games.core.game import SeatView
from games.core.refusal import Refused
from games.core.steps import walk, walk_typed
from games.core.suggestions import suggest
from games.registry import GAMES
from tests.games.walking import asking

NAMES = ["Zoë", "Paris"]
VIEW = SeatView(seat=0, waiting=(0,))


def named(text):
    return Choice(text.lower().replace(" ", "-"), text, "Yum")


def compose(view, ask):
    ask.one(VERB, "Do what?", ["feed"], named)
    animals = ["Horse 1", "Horse 12", "Elephant", "Wolf", "{@0}’s owl"]
    animal = ask.one("animal", "Feed what?", animals, named, {"Wolf": "Wolves bite."}.get)
    ask.one("from", "From where?", ["Barn", "Sea"], named, {"Sea": "Too wet."}.get, obvious=True)
    return animal, ask.some("food", "With?", ["Hay", "Hay", "Oats", "Figs"], named, least=1, most=3)


TOY = asking(GAMES["iliad"], compose)


def typed(**options):
    return walk_typed(TOY, VIEW, {VERB: "feed", **options}, NAMES)


def offered(name, **options):
    return [choice.value for choice in suggest(TOY, VIEW, {VERB: "feed", **options}, name, NAMES)]


def test_a_step_offers_only_what_is_allowed_and_obvious_questions_answer_themselves():
    assert "wolf" not in [choice.value for choice in walk(TOY, VIEW, ["feed"]).choices]
    step = walk(TOY, VIEW, ["feed", "elephant"])
    assert (step.name, step.picks, step.chosen("from")) == ("food", ("feed", "elephant"), "barn")
    assert [choice.value for choice in step.choices] == ["hay", "oats", "figs"]


def test_several_are_picked_one_at_a_time_until_done_or_the_most():
    assert walk(TOY, VIEW, ["feed", "elephant", "hay", "done"]) == ("Elephant", ("Hay",))
    full = ["feed", "elephant", "hay", "hay", "figs"]
    assert walk(TOY, VIEW, [*full, "yes"])[1] == ("Hay", "Hay", "Figs")


def test_a_list_that_runs_out_makes_no_move_unless_it_was_typed():
    assert walk(TOY, VIEW, ["feed", "elephant", "hay", "hay", "figs"]).name == REVIEW
    assert typed(animal="ele", food="hay, hay, figs")[1] == ("Hay", "Hay", "Figs")


def test_a_pick_from_a_pool_can_rule_out_others():
    weights = {"Hay": 1, "Oats": 2, "Figs": 3}

    def fitting(load):
        return [food for food in weights if sum(map(weights.get, [*load, food])) <= 3]

    game = asking(TOY, lambda _, ask: ask.some("food", "With?", Narrowing(fitting), named))
    assert [choice.value for choice in walk(game, VIEW, ["oats"]).choices] == ["hay", "done"]
    assert walk(game, VIEW, ["figs", "yes"]) == ("Figs",)
    assert walk_typed(game, VIEW, {"food": "hay, oats"}, NAMES) == ("Hay", "Oats")


def test_a_pick_that_is_no_longer_offered_ends_the_walk_there():
    assert walk(TOY, VIEW, ["feed", "wolf", "hay"]).picks == ("feed",)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("horse-12", "Horse 12"),
        ("HORSE1", "Horse 1"),
        (" 1  horse ", "Horse 1"),
        ("ele", "Elephant"),
        ("elefhant", "Elephant"),
        ("Elephant — Yum", "Elephant"),
        ("zoe owl", "{@0}’s owl"),
    ],
)
def test_options_take_what_people_type(text, meant):
    assert typed(animal=text, food="oats,hay") == (meant, ("Oats", "Hay"))


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"animal": "wolf"}, "Wolves bite"),
        ({"animal": "horse"}, "several things.*Horse 1 or Horse 12"),
        ({"animal": "horse 2"}, "not something you can choose"),
        ({"animal": "ele", "from": "sea"}, "Too wet"),
        ({"animal": "ele", "food": "none"}, "at least 1"),
        ({"animal": "ele", "food": "oats, oats"}, "not something you can choose"),
        ({"animal": "ele", "food": "hay, hay, oats, figs"}, "too many"),
        ({"animal": "ele", "food": "hay", "spoon": "big"}, "no use for spoon"),
    ],
)
def test_what_cannot_be_followed_is_refused_with_its_cause(options, reason):
    with pytest.raises(Refused, match=reason):
        typed(**options)


def test_an_option_left_out_is_the_next_step():
    assert typed(food="hay").name == "animal"


def test_suggestions_narrow_as_one_types_and_continue_a_list():
    assert offered("animal", animal="hor") == ["horse-1", "horse-12"]
    assert offered("from") == ["barn"]
    assert offered("food", animal="ele", food="oats,") == ["oats, hay", "oats, figs"]
    assert offered("food", animal="wolf") == []


def test_the_random_player_reaches_every_allowed_option_and_no_other():
    ask = AtRandom(Chance(b"seed"))
    fed = {compose(VIEW, ask)[0] for _ in range(100)}
    assert fed == {"Horse 1", "Horse 12", "Elephant", "{@0}’s owl"}


def test_a_suggestion_that_comes_back_whole_is_understood_despite_its_commas():
    assert offered("animal", animal="Elephant — Yum, yum") == ["elephant"]
    assert typed(animal="ele", food="oats, Hay — Yum, yum") == ("Elephant", ("Oats", "Hay"))


def test_an_aside_can_be_chosen_but_costs_no_tap_and_never_comes_up_at_random():
    def compose(view, ask):
        verb = ask.one(VERB, "Do what?", ["feed"], named, obvious=True, asides=["flee"])
        ask.confirm("Sure?", "Yes")
        return verb

    toy = asking(TOY, compose)
    assert walk(toy, VIEW, ["yes"]) == "feed"
    step = walk_typed(toy, VIEW, {VERB: "flee"}, NAMES)
    assert walk(toy, VIEW, [*step.picks, "yes"]) == "flee"
    assert {compose(VIEW, AtRandom(Chance(b"seed", place))) for place in range(20)} == {"feed"}
