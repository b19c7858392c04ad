"""Every unit, card and ruling in words, each with its source."""

from games.core.rulebook import Page, Rule, Rulebook, house, printed, published
from games.core.words import counted, listed, signed
from games.triumph.data import ARMIES, CARDS, ROSTER, Card, Kind, Weapon
from games.triumph.guide import GUIDE
from games.triumph.words import of_card


def _card(card: Card) -> Rule:
    neutral = " It works while you are neutral too." if card.while_neutral else ""
    return house(card.name, of_card(card) + neutral)


def _weapon(weapon: Weapon) -> str:
    return (
        f'{weapon.name}: {weapon.range}", {counted(weapon.attacks, "attack")}, hit {weapon.hit}+, '
        f"wound {weapon.wound}+, Rend {signed(-weapon.rend)}, Damage {weapon.damage}."
    )


def _unit(kind: Kind) -> Rule:
    unit = ROSTER[kind]
    weapons = " ".join(_weapon(weapon) for weapon in (unit.missile, unit.melee) if weapon)
    return house(
        kind.value,
        f"{unit.points} points, {counted(unit.models, 'model')}. Wounds {unit.wounds}, "
        f'Move {unit.move}", Save {unit.save}+, Bravery {unit.bravery}. {weapons}',
    )


_COINS = (
    printed(
        "Victory Tokens",
        "Brass is 50, silver 150, gold 250 and an ingot 1500. Change is free at any time.",
    ),
    house("Paychests", "A Paychest is public, starts empty, and is drawn as the fewest tokens."),
    house(
        "Rounding a bounty",
        "Each unit rounds by itself, and halves go up: 120 pays 100, and 125 pays 150.",
    ),
    published("Rounding down", "With the option bounty=down, 140 pays 100."),
    house(
        "Counting the bonus",
        "It compares the exact points of whole units. Any player can earn it, in Battleshock too. "
        "A phase without a kill has none.",
    ),
    house("Credit for flight", "It goes to the last opponent who wounded the unit that turn."),
    house("No army left", "You keep your Paychest, cards, turns and deals, and can still win."),
)

_SCENARIOS = (
    printed("Field of Blood", "Each laurel is worth 50."),
    house(
        "Laurels",
        "One for each Warlord that you destroy, and one for ending your turn with the most models "
        "on the seven centre hexes. They are paid at once.",
    ),
    printed(
        "Artefact of Ultimate Power",
        'The player with the most models within 6" of it gets 500. On a tie nobody does.',
    ),
    printed("Might is Right", "Each territory pays its holder 100."),
    house(
        "Territories",
        "The seven centre hexes, and seven between each pair of camps. Most models holds one.",
    ),
    printed("Tower of Screaming Death", "Whoever holds the Tower at the end gets 500."),
    house("The Tower", "It is the centre hex. The unit in it holds it, and has +1 to saves."),
    house("Prizes", "The Artefact lies at the centre. Prizes are paid once, at the very end."),
)

_TERMS = (
    house(
        "Dice: D6, 2D6 and D3",
        "D6 is one die, and 2D6 two added together. D3 is 1, 2 or 3, all as likely. A roll of "
        "“4+” needs a 4 or more.",
    ),
    house(
        "Wounds and models",
        "A unit is one model or several, each with the same Wounds. Its number on the board is "
        "the wounds that it has left in all. Lost models make no attacks.",
    ),
    house(
        "Saves",
        "Armour: each wounding hit is ignored on a roll of the unit’s Save or more. Cover, a ward "
        "and Shield Wall each add 1 to the roll.",
    ),
    house("Rend", "It pierces armour: Rend −1 takes 1 off the target’s save roll."),
    house("Damage", "The wounds that each unsaved hit deals."),
    house("Bravery", "The higher it is, the fewer models flee after losses."),
    house(
        "Odds in previews",
        "They are exact, but leave out rivals’ armed cards, which are secret. “Kill for 100” is "
        "the bounty, before any bonus or laurel.",
    ),
)

_MOVEMENT = (
    published("A new round", "The turn cards are shuffled again for each round."),
    house("A quick game", "With length=quick it lasts 3 rounds, unless the option rounds says 5."),
    house("The field", 'A hex holds one unit. Next to it is 3", or in contact; two hexes is 6".'),
    house("Woods and cover", "A unit in woods has +1 to saves."),
    house("First turns", "No unit can be attacked before its owner’s first turn."),
    house(
        "Returning",
        "As your turn starts, your cheapest destroyed unit comes back whole, on the free hex "
        "nearest your camp. Each unit does so once a game.",
    ),
    house(
        "Spells",
        'A Wizard casts one a turn, on 2D6, up to 18". A bolt needs 5 and deals 1–3 wounds with no '
        "save. A ward needs 6 and gives a friend +1 to saves until your next turn.",
    ),
    printed("Who may unbind", "Only the enemy player. No spell or ability can target a neutral."),
    house("Unbinding", 'A Wizard within 18" of the caster always tries, and must roll higher.'),
    house(
        "Moving",
        "As far as the unit’s Move, through friends if need be, but never into a hex beside an "
        "enemy. A unit that starts in contact and moves has retreated, and neither shoots nor "
        "charges.",
    ),
    house(
        "Running",
        'D6" more, and no shooting or charging. Name the hex first: a low roll stops on the way.',
    ),
    printed(
        "Moving near neutrals",
        'A neutral unit within 3" as the phase begins counts as an enemy. Any other counts as a '
        'friend, so you can pass it, but you cannot stop within 3" of it.',
    ),
    house(
        "Advancing",
        "This moves every unit that is not in contact. Against a rival, each walks to where its "
        "odds of a bounty most outweigh its risk, near friends and in cover if it can. For an "
        "objective, all but shooters go straight there, and run if they have nobody to charge.",
    ),
    house(
        "Orders for the whole army",
        "A bolt goes for the fewest wounds, and each shot or charge for the best odds of a bounty. "
        "An order is dropped if an earlier one has made it impossible.",
    ),
)

_FIGHTING = (
    house(
        "Attacks",
        "Each model rolls its attacks to hit, then to wound. The target rolls its Save, less Rend. "
        "A 1 always fails. Each failed save deals Damage, which removes models one by one.",
    ),
    printed("Shooting and charging", "Only the enemy player’s units can be shot at or charged."),
    house(
        "Range and line of sight",
        'Bows shoot as far as 18", Slings 12" and Boulders 24". Nothing blocks a shot, which goes '
        "through woods and units. A unit in contact can still shoot.",
    ),
    house(
        "Charging",
        'A charge goes as far as 12", or four hexes. Roll 2D6 and reach the distance: 6", 9" or '
        '12". One that falls short does not move. Otherwise the unit lands on the nearest free hex '
        "beside its target, even if a neutral is there too. One already in contact with the enemy "
        "cannot charge. A charge of the whole army leaves out shooters and Wizards.",
    ),
    printed(
        "The enemy in combat",
        'It must be a player with models within 3" of yours, if there is one; among several, you '
        "choose. Neutrals take no part, and both sides may pile in away from them.",
    ),
    house(
        "Fighting",
        "The two sides alternate units, the active player first. A unit in contact with anyone "
        "may pile in one hex, to end beside its target.",
    ),
    house(
        "Standing orders",
        "In a rival’s turn your units go for the best expected bounty, unless you have secretly "
        "told them to finish off the weakest or hunt the Warlord.",
    ),
    printed("Battleshock", "No enemy is chosen, and every player’s units test."),
    house(
        "Fleeing",
        "A unit that lost models this turn loses D6 + losses − Bravery more. A Warlord spares "
        'the friend within 6" that is likeliest to run.',
    ),
)

_HANDS = (
    published("The deck", "It has 36 cards, and some cost coins to play."),
    printed("Used cards", "A played card is discarded. The discards make the next deck."),
    house(
        "Ties for cards",
        "Richest and poorest mean alone in that place, so a tie draws 2. With the deck and "
        "discards both empty, nothing is drawn.",
    ),
    house("Empty phases", "All five phases have an enemy and neutral rolls, even if skipped."),
    house(
        "The hand limit",
        "In your own turn you choose what to discard, before anything else. At other times the "
        "oldest card goes that is not kept, or failing that the oldest. Arming or aiming a card "
        "yourself also keeps it. These discards are face down.",
    ),
    house(
        "Several answers",
        "They go in seat order from the active player, and stop once one has worked, except that "
        "several Jackals can share a bounty. A Double Cross goes before the card that it answers, "
        "and can itself be crossed. A cost is never refunded.",
    ),
    house(
        "Breaking a truce",
        "A bolt, a shot, a charge, an Assassin or a Cutpurse breaks it. Combat, which contact "
        "forces, and armed cards do not. A turn in which you have done nothing yet counts as your "
        "next turn.",
    ),
)

RULEBOOK = Rulebook(
    credit=(
        "Triumph & Treachery follows a fan adaptation of Games Workshop’s expansion. The wargame "
        "under it and the Treachery cards are our own."
    ),
    guide=GUIDE,
    reference=(
        Page("Dice and numbers", _TERMS),
        Page("Coins", _COINS),
        Page("Scenarios", _SCENARIOS),
        Page("Magic and movement", _MOVEMENT),
        Page("Shooting and fighting", _FIGHTING),
        Page("Hands and truces", _HANDS),
        Page("Treachery cards", tuple(map(_card, CARDS.values()))),
        Page("Units", tuple(map(_unit, Kind))),
        Page(
            "Armies",
            tuple(
                house(army.name, f"{listed(army.units)}: {army.points} points.")
                for army in ARMIES.values()
            ),
        ),
    ),
)
