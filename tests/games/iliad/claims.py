"""Each phrase of Iliad's previews, held against the rules as they play the real state."""

from contextlib import suppress
from functools import cache

from games.core.chance import Chance
from games.core.refusal import Refused
from games.core.seats import seats_named
from games.iliad.actions import Attack, Attacker, Deploy, Pass, Take, Target
from games.iliad.data import HELEN, Card, Oracle, Patron
from games.iliad.events import GorgonDecided, SiegeEnded, ThanatosDecided, Unseated
from games.iliad.game import ILIAD
from games.iliad.pieces import Army, Horse, alone, face_down, points_of
from games.iliad.rules.flow import perform
from games.iliad.state import Player, State
from tests.games.positions import copy
from tests.games.promises import SEAT, Claim

DICE = Chance(b"claims")


def worlds(promise):
    """The true state and a twin. If the preview leaves rivals' Horses out, these are emptied."""
    setup, state, seat = promise.setup, promise.state, promise.seat
    for world in (copy(ILIAD, state), setup.twin(state, seat, DICE)):
        if "not counting" in promise.text or "counting only" in promise.text:
            for rival in rivals(world, seat).values():
                pieces = (Horse() if isinstance(p, Horse) else p for p in rival.army.pieces)
                rival.army = Army(tuple(pieces))
        yield world


def rivals(state, seat):
    return {other: player for other, player in enumerate(state.players) if other != seat}


def just_after(state, action):
    """Before anything follows from the move."""
    state = copy(ILIAD, state)
    next(perform(state, action, DICE))
    return state


def play(state, action):
    return ILIAD.play(state, state.turn, action, DICE)


def decision(events):
    return next((e for e in events if isinstance(e, ThanatosDecided | GorgonDecided)), None)


def all_pass(state):
    while not (decided := decision(play(state, Pass()))):
        pass
    return decided


def bench(*armies, hand=()):
    """A siege that nobody is forced out of, in which Heroes add nothing."""
    players = [Player([*hand, Card.HARROW], Army(tuple(pieces))) for pieces in armies]
    return State(
        target=99,
        heroes_add=False,
        players=players,
        deck=[],
        victory_deck=[],
        on_offer=[HELEN],
        oracle=Oracle(penalty=1),
        heroes=[3, 2, 1],
        turn=0,
    )


@cache
def final_points(army):
    return dict(all_pass(bench(army.pieces, [], [])).ranking)[0]


def counted_army(state, seat):
    """What the seat's army comes to when a siege is decided, with any Hero that it has."""
    player = state.players[seat]
    return final_points(player.army) + (player.hero or 0) * state.heroes_add


def army_is(promise, points):
    assert counted_army(just_after(promise.state, promise.action), promise.seat) == points


def hero_is(promise, hero):
    assert just_after(promise.state, Pass()).players[promise.seat].hero == hero


def piece_is(promise, name, points, action=None):
    action = action or promise.action
    made = just_after(promise.state, action).last_move.piece
    assert ("Alone" if action.onto is None else str(made), points_of(made)) == (name, points)


def is_hidden(promise):
    assert just_after(promise.state, promise.action).last_move.card is None


def best_place(promise, count, name, points):
    armies = {
        action: counted_army(just_after(promise.state, action), promise.seat)
        for action in promise.actions()
    }
    assert len(armies) == count
    best = [just_after(promise.state, a) for a in armies if armies[a] == max(armies.values())]
    made = [state.last_move.piece for state in best]
    if name is None:
        assert any(isinstance(piece, Horse) for piece in made)
    else:
        assert any(points_of(piece) == points and name in ("Alone", str(piece)) for piece in made)


def harms(promise, seat, verb, points):
    before = promise.view.players[seat].army_points
    assert points == before if verb == "stays on" else points < before
    for world in worlds(promise):
        afters = (just_after(world, action) for action in promise.actions())
        assert points in [
            s.army_points(s.players[seat]) for s in afters if s.last_move.rival == seat
        ]


def best_target(promise, count):
    def loss(action):
        if isinstance(action.target.piece, Horse):
            return 0
        after = just_after(promise.state, action).players[action.target.seat]
        return promise.state.players[action.target.seat].army.points - after.army.points

    actions = list(promise.actions())
    assert len(actions) == count
    if "falls to" in promise.text:
        seat, points = int(promise.text.split("{@")[1][0]), int(promise.text.split()[-1])
        assert promise.view.players[seat].army_points - points == max(map(loss, actions))
    else:
        assert max(map(loss, actions)) == 0


def unloads(promise, count):
    events = (e for action in promise.actions() for e in play(copy(ILIAD, promise.state), action))
    assert count in [len(event.troops) for event in events if isinstance(event, Unseated)]


def stands(promise, gap, rival=None):
    """`gap` is how far the best rival is ahead, or None for any lead of one's own."""
    for world in worlds(promise):
        assert not decision(play(world, promise.action))
        armies = {
            seat: counted_army(world, seat)
            for seat, player in rivals(world, promise.seat).items()
            if not (player.passed and world.oracle.gorgon)
        }
        ahead = max(armies.values()) - counted_army(world, promise.seat)
        assert ahead < 0 if gap is None else (ahead, armies[rival]) == (gap, max(armies.values()))


def ties(promise, names):
    for rival in seats_named(names):
        stands(promise, 0, rival)


def ties_with_several(promise, count):
    for world in worlds(promise):
        assert not decision(play(world, promise.action))
        playing = rivals(world, promise.seat).items()
        armies = [
            counted_army(world, s) for s, p in playing if not (p.passed and world.oracle.gorgon)
        ]
        own = counted_army(world, promise.seat)
        assert (max(armies), armies.count(own)) == (own, int(count))


def ends(promise, when, place, tie, penalty):
    for world in worlds(promise):
        events = play(world, promise.action)
        decided = decision(events)
        assert bool(decided) == (when == "you")
        if when == "pass next to":
            assert world.turn == promise.seat
            decided = decision(play(world, Pass()))
        decided = decided or all_pass(world)
        if isinstance(decided, GorgonDecided):
            assert (decided.seat, place) == (promise.seat, None)
            continue
        seats, points = zip(*decided.ranking, strict=True)
        index = {None: 0, "2nd": 1, "3rd": 2, "4th": 3, "last": len(seats) - 1}[place]
        assert seats[index] == promise.seat
        assert bool(tie) == (index > 0 and points[index - 1] == points[index])
        before, after = (s.players[promise.seat].penalties for s in (promise.state, world))
        assert after[len(before) :] == ((penalty,) if penalty else ())


def rival_wins(promise, seat):
    assert all(decision(play(world, promise.action)).seat == seat for world in worlds(promise))


def is_last(promise, penalty):
    for world in worlds(promise):
        decided = decision(play(world, promise.action))
        assert (decided.ranking[-1][0], decided.oracle.penalty) == (promise.seat, penalty)


def play_on(promise, count, cards):
    for world in worlds(promise):
        assert not decision(play(world, Pass()))
        still_in = [player for player in world.players if not player.passed]
        assert (len(still_in), sum(len(player.hand) for player in still_in)) == (count, cards)


def horses(promise, *, own, theirs):
    state = just_after(promise.state, promise.action)
    loaded = {s for s, p in enumerate(state.players) if any(h.troops for h in p.army.horses)}
    assert (promise.seat in loaded, bool(loaded - {promise.seat})) == (own, theirs)


def leaves_with_nothing(promise):
    before = promise.state.players[promise.seat]
    assert not just_after(promise.state, Pass()).players[promise.seat].army.pieces
    for world in worlds(promise):
        play(world, Pass())
        assert world.players[promise.seat].won == before.won


def stays_as_a_target(promise):
    after = just_after(promise.state, Pass()).players[promise.seat]
    assert after.passed
    assert after.army == promise.state.players[promise.seat].army


def is_a_pass(promise):
    assert promise.action == Pass()


def settled(promise, world=None):
    """The table at the siege's end, for each way in which the later picks can go."""

    def follow(state, action):
        state = copy(ILIAD, state)
        if any(isinstance(event, SiegeEnded) for event in play(state, action)):
            return [state]
        return [end for card in state.on_offer for end in follow(state, Take(card))]

    return follow(world or promise.state, promise.action)


def scores(promise, listing):
    told = {int(score.replace("−", "-")) for score in str(listing).replace(" or", ",").split(", ")}
    assert {end.players[promise.seat].score for end in settled(promise)} == told


def game_ends(promise, verb):
    for world in worlds(promise):
        for end in settled(promise, world):
            assert end.winners
            assert (promise.seat in end.winners) == (verb == "win")


def card_brings(promise, points):
    before = promise.state.players[promise.seat]
    for end in settled(promise):
        after = end.players[promise.seat]
        assert after.won[-1].points == points
        assert all(patron in promise.text for patron in {*before.patrons} ^ {*after.patrons})


def patron_brings(promise, maybe, name, points):
    def worth(state):
        held = [patron for patron in state.players[promise.seat].patrons if patron == name]
        return Player(patrons=tuple(held)).score

    changes = {worth(end) - worth(promise.state) for end in settled(promise)}
    assert changes == ({points, 0} if maybe else {points})


def allows(state, action):
    with suppress(Refused):
        return bool(play(state, action))
    return False


@cache
def destroys(card, names):
    for victim in Card:
        attack = Attack(Attacker(card), Target(1, alone(victim)))
        allowed = allows(bench([card], [alone(victim)], []), attack)
        assert allowed == (victim.split()[-1] in names.replace(",", "").split())


def stops_chariots(promise):
    attack = Attack(Attacker(Card.CHARIOT), Target(1, Card.ARCHERS))
    assert allows(bench([Card.CHARIOT], [Card.ARCHERS], []), attack)
    assert not allows(bench([Card.CHARIOT], [Card.ARCHERS, promise.action.card], []), attack)


@cache
def carries(carrier, room, worth):
    """It takes `room` of five Hoplites 4, who count `worth` each and cannot be shot at."""
    host = alone(carrier)
    for taken in range(5):
        state = bench([host], [], [], hand=[Card.HOPLITES_4])
        assert allows(state, Deploy(Card.HOPLITES_4, host)) == (taken < room)
        (host,) = state.players[0].army.pieces
    assert points_of(host) == room * worth
    for card in (Card.ARCHERS, Card.CHARIOT):
        assert not allows(
            bench([card], [host], []), Attack(Attacker(card), Target(1, face_down(host)))
        )


PIECE = r"(?:Phalanx )?(Alone|[\d-]+|Elephant \([^)]+\)), worth (\d+)"
CLAIMS = (
    Claim(rf"Best of (\d+) places: (?:Hidden|{PIECE})", best_place),
    Claim(r"Best of (\d+) targets", best_target),
    Claim(PIECE, piece_is),
    Claim(r"Hidden", is_hidden),
    Claim(r"\b[Aa]rmy (\d+)", army_is),
    Claim(r"with Hero (\d)", hero_is),
    Claim(rf"{SEAT} (stays on|falls to) (\d+)", harms),
    Claim(r"Turns (\d+) hidden cards? face up, to stand alone", unloads),
    Claim(r"you lead", lambda promise: stands(promise, None)),
    Claim(r"you tie with (\{@\d\})", ties),
    Claim(r"you tie with (\d) rivals", ties_with_several),
    Claim(rf"you trail {SEAT} by (\d+)", lambda promise, rival, gap: stands(promise, gap, rival)),
    Claim(
        r"(even if all pass, you|pass next to|you) "
        r"(?:win the siege|come (2nd|3rd|4th|last)( on a tie)?(?: \(−(\d)\))?)",
        ends,
    ),
    Claim(rf"then {SEAT} wins the siege", rival_wins),
    Claim(r"not counting rival Horses", lambda p: horses(p, own=False, theirs=True)),
    Claim(r"counting (only )?your Horse", lambda p, only: horses(p, own=True, theirs=bool(only))),
    Claim(
        r"(?:You leave this siege with nothing, and your|Your) army is discarded",
        leaves_with_nothing,
    ),
    Claim(r"last place is yours \(−(\d)\)", is_last),
    Claim(r"you stop, while (\d) rivals? plays? on with (\d+) cards?", play_on),
    Claim(r"Pass for this siege\?", is_a_pass),
    Claim(r"You get no more turns in it, but can still be attacked", stays_as_a_target),
    Claim(r"New score (−?\d+(?=:)|[−\d, ]+ or −?\d+(?= by))(?: by the next pick)?", scores),
    Claim(r"[Yy]ou (win|lose) the game", game_ends),
    Claim(r"card \+(\d)", card_brings),
    Claim(rf"(maybe )?({'|'.join(Patron)}) ([+−]\d)", patron_brings),
    Claim(r"Can then destroy ([\w ,]+)", lambda p, names: destroys(p.action.card, names)),
    Claim(r"Keeps Chariots away from your army", stops_chariots),
    Claim(
        r"Carries two troops, protected and worth double", lambda p: carries(p.action.card, 2, 8)
    ),
    Claim(
        r"Hides any number of troops until all have passed", lambda p: carries(p.action.card, 5, 0)
    ),
)
