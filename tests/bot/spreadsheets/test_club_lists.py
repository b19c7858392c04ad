import pytest

from bot.spreadsheets.reading import read
from games.core.refusal import Refused
from games.triumph.tabletop.moves.rosters import ROSTER

ARMY = (("Liberators", 100), ("Liberators", 100), ("Lord, on a drake", 1200))


def reading(text):
    return read(text.encode(), ROSTER)


@pytest.mark.parametrize(
    "text",
    [
        'Unit,Qty,Points\nLiberators,2,100\n"Lord, on a drake",,"1,200"\nTotal,3,1400',
        "Quantity;Name;Pts\r\n2,0;Liberators;100 pts\r\n1;Lord, on a drake;1200pts\r\n",
        "Unit;Points\n2x Liberators;100\nLord, on a drake (1200);",
        "Unit;Qty;Points\n2x Liberators;2;100\nLord, on a drake;1;1200",
        "Unit;Notes\n2x Liberators 100;painted\nLord, on a drake (1200);",
        "Unit\n2x Liberators 100\nLord, on a drake (1200)",
        "2x Liberators 100\r\n\r\nLord, on a drake (1200)\r\nTotal: 1400",
        '\ufeffMy army,,\n,2x Liberators (100 points),\n,"Lord, on a drake (1,200)",',
    ],
)
def test_an_army_is_read_however_it_is_listed(text):
    assert reading(text).action.units == ARMY


@pytest.mark.parametrize(
    "text",
    [
        "Player,Unit,Points\nHelen,Ogre,90\nHelen,Bats,30\nParis,Giant,300",
        "Name,Unit,Points\nHelen,Ogre,90\nHelen,Bats,30\nParis,Giant,300",
        "Unit;Points;Owner\nOgre;90;Helen\nBats;30\nGiant;300;Paris",
        "Player,Unit,Points\nHelen,,\n,Ogre,90\n,Bats,30\n\nParis\n,Giant,300",
        "Player,Unit\nHelen,Ogre (90)\n,Bats 30\nPlayer,Unit\nParis,Giant (300)",
        "Player,Unit,Points\nHelen,Ogre,90\n,Bats,30\n,Total,120\n"
        "Paris,Giant,300\nParis total,,300\nGrand total,,420",
    ],
)
def test_a_players_name_holds_until_the_next(text):
    assert [(row["player"], row["unit"], row["points"]) for row in reading(text).rows] == [
        ("Helen", "Ogre", 90),
        ("Helen", "Bats", 30),
        ("Paris", "Giant", 300),
    ]


def test_a_quantity_before_the_points_is_no_split_number():
    assert "two cells" not in reading("Unit,Qty,Points\nOgre,2,200").text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Player,Unit,Points\n,Ogre,90\nHelen,Bats,30", "Row 2: player is empty"),
        ("Player,Unit,Points\nHelen,Ogre,90\n,Total,80\nParis,Bats,5", "Row 3: “Total” looks"),
        ("Unit,Qty,Points\nOgre,2,180\nBats,1,30\nTotal,,210", "Row 4: .* by its quantity"),
        ("Unit,Qty,Points\nOgre,0,90", "Row 2: qty is “0”"),
        ("40x Ogres 90\n21x Bats 30", "Row 2: this takes the army over 60"),
        ("Ogre 90\nBats", "Row 2: points is empty"),
        ("Unit\nBats\nOgre 90", "Row 2: points is empty"),
        ("Giant 1.200", "Row 1: .* could mark thousands"),
        ("Unit,Pionts\nHoplites 2,90", "no heading for points"),
        ("Helen,Ogre,90", "no heading for unit and points"),
        ("Helen\tOgre 2\t90", "no heading for unit and points"),
    ],
)
def test_a_doubtful_list_is_refused(text, cause):
    with pytest.raises(Refused, match=cause):
        reading(text)


def test_the_limit_on_units_is_for_each_player():
    rows = [f"{name},Bats,5" for name in "ABCDE" for _ in range(60)]
    assert len(reading("\n".join(["Player,Unit,Points", *rows])).rows) == 300


def test_a_quantity_of_its_own_leaves_the_name_alone():
    assert reading("Unit,Qty,Points\n10x Bats,2,30").action.units == (("10x Bats", 30),) * 2


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        ("Bats\nOgre 90", "Skipped as a title: “Bats”."),
        ("Unit,Points\nHoplites 2,", "Row 2: points is empty, so the number in the name is taken."),
        ("2x Ogre 90", "A row with a quantity is repeated: its numbers are for each one."),
    ],
)
def test_a_guess_gets_a_remark(text, remark):
    assert reading(text).remarks == [remark]
