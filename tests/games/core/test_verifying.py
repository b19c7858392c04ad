"""Exports of seeded games under today's rules, reworded honestly and forged."""

import re
from dataclasses import replace

import pytest
from msgspec import json, structs

from games.core.chance import Chance, fingerprint
from games.core.events import Event, Posting, lines_of
from games.core.exports import Export, digest
from games.core.game import Result
from games.core.log import Entry, Kind, why_final
from games.core.refusal import Refused
from games.core.upgrades import Upgrade
from games.core.verifying import verify
from games.registry import EVERY
from tests.games.positions import STYLES, play_through
from tests.games.walking import attempt

TODAY, LATER = "this release", "another"
KEY = bytes(range(32))
each_game = pytest.mark.parametrize("game", EVERY.values(), ids=EVERY)
ILIAD = EVERY["iliad"]


def export_of(game, moves=60):
    """Stopped after some moves, as a moderator would."""
    seats = game.seats[0]
    state, events = game.begin(seats, {}, Chance(KEY, 0))
    log, states = [Entry(0, Kind.START, lines_of(events))], [digest(state)]
    for move in play_through(game, seats, {}, KEY, STYLES[1]).moves[:-1][:moves]:
        made = attempt(game, move.state, move.seat, move.action, dice := move.chance())
        saved, final = json.encode(move.action).decode(), why_final(move.action, made.events, dice)
        log.append(Entry(move.place, Kind.MOVE, move.lines, move.seat, saved, final=final))
        states.append(digest(made.state))
    log.append(Entry(len(log), Kind.NOTICE, []))
    return Export(
        game=game.key,
        version=game.version,
        seats=seats,
        options=game.settings({}),
        key=KEY.hex(),
        key_sha256=fingerprint(KEY),
        log=[structs.replace(entry, version=game.version, worded_by=TODAY) for entry in log],
        states=[*states, states[-1]],
        result=Result((), "Stopped."),
    )


REWORDINGS = [
    lambda text: f"Now {text}",
    lambda text: text.replace(" cards", " Army cards"),
    lambda text: re.sub(r"\b[A-Z]\w+", r"Oracle \g<0>", text),
    lambda text: re.sub(r" \d+", "", text),
    lambda text: re.sub(r" \d+", r"\g<0> (1)", text),
    lambda text: re.sub(r"(\w+) ×2", r"\1, \1", text),
    lambda text: text.replace("Archers", "Bowmen").replace("Talents", "Talent"),
    lambda text: text.replace("2", "two"),
    str.upper,
    lambda _: "1",
]


@each_game
def test_other_wording_is_remarked_on_and_is_no_failure(game, monkeypatch):
    export, line = export_of(game), Event.line
    assert verify(game, export, TODAY).reworded == []
    remarks = 0
    for reword in REWORDINGS:
        monkeypatch.setattr(
            Event, "line", lambda e, how=reword: structs.replace(line(e), text=how(e.tell()))
        )
        remarks += len(verify(game, export, LATER).reworded)
    assert remarks > len(export.log)


def forge(export, change):
    """Change the first line that `change` does change, and give its entry's number."""
    for entry in export.log:
        for index, line in enumerate(entry.lines):
            if (forged := change(line)) != line:
                entry.lines[index] = forged
                return entry.number
    raise AssertionError("nothing to forge")


def in_the(part, true, false):
    return lambda line: structs.replace(
        line, **{part: re.sub(true, false, getattr(line, part), count=1)}
    )


def overpaid(line):
    return structs.replace(
        line, postings=tuple(Posting(p.seat, p.item, p.amount + 999) for p in line.postings)
    )


@pytest.mark.parametrize(
    ("key", "change"),
    [
        ("iliad", in_the("text", "Archers", "Elephant")),
        ("iliad", in_the("text", r"(deploys.*Hoplites) [2-4]", r"\1 1")),
        ("iliad", in_the("text", r"\{@0\}", "{@1}")),
        ("phalanx", in_the("text", r"\bFF\b", "FFR")),
        ("triumph", in_the("detail", r"\b[1-5]\b", "6")),
        ("control", overpaid),
    ],
)
def test_a_line_that_tells_of_other_cards_seats_or_numbers_fails(key, change):
    export = export_of(EVERY[key])
    number = forge(export, change)
    with pytest.raises(Refused, match=f"At entry {number} .* the log says"):
        verify(EVERY[key], export, TODAY)
    assert [each.entry for each in verify(EVERY[key], export, LATER).doubtful] == [number]


@each_game
def test_a_forged_state_fails(game):
    export = export_of(game)
    export.states[5] = export.states[0][::-1]
    with pytest.raises(Refused, match="At entry 5 "):
        verify(game, export, TODAY)


def test_states_that_an_upgrade_could_not_work_out_are_unchecked_and_not_false():
    """As when a release adds a count of something, and old games start it at 0."""
    export, version = export_of(ILIAD), ILIAD.version + 1
    later = replace(
        ILIAD, version=version, upgrades={**ILIAD.upgrades, version: Upgrade(state=dict)}
    )
    assert verify(later, export, TODAY).other_shapes == []
    export.states[3:5] = ["0" * 16] * 2
    assert verify(later, export, TODAY).other_shapes == [3, 4]
