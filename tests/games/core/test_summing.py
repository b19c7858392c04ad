import pytest

from games.core.events import Gist, Line, Points
from games.core.log import Entry, Kind
from games.core.seats import with_names
from games.core.story import story_of
from games.core.summing import shortened, summaries
from games.core.words import conjugated

NAMES = ["Ajax", "Circe", "Nestor", "Medea"]


def did(seat, *gist, points=0, **facts):
    scored = (Points(seat, points, "kills"),) if points else ()
    facts = {"concerns": (seat,)} | facts
    return Line(f"{{@{seat}}} in full.", points=scored, gists=(Gist(seat, *gist),), **facts)


def summed(*lines, reader=0):
    story = story_of([Entry(1, Kind.MOVE, list(lines))], reader)
    told = shortened([each.line for each in story], summaries(story, reader))
    return [with_names(line.text, NAMES) for line in told.values()]


def test_a_turn_becomes_one_line_with_its_points():
    slays = did(2, "slay", "unit", 1, points=200)
    assert summed(did(2, "march"), slays, did(2, "march"), slays) == [
        "Nestor marches and slays 2 units: +400."
    ]


def test_those_who_did_the_same_share_a_line():
    assert summed(*(did(seat, "be", "Ready") for seat in (1, 0, 2, 3))) == [
        "Circe, Nestor and Medea are Ready.",
        "Ajax in full.",
    ]


def test_an_effect_goes_with_its_cause_and_keeps_it_if_it_concerns_the_reader():
    def attack(on):
        return did(1, "attack"), Line("It hurts.", concerns=(on,), cause=0)

    assert summed(*attack(on=2)) == ["Circe attacks."]
    assert summed(*attack(on=0)) == ["Circe in full.", "It hurts."]


def test_no_points_are_told_before_a_line_that_came_ahead_of_them():
    scores = did(1, "score", points=1)
    assert summed(scores, Line("Circe has 1."), scores) == [
        "Circe scores: +1.",
        "Circe has 1.",
        "Circe scores: +1.",
    ]


def test_a_teams_name_takes_a_plural_verb():
    story = story_of([Entry(1, Kind.MOVE, [did(1, "buy", "card", 2)])], None)
    ((_, line),) = summaries(story, None, teams=True)
    assert line.text == "{@1} buy 2 cards."


@pytest.mark.parametrize(
    ("verb", "for_one"),
    [("rally", "rallies"), ("play", "plays"), ("pass", "passes"), ("turn on", "turns on")],
)
def test_a_verb_agrees_with_its_subject(verb, for_one):
    assert (conjugated(verb, several=False), conjugated(verb, several=True)) == (for_one, verb)


def test_a_rivals_doings_stay_in_order_around_one_that_concerns_the_reader():
    assert summed(did(1, "move"), did(1, "charge", concerns=(0, 1)), did(1, "fight")) == [
        "Circe moves.",
        "Circe in full.",
        "Circe fights.",
    ]
