from dataclasses import replace

import pytest

from games.core.ask import Choice
from games.core.events import Event, Line
from games.core.game import Option
from games.core.refusal import refuse_if
from games.core.upgrades import Upgrade
from games.registry import EVERY
from tests.playthroughs.recording import FOLDER, NeedsAVersion, recordings

RECORDINGS = [recording for game in EVERY.values() for recording in recordings(game)]
ILIAD = EVERY["iliad"]
WEATHER = Option("weather", "Weather", (Choice("calm", "Calm"), Choice("storms", "Storms")))


@pytest.mark.parametrize("recording", RECORDINGS, ids=str)
def test_the_rules_play_each_recording_as_they_did(recording):
    recorded = recording.read()
    assert recording.updated(recorded) == recorded, "run: python -m tests.playthroughs"


def test_every_recording_is_played():
    assert set(FOLDER.glob("*/*.txt")) == {recording.path for recording in RECORDINGS}


def under(**changes):
    """Iliad's recording for five, as a changed game plays it."""
    recording = recordings(ILIAD)[1]
    return replace(recording, game=replace(ILIAD, **changes)).updated(recording.read())


def next_version(**upgrade):
    version = ILIAD.version + 1
    return {"version": version, "upgrades": {**ILIAD.upgrades, version: Upgrade(**upgrade)}}


def a_card_less_for_the_fifth_seat(seats, options, chance):
    state, events = ILIAD.start(seats, options, chance)
    for player in state.players[4:]:
        state.discards.append(player.hand.pop())
    return state, events


def a_short_game(seats, options, chance):
    return ILIAD.start(seats, {**options, "target": "2"}, chance)


def no_early_pass(state, seat, action, chance):
    refuse_if(type(action).__name__ == "Pass" and len(state.players[seat].hand) > 11 and "Not yet.")
    return ILIAD.apply(state, seat, action, chance)


def anything_goes(state, seat, action, chance):
    return (
        []
        if type(action).__name__ == "Take" and not state.pickers
        else ILIAD.apply(state, seat, action, chance)
    )


@pytest.mark.parametrize(
    "change",
    [
        {"start": a_card_less_for_the_fifth_seat},
        {"apply": no_early_pass},
        {"apply": anything_goes},
        {"start": a_short_game},
        {"options": (*ILIAD.options, WEATHER)},
    ],
    ids=["state", "less is legal", "more is legal", "ends sooner", "a new option"],
)
def test_a_change_of_rules_demands_a_new_version(change):
    with pytest.raises(NeedsAVersion, match="VERSION"):
        under(**change)


@pytest.mark.parametrize("start", [a_card_less_for_the_fifth_seat, a_short_game])
def test_a_new_version_with_a_rule_change_is_recorded_anew(start):
    text = under(start=start, **next_version(rule_change="A card less."))
    assert text.startswith(f"version {ILIAD.version + 1}\n")
    assert text.splitlines()[-1].startswith("winners")


def test_a_version_that_plays_old_moves_differently_must_say_so():
    with pytest.raises(NeedsAVersion, match="rule_change"):
        under(start=a_card_less_for_the_fifth_seat, **next_version())


def test_wording_and_computers_play_need_no_version(monkeypatch):
    monkeypatch.setattr(Event, "line", lambda event: Line("Something else.", event.audience()))
    assert under(computers={}, headline=str) == recordings(ILIAD)[1].read()
