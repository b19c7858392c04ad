import pytest

from bot.messages.ids import Press, Route
from bot.messages.text import latest, plain, said
from games.core.events import Line

GAP = "\N{ZERO WIDTH SPACE}"


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("4-2-1 = 21, you lead", "4-2-1 = 21, you lead"),
        ("**a** _b_ ~~c~~ `d` ||e||", r"\*\*a\*\* \_b\_ \~\~c\~\~ \`d\` \|\|e\|\|"),
        ("# big\n> quoted\n  - listed", "\\# big\n\\> quoted\n  \\- listed"),
        ("@everyone <@1>", f"@{GAP}everyone <{GAP}@{GAP}1>"),
        ("[a](https://b.example/c)", f"\\[a\\](https:{GAP}//b.{GAP}example/c)"),
        ("a\\", "a\\\\"),
    ],
)
def test_text_stays_text(typed, sent):
    assert plain(typed) == sent


def test_a_name_that_looks_like_a_placeholder_is_only_a_name():
    assert said("{@0} wins", ["{@1}", "Paris"]) == f"**{{@{GAP}1}}** wins"


def test_the_latest_lines_are_kept_when_not_all_fit():
    lines = [Line("first line"), Line("second"), Line("third")]
    assert latest(lines, [], room=14) == "-# Earlier moves are in /log.\nsecond\nthird"


def test_a_press_survives_its_custom_id():
    press = Press(Route.PICK, 12, 3, "a:b")
    assert Press.parse(str(press)) == press


@pytest.mark.parametrize("custom_id", ["", "pick", "dance:1:1:", "pick:-1:0:", f"pick:{10**30}:0:"])
def test_other_ids_are_not_presses(custom_id):
    assert Press.parse(custom_id) is None
