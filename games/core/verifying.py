"""Checking an export by playing it again."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import DecodeError, Struct, json, structs

from games.core import wording
from games.core.chance import Chance, fingerprint
from games.core.events import Event
from games.core.exports import Export, digest, entries_before
from games.core.game import AnyGame
from games.core.log import (
    Entry,
    Kind,
    dice_at,
    moves_in_force,
    play_again,
    resume_from,
    to_undo,
    why_final,
)
from games.core.refusal import Refused
from games.core.seats import REFEREE
from games.core.slips import act_to_undo, leave_out


class Rewording(NamedTuple):
    entry: int
    recorded: str
    replayed: str


@dataclass
class Findings:
    """What there is to say of an export in which nothing was found to be false."""

    earlier_rules: int
    """How many of its first entries were played under rules that this release does not have."""
    other_shapes: list[int] = field(default_factory=list)
    """Entries from before states changed shape, whose moves play again but whose digests differ."""
    doubtful: list[Rewording] = field(default_factory=list)
    """Lines from another release that name other cards or numbers, whether forged or reworded."""
    stopped_early: bool = False
    reworded: list[Rewording] = field(default_factory=list)


def verify(game: AnyGame, export: Export, worded_by: str) -> Findings:
    """Play an export again. Raises Refused at the first place where it is false.

    The export's version must be one that this release knows. `worded_by` is what this release would
    put in an entry's field of that name.
    """
    return _Replay(game, export, worded_by).run()


class _Replay:
    def __init__(self, game: AnyGame, export: Export, worded_by: str) -> None:
        self._game, self._export, self._worded_by = game, export, worded_by
        self._keys = _keys_of(export)
        self._upgrades = game.upgrades_since(export.version)
        self._findings = Findings(entries_before(game.rules_version, export.log))
        self._log: list[Entry] = []
        """The entries so far, with their actions in today's shapes."""
        self._saved: dict[int, bytes] = {}

    def run(self) -> Findings:
        export = self._export
        if not export.log or len(export.states) != len(export.log):
            raise Refused("The log and the list of states differ in length.")
        for number, entry in enumerate(export.log):
            try:
                self._check_place(number, entry)
                self._check_entry(entry)
            except (Refused, DecodeError, LookupError) as error:
                raise Refused(f"At entry {number} ({entry.kind}): {error}") from error
        if self._findings.earlier_rules < len(export.log):
            self._check_result(self._state_after(len(export.log) - 1))
        return self._findings

    def _check_place(self, number: int, entry: Entry) -> None:
        if entry.number != number or (entry.kind is Kind.START) != (number == 0):
            raise Refused("an entry is missing or out of place.")
        earliest = self._log[-1].version if self._log else 1
        if not earliest <= entry.version <= self._export.version:
            raise Refused("it claims a version of the rules that it cannot have had.")

    def _check_entry(self, entry: Entry) -> None:
        state, inherited = None, self._export.inherited.get(entry.number)
        if entry.number >= self._findings.earlier_rules:
            action = entry.action and self._upgrades.action(entry.action)
            state = self._play(entry := structs.replace(entry, action=action))
            if not self._matches(entry, state):
                self._findings.other_shapes.append(entry.number)
            else:
                inherited = None
        if inherited:
            state = self._game.load(self._upgrades.state(bytes(inherited)))
            self._matches(entry, state)
        if state is not None:
            self._saved[entry.number] = json.encode(state)
        self._log.append(entry)

    def _matches(self, entry: Entry, state: Struct) -> bool:
        """Whether a state has its entry's digest.

        A mismatch raises, unless an upgrade has since changed the state's shape.
        """
        matches = digest(state) == self._export.states[entry.number]
        if not matches and entry.version >= self._game.shapes_version:
            raise Refused("the game is left in another state than the one recorded.")
        return matches

    def _state_after(self, number: int) -> Struct:
        if number not in self._saved:
            raise Refused(f"the state after entry {number}, which it goes on from, is missing.")
        state: Struct = self._game.load(self._saved[number])
        return state

    def _state_before(self, number: int) -> Struct:
        saved, moves = resume_from(self._log, number)
        state = self._state_after(saved)
        for move in moves:
            play_again(self._game, state, self._keys, move)
        return state

    def _play(self, entry: Entry) -> Struct:
        game, dice = self._game, dice_at(self._keys, entry.number)
        state: Struct
        if entry.kind is Kind.START:
            options = self._upgrades.options(self._export.options)
            state, events = game.begin(self._export.seats, options, dice)
            self._check_told(entry, events, state)
        elif entry.kind is Kind.UNDO and entry.seat == REFEREE:
            act = act_to_undo(game, self._log, entry.target or 0)
            trial = leave_out(game, self._keys, self._log, act, self._state_before(act.number))
            if trial.dependent:
                raise Refused("it takes back an act on which a later move has depended.")
            state = trial.games.right
        elif entry.kind is Kind.UNDO:
            move, secrets = to_undo(self._log, entry.seat or 0)
            if entry.target != move.number:
                raise Refused("it takes back another move than its maker's last.")
            state = self._state_before(move.number)
            for secret in secrets:
                play_again(game, state, self._keys, secret)
        elif entry.kind is Kind.ROLLBACK:
            if entry.target not in [move.number for move in moves_in_force(self._log)]:
                raise Refused("it goes back to no move of this game.")
            state = self._state_before(entry.target or 0)
        else:
            state = self._state_after(entry.number - 1)
            if entry.kind is Kind.MOVE:
                self._move(state, entry, dice)
        return state

    def _move(self, state: Struct, entry: Entry, dice: Chance) -> None:
        game = self._game
        seats = [*range(self._export.seats), *([REFEREE] if game.referee else [])]
        if entry.seat is None or entry.seat not in seats or entry.action is None:
            raise Refused("it is no move by a seat of this game.")
        action = game.load_action(entry.action)
        events = game.play(state, entry.seat, action, dice)
        self._check_told(entry, events, state)
        if bool(entry.final) != bool(why_final(action, events, dice)):
            raise Refused("it is wrongly marked as to whether it can be undone.")

    def _check_told(self, entry: Entry, events: Sequence[Event], state: Struct) -> None:
        said, given = wording.differing(entry.lines, (event.line() for event in events))
        if not (said or given):
            return
        cards = set(re.findall(r"[A-Z][^\W\d_]*", json.encode(state).decode()))
        recorded, replayed = " ".join(said), " ".join(given)
        contradicted = any(wording.contradicts(line, given, cards) for line in said)
        if contradicted and entry.worded_by == self._worded_by:
            raise Refused(f"the log says “{recorded}”, but the move and the key give “{replayed}”.")
        found = self._findings.doubtful if contradicted else self._findings.reworded
        found.append(Rewording(entry.number, recorded, replayed))

    def _check_result(self, state: Struct) -> None:
        export, by_the_rules = self._export, self._game.result(state)
        winners = export.result.winners
        self._findings.stopped_early = by_the_rules is None
        if by_the_rules is None:
            # Its one winner, if any, was left alone in a duel or named by a moderator.
            true = export.log[-1].kind is Kind.NOTICE and len(winners) <= 1
        else:
            true = winners == by_the_rules.winners
            if export.result.summary != by_the_rules.summary:
                self._findings.reworded.append(
                    Rewording(len(export.log) - 1, export.result.summary, by_the_rules.summary)
                )
        if not true:
            raise Refused("At the end: the result is not the one that the rules give.")


def _keys_of(export: Export) -> dict[int, bytes]:
    notices = {entry.number for entry in export.log if entry.kind is Kind.NOTICE}
    keys = {0: _key(export.key, export.key_sha256, "at the start")}
    for later in export.later_keys:
        if later.first_entry not in notices or later.first_entry <= max(keys):
            raise Refused(f"At entry {later.first_entry}: no new key was announced there.")
        keys[later.first_entry] = _key(later.key, later.key_sha256, f"at entry {later.first_entry}")
    return keys


def _key(digits: str, sha256: str, where: str) -> bytes:
    try:
        key = bytes.fromhex(digits)
    except ValueError:
        key = b""
    if len(key) != 32 or fingerprint(key) != sha256:
        raise Refused(f"The key does not have the SHA-256 that was posted {where}.")
    return key
