"""Each phrase of DEU's previews and reviews, held against the rules."""

import re

from games.core.ask import DONE, VERB
from games.core.chance import Chance
from games.core.steps import Step, walk
from games.deu import events
from games.deu.actions import Block, Orders, Respond, Tactics
from games.deu.data import UNITS, Card, Kind
from games.deu.game import DEU
from games.deu.pieces import Fight, Outcome
from games.deu.rules.combat import clash
from games.deu.state import FIGHTING, Phase
from tests.games.positions import copy
from tests.games.promises import SEAT, Claim

UNIT = f"({'|'.join(UNITS)})"
CASUALTIES = r"(\d+) casualt(?:y|ies)"


def of_kind(told, kind):
    return [event for event in told if isinstance(event, kind)]


def least(promise, picks=None):
    """The move that adds nothing to this choice."""
    picks = picks or (*promise.step.picks, promise.choice.value)
    while isinstance(reached := walk(DEU, promise.view, picks), Step):
        values = [choice.value for choice in reached.choices]
        picks = (*reached.picks, next((v for v in (DONE, "none") if v in values), values[0]))
    return reached


def played_out(state, action):
    """The turn's end and its events, if after this move nobody blocks or plays a card."""
    state, chance = copy(DEU, state), Chance(b"played out")
    turn, told = state.turn, []
    while DEU.waiting(state) and state.turn == turn:
        told += DEU.play(state, state.up, action or DEU.default(DEU.view(state, state.up)), chance)
        action = None
    return state, told


def fights(state, action):
    return [event.clash for event in of_kind(played_out(state, action)[1], events.Fought)]


def outcomes(promise):
    return promise.outcomes(least(promise), worlds=2)


def check_proviso(promise):
    if promise.state.armies[1 - promise.seat].hand:
        assert "Tactics may change" in promise.step.prompt


def earlier_picks(promise):
    """The move without this choice."""
    if promise.state.phase is Phase.BLOCKS:
        return Block(least(promise).blocks[:-1])
    return Tactics(least(promise).plays[:-1])


def changed_fights(promise):
    check_proviso(promise)
    old, new = (fights(promise.state, a) for a in (earlier_picks(promise), least(promise)))
    return [now for was, now in zip(old, new, strict=True) if was != now]


def wins(promise, role, unit, high, low):
    def fits(each):
        won = {
            Outcome.ATTACKER_WINS: ("attacking ", each.fight.attacker, each.attack, each.defence),
            Outcome.BLOCKER_WINS: ("blocking ", each.fight.blocker, each.defence, each.attack),
        }.get(each.outcome)
        return won and won == (role or won[0], unit, high, low)

    assert any(map(fits, changed_fights(promise)))


def both_die(promise, high, low):
    results = [(each.outcome, each.attack, each.defence) for each in changed_fights(promise)]
    assert (Outcome.BOTH_DESTROYED, high, low) in results


def evades(promise, unit):
    results = [(each.outcome, each.fight.blocker) for each in changed_fights(promise)]
    assert (Outcome.EVADED, unit) in results


def causes(promise, unit, count):
    assert (unit, count) in [(each.fight.attacker, each.damage) for each in changed_fights(promise)]


def stops(promise, count):
    old, new = (fights(promise.state, a) for a in (earlier_picks(promise), least(promise)))
    assert sum(each.damage for each in old) - sum(each.damage for each in new) == count


def attacker_has(promise, force, kind):
    (fight,) = changed_fights(promise)
    assert (fight.attack, UNITS[fight.fight.blocker].kind) == (force, kind)
    assert force != UNITS[fight.fight.attacker].force


def helps_the_enemy(promise):
    def lead(action):
        sign = 1 if promise.seat == promise.state.attacker else -1
        fought = fights(promise.state, action)
        return sign * sum(each.damage + each.blocker_dies - each.attacker_dies for each in fought)

    assert lead(least(promise)) < lead(earlier_picks(promise))


def changes_nothing(promise):
    old, new = (fights(promise.state, a) for a in (earlier_picks(promise), least(promise)))
    assert [(c.outcome, c.damage) for c in old] == [(c.outcome, c.damage) for c in new]


def toll(promise, blocks, attackers, blockers, count):
    action = least(promise)
    if isinstance(action, Block):
        assert "Before Tactics" in promise.text
        assert len(action.blocks) == (blocks or 0)
    else:
        check_proviso(promise)
    fought = fights(promise.state, action)
    assert sum(each.attacker_dies for each in fought) == (attackers or 0)
    assert sum(each.blocker_dies for each in fought) == (blockers or 0)
    assert sum(each.damage for each in fought) == count


def orders_cause(promise, count, by_artillery=None):
    """An army cannot lose more cards than it has."""
    for outcome in outcomes(promise):
        enemy = 1 - promise.seat
        end, told = played_out(outcome.after, None)
        had = outcome.before.armies[enemy].surviving
        assert had - end.armies[enemy].surviving == min(count, had)
        fired = bool(by_artillery) or not promise.action.attackers
        assert bool(of_kind(told, events.Fired)) == fired


def seals(promise, no_attack):
    assert bool(no_attack) == (not promise.action.attackers)
    assert all(outcome.after.orders == promise.action for outcome in outcomes(promise))
    if not no_attack:
        count = re.fullmatch(rf"Seal: {CASUALTIES} if unblocked", promise.choice.label)[1]
        orders_cause(promise, int(count), promise.action.artillery)


def draws(promise, count):
    for outcome in outcomes(promise):
        assert sum(each.count for each in of_kind(outcome.events, events.Drew)) == count
        assert not of_kind(outcome.events, events.Discarded)


def on_to_orders(promise):
    draws(promise, 0)
    assert all(outcome.after.phase is Phase.ORDERS for outcome in outcomes(promise))


def scouts(promise, seat=None, count=None):
    for outcome in outcomes(promise):
        (saw,) = of_kind(outcome.events, events.Saw)
        assert count in (None, len(saw.cards))
        assert seat is None or saw.cards == outcome.before.armies[seat].hand
        assert UNITS[outcome.after.armies[promise.seat].discards[-1]].scout


def unit_of(promise):
    return Card(promise.choice.label.rstrip("/0123456789 "))


def numbers(promise, kind, force, damage):
    alone = clash(Fight(unit_of(promise)))
    assert (alone.attack, alone.damage) == (force, damage)
    assert kind in (None, UNITS[unit_of(promise)].kind)


def special_force(promise, force, kinds):
    for card, unit in UNITS.items():
        attack = clash(Fight(unit_of(promise), card)).attack
        assert (attack == force) == (unit.kind in re.split(", | and ", kinds))


def passes_first(promise):
    state, chance = copy(DEU, promise.state), Chance(b"passing")
    action = least(promise)
    while DEU.waiting(state) and state.turn == promise.state.turn:
        DEU.play(state, state.up, action, chance)
        assert state.turn != promise.state.turn or promise.seat not in DEU.waiting(state)
        action = DEU.waiting(state) and DEU.default(DEU.view(state, state.up))


def can_still(promise, deeds):
    orders = list(promise.actions())
    assert any(each.flankers for each in orders) == ("flank" in deeds)
    assert any(each.artillery for each in orders) == ("Artillery" in deeds)


def calls_off(promise):
    for outcome in outcomes(promise):
        _, told = played_out(outcome.before, Respond(difficult_terrain=True))
        assert not of_kind(told, events.Flanked | events.Attacked | events.Fought)
        before, after = (state.armies[promise.seat] for state in (outcome.before, outcome.after))
        assert Card.DIFFICULT_TERRAIN in after.played + after.casualties
        assert after.surviving < before.surviving


def loses_the_game(promise):
    end, _ = played_out(promise.state, promise.action)
    assert DEU.result(end).winners == (1 - promise.seat,)


def swaps(promise):
    army = promise.state.armies[promise.seat]
    assert {action.card for action in promise.actions()} == set(army.casualties)
    for outcome in outcomes(promise):
        after = outcome.after.armies[promise.seat]
        assert (after.surviving, len(after.hand)) == (army.surviving, len(army.hand))


def settles(promise, if_passed):
    for outcome in outcomes(promise):
        assert (outcome.after.phase in FIGHTING) == bool(if_passed)
        if if_passed:
            told = DEU.play(outcome.after, 1 - promise.seat, Tactics(), Chance(b"pass"))
            assert of_kind(told, events.Fought)


def nothing_more(promise):
    assert promise.step.chosen(VERB) in ("discard", "tactics", "casualties")
    assert not isinstance(promise.action, Step | Orders)


CLAIMS = (
    Claim(rf"With no blocks or Tactics: {CASUALTIES}(, 1 by Artillery)?", orders_cause),
    Claim(rf"Artillery causes {CASUALTIES}", orders_cause),
    Claim(r"Seal (?:these orders|orders (with no attack))", seals),
    Claim(
        r"(?:^|(?<=^Helps the enemy\. ))"
        r"(?:(?:(\d+) blocks?|No unit to block with)\. Before Tactics: )?"
        rf"(?:(\d+) attackers? destroyed, )?(?:(\d+) blockers? destroyed, )?{CASUALTIES}",
        toll,
    ),
    Claim(rf"(attacking |blocking )?{UNIT} wins? (\d+)–(\d+)", wins),
    Claim(r"both die (\d+)–(\d+)", both_die),
    Claim(rf"{UNIT} evades?", evades),
    Claim(rf"{UNIT} causes? {CASUALTIES}", causes),
    Claim(rf"Stops {CASUALTIES}", stops),
    Claim(rf"attacker has (\d+) v ({'|'.join(Kind)})", attacker_has),
    Claim(r"Helps the enemy", helps_the_enemy),
    Claim(r"That would lose you the game|and you lose the game", loses_the_game),
    Claim(r"changes no result", changes_nothing),
    Claim(r"(?:Keep your hand and draw|Draw) (\d) (?:more )?cards?", draws),
    Claim(r"On to orders", on_to_orders),
    Claim(r"Discard a scout to see the enemy hand or a Draw pile", scouts),
    Claim(rf"See (?:{SEAT}’s|the next) (\d+) cards?", scouts),
    Claim(rf"(?:({'|'.join(Kind)}) |^Force )(\d)(?:/|, Damage )(\d)", numbers),
    Claim(r"Force (\d+) against ([\w, ]+)", special_force),
    Claim(r"Less waiting, but no Tactics unless the enemy plays some", passes_first),
    Claim(r"You can still ([\w ]+)", can_still),
    Claim(
        r"Call off the enemy’s flanking and attack, and lose this card"
        r"|(You lose the game): without this card you cannot fill a hand",
        lambda promise, fatal: (loses_the_game if fatal else calls_off)(promise),
    ),
    Claim(r"Swap this card for any one of your casualties", swaps),
    Claim(r"The fights are settled|Settles the fights, (if the enemy passes too)", settles),
    Claim(r"That is all that you can choose", nothing_more),
)
