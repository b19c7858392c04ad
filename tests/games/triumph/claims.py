"""Each phrase of Triumph & Treachery's previews, held against the rules."""

import re
from statistics import fmean

from games.core.ask import REVIEW
from games.core.chance import Chance
from games.core.steps import Step, walk
from games.triumph import actions
from games.triumph.data import ARMIES, CARDS, Kind
from games.triumph.events.attacks import Attacked, Fought, Shaken, SpellCast
from games.triumph.events.turns import TruceEnded
from games.triumph.game import TRIUMPH
from games.triumph.geometry import CENTRE, inches
from games.triumph.printed.data import HAND_LIMIT
from games.triumph.printed.events import Destroyed, Played, Robbed, RoundBegan, Spied
from games.triumph.printed.pieces import Phase
from games.triumph.rules import combat
from games.triumph.rules.wounds import roll_attack, wound
from tests.games.positions import copy
from tests.games.promises import SEAT, Claim
from tests.games.triumph.kit import Dice, of_kind
from tests.games.triumph.trials import (
    ROLLS,
    TWO_DICE,
    calm,
    check_exact,
    check_frequency,
    check_mean,
    entered,
    is_lawful,
    rolled_wounds,
    sampled,
    tried,
    unarmed,
)

KIND = f"({'|'.join(Kind)})"
VERBS = {"spell": "cast", "moves": "move", "shots": "shoot", "charges": "charge"}


def verbs(state):
    return {choice.value for choice in walk(TRIUMPH, TRIUMPH.view(state, state.active)).choices}


def unit_of(state, seat, kind):
    return next((unit for unit in state.board.army(seat) if unit.kind == kind), None)


def any_action(promise):
    return next(promise.actions())


# Attacks


def first_attack(promise):
    """The attack that the move opens with, its weapon, and the state that it is made in."""
    action, state = any_action(promise), calm(promise)
    if isinstance(action, actions.Charge):
        unit = state.board.units[action.unit]
        state = tried(state, action, rest=6).state
        here = unit_of(state, unit.seat, unit.kind).hex
        action = actions.Fight(here, action.target, here)
    attack = of_kind(tried(state, action).events, Attacked)[0].parts[0]
    shoots = isinstance(action, actions.Shoot | actions.ShootAll)
    phase = Phase.SHOOTING if shoots else Phase.COMBAT
    weapon = attack.attacker.profile.missile if shoots else attack.attacker.profile.melee
    return attack, weapon, entered(state, phase, attack.target.seat)


def about(promise, mean, strength):
    attack, weapon, state = first_attack(promise)
    assert attack.target.strength == strength
    if sampled(promise, 2):
        check_mean(float(mean), rolled_wounds(state.board, attack, weapon))


def kills(promise, percent, pay):
    action = any_action(promise)
    if isinstance(action, actions.Cast | actions.Play):
        state, target = calm(promise), promise.state.board.units[action.target]
        share = fmean(wounds == target.strength for wounds in unsaved_wounds(promise))
        if isinstance(action, actions.Play):
            check_exact(percent, share)
        elif sampled(promise, 4):
            check_exact(percent, share * spell_chance(promise))
    else:
        attack, weapon, state = first_attack(promise)
        target = attack.target
        if sampled(promise, 2):
            rolled = rolled_wounds(state.board, attack, weapon)
            check_frequency(percent, [wounds == target.strength for wounds in rolled])
    (destroyed,) = of_kind(wound(state, target, target.strength, promise.seat), Destroyed)
    assert destroyed.bounty == pay


def unsaved_wounds(promise):
    """For each face of the D3, once the spell or the card has worked."""
    action = promise.action
    target = promise.state.board.units[action.target]
    state = entered(calm(promise), Phase.HERO, target.seat)
    casting = (6, 6) * isinstance(action, actions.Cast)
    boards = [tried(state, action, *casting, rest=face).state.board for face in (1, 2, 3)]
    left = [getattr(board.units.get(target.hex), "strength", 0) for board in boards]
    return [target.strength - each for each in left]


def spell_chance(promise):
    owner = promise.state.board.units[promise.action.target].seat
    state = entered(calm(promise), Phase.HERO, None if owner == promise.seat else owner)

    def spell(*rolls):
        return of_kind(tried(state, promise.action, *rolls).events, SpellCast)[0]

    unbindings = TWO_DICE if spell(6, 6).unbinding else [((), 1)]
    return sum(a * b for cast, a in TWO_DICE for by, b in unbindings if spell(*cast, *by).works)


def deals(promise, percent, fewest, most, strength):
    wounds = unsaved_wounds(promise)
    assert (min(wounds), max(wounds)) == (fewest, most)
    assert promise.state.board.units[promise.action.target].strength == strength
    if percent is None:
        assert isinstance(promise.action, actions.Play)
    elif sampled(promise, 8):
        check_exact(percent, spell_chance(promise))


def wards(promise, percent):
    state = tried(calm(promise), promise.action, rest=6).state
    assert state.board.units[promise.action.target].warded
    if sampled(promise, 4):
        check_exact(percent, spell_chance(promise))


def charge_chance(state, charge):
    state = entered(state, Phase.CHARGE, state.board.units[charge.target].seat)
    fails = [charge.unit in tried(state, charge, *roll).state.board.units for roll, _ in TWO_DICE]
    return sum(chance for (_, chance), failed in zip(TWO_DICE, fails, strict=True) if not failed)


def arrives(promise, percent):
    action = promise.action
    if isinstance(action, actions.Charge):
        check_exact(percent, charge_chance(calm(promise), action))
    elif sampled(promise, 3):
        runs = [tried(promise.state, action, rest=face).state for face in range(1, 7)]
        check_exact(percent, fmean(action.to in state.board.units for state in runs))


def all_arrive(promise, listing):
    state, chance = calm(promise), Chance(b"charges")
    ends = [tried(state, promise.action, chance=chance).state for _ in range(ROLLS)]
    chargers = [state.board.units[charge.unit] for charge in promise.action.charges]
    moved = [[unit_of(end, u.seat, u.kind).hex != u.hex for end in ends] for u in chargers]
    told = map(int, re.findall(r"\d+", listing))
    for percent, arrivals in zip(told, sorted(moved, key=sum, reverse=True), strict=True):
        check_frequency(percent, arrivals)


def best_target(promise, seat, kind):
    first = walk(TRIUMPH, promise.view, (*promise.step.picks, promise.choice.value)).choices[0]
    assert first.value == unit_of(promise.state, seat, kind).hex


def sides(promise, own, theirs):
    """The units that each side would be offered for its next blow."""
    enemy = promise.action.enemy

    def able(seat, foe):
        state = entered(unarmed(promise.state), Phase.COMBAT, enemy)
        state.printed.active, state.printed.enemy = seat, foe
        state.printed.players[seat].enemy, state.printed.players[seat].hand = foe, []
        if "fight" not in verbs(state):
            return 0
        step = walk(TRIUMPH, TRIUMPH.view(state, seat), ("fight",))
        return len(step.choices) if step.name == "unit" else 1

    assert (able(promise.seat, enemy), able(enemy, promise.seat)) == (own or 0, theirs or 0)


def breaks_truce(promise):
    events = tried(promise.state, promise.action).events
    assert [each for each in of_kind(events, TruceEnded) if not each.kept]


# The end of a turn


def strikes_first(promise, enemy, piles_in):
    for outcome in promise.outcomes():
        first = of_kind(outcome.events, Fought)[0].parts[0]
        assert (first.attacker.seat, first.target.seat) == (enemy, promise.seat)
        stood = unit_of(outcome.before, enemy, first.attacker.kind).hex
        assert not piles_in or first.attacker.hex != stood


def will_flee(promise, listing):
    """Even when every die is a 1."""
    (shaken,) = of_kind(tried(promise.state, promise.action).events, Shaken)
    fled = [t.unit.kind for t in shaken.parts if t.fled and t.unit.seat == promise.seat]
    assert fled == re.split(", | and ", listing)


def has_room(promise, room):
    hand = promise.state.printed.players[promise.seat].hand
    assert HAND_LIMIT - len(hand) == (room or 0)
    for action in promise.actions():
        (began,) = of_kind(tried(promise.state, action).events, RoundBegan)
        assert began.dealt[promise.seat]


# Movement


def after_arriving(check):
    """Gives the check the state after a move that got there, with no card armed."""

    def on_arrival(promise, *groups):
        state = tried(unarmed(promise.state), promise.action, rest=6).state
        check(promise, state, state.board.units[promise.action.to], *groups)

    return on_arrival


def retreats(promise, _state, unit):
    assert promise.state.board.touching(promise.action.unit, promise.seat)
    assert {Phase.SHOOTING, Phase.CHARGE} <= set(unit.spent)


def sheltered(promise, state, unit):
    def save_at(here):
        weapon, target = unit.profile.melee, state.board.copy().change(unit, hex=here)
        return roll_attack(state.board, unit, weapon, target, Dice()).throws[-1].needed

    assert save_at(unit.hex) == save_at(state.board.terrain.camps[promise.seat]) - 1


def on_ground(_promise, state, unit, name):
    (objective,) = (each for each in state.board.terrain.objectives if each.name == name)
    state.board.units = {unit.hex: unit}
    assert state.board.holder(objective) == unit.seat


def can_charge(promise, state, unit, percent, seat, kind):
    calm(promise)
    charge = actions.Charge(unit.hex, unit_of(state, seat, kind).hex)
    check_exact(percent, charge_chance(state, charge))


def in_range(_promise, state, unit, shoots, seat, kind):
    target = unit_of(state, seat, kind).hex
    if not shoots:
        state.board.change(unit, spent=())
        state.printed.phase, state.printed.enemy = Phase.HERO, None
    assert is_lawful(state, actions.Shoot(unit.hex, target) if shoots else actions.Cast(target))


def from_centre(promise, away):
    assert inches(promise.choice.value, CENTRE) == away


def advanced(promise):
    return tried(unarmed(promise.state), promise.action, rest=6).state


def goal_is_away(promise, away):
    goal, board = promise.action.goal, advanced(promise).board
    spots = [goal] if isinstance(goal, str) else [unit.hex for unit in board.army(goal)]
    assert min(inches(u.hex, spot) for u in board.army(promise.seat) for spot in spots) == away


def on_objective(promise, holds):
    board = advanced(promise).board
    (objective,) = (each for each in board.terrain.objectives if each.centre == promise.action.goal)
    assert any(unit.hex in objective.hexes for unit in board.army(promise.seat))
    assert (board.holder(objective) == promise.seat) == bool(holds)


def then_charge(promise, units, percent, pay):
    state = unarmed(advanced(promise))
    for player in state.printed.players:
        del player.hand[HAND_LIMIT:]
    every = ("charge", f"all-{promise.action.goal}")
    charges = walk(TRIUMPH, TRIUMPH.view(state, promise.seat), every).charges
    assert len(charges) == units
    if percent is not None:
        unit, target = (state.board.units[here] for here in (charges[0].unit, charges[0].target))
        kill = combat.odds_of(state.board, unit, target).kill
        check_exact(percent, charge_chance(state, charges[0]) * kill)
        (destroyed,) = of_kind(wound(state, target, target.strength, promise.seat), Destroyed)
        assert destroyed.bounty == pay


def nobody_moves(promise):
    assert advanced(promise).board.units.keys() == promise.state.board.units.keys()


def aimed_at(promise, kind):
    if isinstance(promise.action, actions.Cast):
        assert promise.state.board.units[promise.action.target].kind == kind
    else:
        assert first_attack(promise)[0].target.kind == kind


def has_coins(promise, coins):
    assert promise.state.printed.paychests[int(promise.choice.value[-1])] == coins


# Cards


def card_of(promise):
    value = promise.step.chosen("card") if promise.step.name == REVIEW else promise.choice.value
    return CARDS[value.partition("/")[0]]


def played(promise):
    return tried(unarmed(promise.state), any_action(promise))


def card_text(promise, when, effect):
    """That each card does as it reads is in rules/test_cards.py and rules/test_armed_cards.py."""
    card = card_of(promise)
    assert effect == card.effect
    if when:
        moment = f"if armed, when {card.when}" if card.answers else card.when
        assert when.lower() == moment.lower()
        return
    calm(promise)
    after = played(promise)
    assert (
        of_kind(after.events, Spied | Robbed)
        or after.state.board.has_boon(promise.seat, card.name)
        or after.state.board.units != promise.state.board.units
    )


def costs(promise, cost):
    assert card_of(promise).cost == cost
    if promise.step.chosen("move") == "play":
        assert of_kind(played(promise).events, Played)[0].postings()[0].amount == -cost


def skips(promise, listing):
    lost = (verbs(promise.state) - verbs(played(promise).state)) & set(VERBS.values())
    assert lost == {VERBS[deed] for deed in re.split(", | and ", listing)}


def wasted(promise, verb):
    assert verb not in verbs(played(promise).state)


def spies(promise, cards):
    assert len(of_kind(played(promise).events, Spied)[0].cards) == cards


def army(promise, *kinds):
    state, seats = copy(TRIUMPH, promise.state), promise.state.printed.seats
    TRIUMPH.play(state, promise.seat, promise.action, Dice())
    for seat in seats:
        if state.generals[seat].army is None:
            TRIUMPH.play(state, seat, actions.Muster(next(iter(ARMIES))), Dice())
    assert [unit.kind for unit in state.board.army(promise.seat)] == list(kinds)


def nothing_more(promise):
    assert not isinstance(promise.action, Step)
    assert promise.step.chosen("move") == "discard"


EFFECT = "|".join(re.escape(card.effect) for card in CARDS.values())

CLAIMS = (
    Claim(rf"^(?:([^:]+): )?({EFFECT})", card_text),
    Claim(r"Costs (\d+)", costs),
    Claim(r"Skips your ([\w, ]+)", skips),
    Claim(r"Wasted: no unit of yours can (\w+) now", wasted),
    Claim(r"^(\d+) cards?$", spies),
    Claim(rf"^{KIND}, {KIND}, {KIND}, {KIND} and {KIND}$", army),
    Claim(r"That is all that you can choose", nothing_more),
    Claim(r"(\d) units? against (\d)|Nobody is left to strike", sides),
    Claim(rf"{SEAT} will (pile in and )?strike first", strikes_first),
    Claim(r"Some of your ([\w, ]+) will flee", will_flee),
    Claim(r"Cards come next, and you have room for (?:none|(\d))", has_room),
    Claim(r"Then (\d) can charge(?:, the best with (\d+)% to kill for (\d+))?", then_charge),
    Claim(rf"^At {KIND}", aimed_at),
    Claim(r"[Aa]bout (\d+\.\d) of its (\d+) wounds", about),
    Claim(r"(?:First blow: )?(\d+)% to kill for (\d+)", kills),
    Claim(r"(?:(\d+)% to deal|Deals) (\d)–(\d) of its (\d+) wounds", deals),
    Claim(r"(\d+)% for \+1 to saves until your next turn", wards),
    Claim(r"(\d+)% to arrive(?:\. Striking first)?", arrives),
    Claim(r"To arrive: ([\w%, ]+)", all_arrive),
    Claim(rf"Best target: {SEAT}’s {KIND}", best_target),
    Claim(r"Breaks your truce", breaks_truce),
    Claim(r"[Aa] retreat", after_arriving(retreats)),
    Claim(r"\+1 to saves", after_arriving(sheltered)),
    Claim(r"[Oo]n (the territory at \w+|the \w+)", after_arriving(on_ground)),
    Claim(rf"(\d+)% to charge {SEAT}’s {KIND}", after_arriving(can_charge)),
    Claim(rf"(?:([Cc]an shoot)|[Ii]n spell range of) {SEAT}’s {KIND}", after_arriving(in_range)),
    Claim(r'(\d+)" from the centre', from_centre),
    Claim(r'Then (\d+)" away', goal_is_away),
    Claim(r"(Then you hold it)|Too few to hold it", on_objective),
    Claim(r"Nobody moves", nobody_moves),
    Claim(r"(\d+) coins", has_coins),
)
