from games.deu.data import ARTILLERY, CODES, DECK, UNITS, Card
from tests.games.deu.kit import cards

PRINTED = """\
Slingers|LI 1/1 6|WB HI EL|WW|scout
Bowmen|LI 2/1 7|WB HI EL|WW|scout
Javelineers|LI 3/1 8|WB HI EL|WW|scout
Psiloi|LI 3/1 8|WB HI EL|WW|scout
Auxilia|MI 1/2 6|LI|WW WB HI|scout
Peltasts|MI 2/2 7|LI|WW WB HI|scout
Legionaires|HI 3/3 8|WB EL WW||
Hoplite Phalanx|HI 4/3 9|WB EL WW||
Barbarians|WB 1/3 6|HI HC EL WW||
Horde|WB 2/3 6|HI HC EL WW||
Warriors|WB 3/3 6|HI HC EL WW||
Horse Archers|LC 1/1 6|MI WB HI EL|LI HI WW|scout flank
Nomads|LC 2/1 7|MI WB HI EL|LI HI WW|scout flank
Light Chariots|LC 3/1 8|MI WB HI EL|LI HI WW|flank
Medium Cavalry|HC 1/2 6|LI MI LC|HI EL WW|flank
Cataphracts|HC 2/2 7|LI MI LC|HI EL WW|flank
Heavy Chariots|HC 3/2 8|LI MI LC|HI EL WW|flank
Elephants|EL 4/2 9|WB HI||
War Wagon|WW 5/2 10|WB EL|LI LC|"""


def test_every_unit_has_its_printed_numbers():
    def row(card, unit):
        numbers = f"{CODES[unit.kind]} {unit.force}/{unit.damage} {unit.special}"
        kinds = [" ".join(map(CODES.get, each)) for each in (unit.beats, unit.evades)]
        return "|".join(
            [card, numbers, *kinds, " ".join(["scout"] * unit.scout + ["flank"] * unit.flank)]
        )

    assert [row(*each) for each in UNITS.items()] == PRINTED.splitlines()


def test_the_deck_is_a_hundred_cards():
    assert DECK.total() == 100
    assert {DECK[card] for card in [*UNITS, *ARTILLERY]} == {2}
    sixes = cards("Rally, Reserves, Overrun, Outflank, Shields, Break Morale")
    assert {card for card in DECK if DECK[card] == 6} == set(sixes)
    assert {DECK[card] for card in Card if "Terrain" in card or card == "Bloodlust"} == {4}
