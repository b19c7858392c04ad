"""Every card and fine point, for looking up."""

from games.core.rulebook import Page, Rule, Rulebook, house, printed
from games.core.words import listed
from games.phalanx.data import (
    CITY_STATES,
    DECK,
    FILES,
    FORMATIONS,
    LONGEST_LULL,
    OBSTACLE,
    RANKS,
    Card,
)
from games.phalanx.guide import GUIDE

_STEPS = {"F": "forward", "L": "left", "R": "right"}


def _card(card: Card) -> Rule:
    if card == OBSTACLE:
        effect = "Places or moves an obstacle, instead of moving a unit"
    else:
        effect = f"One square a step: {', '.join(_STEPS[step] for step in card)}"
    return house(f"{card} card", f"{effect}. The deck has {DECK[card]}.")


_SETTING_UP = (
    house(
        "The field",
        f"Files {FILES[0]} to {FILES[-1]} and ranks {RANKS[0]} to {RANKS[-1]}, named alike for "
        f"both players. The city-states are {listed(CITY_STATES)}.",
    ),
    house(
        "The formation",
        f"One side starts on {listed(FORMATIONS[0].split())}, and the other on "
        f"{listed(FORMATIONS[1].split())}.",
    ),
    printed("Who starts", "The winner of a coin toss decides who moves first."),
    house("The toss", "The bot tosses. The winner either makes a move or goes second."),
    printed(
        "An empty deck",
        "Played cards are discarded. When the deck runs out, both players’ discards replace it.",
    ),
    house(
        "Known cards",
        "Everyone sees which face-up card you take, and the board lists it beside your name "
        "until you play a card like it. Discards are public too.",
    ),
)

_MOVING = (
    house("Turning a card", "A card turns by quarters. It is never mirrored: FR is not FL."),
    house(
        "A clear way",
        "A path stays on the field and passes only through empty squares. Its last square is "
        "empty or holds an enemy.",
    ),
    house(
        "City-states",
        "A unit may cross either one. It may never stop on its own, and wins only by stopping on "
        "the enemy’s, whether by a card or by an advance.",
    ),
    printed(
        "Moving an obstacle",
        "There are 6 obstacles. With all of them down, an Obstacle card moves one to another "
        "square where an obstacle is allowed.",
    ),
    house("A short shift", "An obstacle may move to a square that touches the one it leaves."),
    house(
        "Closing a rank",
        "No move, advance or obstacle may leave a rank wholly filled by one side’s units and "
        "obstacles. Such a wall would have no flank, and no way round to its rear.",
    ),
    house(
        "No legal move",
        "If you cannot move, advance or play an Obstacle card, discard a card and draw. You may "
        "not discard otherwise.",
    ),
)

_PHALANXES = (
    house(
        "Ranks only",
        "A phalanx lies along a rank, never a file. It exists whenever its units stand together, "
        "and ends as soon as fewer than four do.",
    ),
    house(
        "Head-on",
        "Only a path’s last step counts. An attack is head-on if that step comes from the square "
        "in front of the target.",
    ),
    house(
        "Part of a phalanx",
        "Any four or more neighbours may advance and leave the rest behind, so five in a row "
        "have three ways to advance. An advance is the whole turn, and draws no card.",
    ),
    house(
        "A blocked advance",
        "Units cannot advance if any square ahead of them is off the field, or holds an "
        "obstacle, a friend or a unit of an enemy phalanx.",
    ),
)

_DRAWN_GAMES = (
    house(
        "A long lull",
        f"The game is drawn after {LONGEST_LULL} turns in a row, counting both players’, without "
        "a capture.",
    ),
    house(
        "Offering a draw",
        "Each player may offer a draw once between one capture and the next. "
        "Offer at the start of your turn, and then play it. Your opponent accepts in theirs, or "
        "declines by playing on.",
    ),
)

RULEBOOK = Rulebook(
    credit="Phalanx is by Isaac and Stephanie Flint, published by Infinitas Publishing. This is "
    "an unofficial version.",
    guide=GUIDE,
    reference=(
        Page("Setting up and drawing", _SETTING_UP),
        Page("The cards", tuple(map(_card, DECK))),
        Page("Fine points of moving", _MOVING),
        Page("Fine points of phalanxes", _PHALANXES),
        Page("Drawn games", _DRAWN_GAMES),
    ),
)
