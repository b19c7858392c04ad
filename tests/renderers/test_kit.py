import re
from pathlib import Path

import pytest

from renderers.kit.masks import ICONS
from renderers.kit.palette import LIVERIES
from renderers.kit.text import Face, drawable, lettering

ROOT = Path(__file__).parents[2]
SHIPPED = {file.name.removesuffix(".png") for file in ICONS.iterdir()}


@pytest.mark.parametrize("name", ["Ajax the 2nd", "Zoë Nguyễn", "Λεωνίδας", "Дмитрий", "_"])
def test_latin_greek_and_cyrillic_names_are_drawable(name):
    assert drawable(name)


@pytest.mark.parametrize(
    "name", ["", "  ", "\u200b", "\u3164", "孙子", "Ares 🔥", "a\nb", "a\u0e31"]
)
def test_blank_names_and_missing_glyphs_are_not(name):
    assert not drawable(name)


def test_a_missing_glyph_becomes_a_question_mark_and_not_a_box():
    assert lettering("Sun 孙", Face.BOLD, 36, 300, 28) == lettering("Sun ?", Face.BOLD, 36, 300, 28)


def test_text_shrinks_before_it_is_cut():
    small = lettering("Penthesilea", Face.BOLD, 28, 1000, 28)
    assert lettering("Penthesilea", Face.BOLD, 36, small.width, 28) == small


def test_text_too_long_at_its_least_size_ends_in_an_ellipsis():
    cut = lettering("WWW…", Face.BOLD, 28, 1000, 28)
    assert lettering("W" * 32, Face.BOLD, 36, cut.width + 5, 28) == cut


def test_eight_seats_differ_in_both_colour_and_emblem():
    colours, emblems = map(set, zip(*LIVERIES, strict=True))
    assert len(colours) == len(emblems & SHIPPED) == 8


def test_every_shipped_icon_is_credited_to_its_author():
    script = (ROOT / "scripts/make_icons.py").read_text("utf-8")
    authors = dict(re.findall(r'^    "(.+)": "(.+)",$', script, re.MULTILINE))
    rows = re.findall(
        r"^\| (.+) \| (`.+`) \|$", (ROOT / "CREDITS.md").read_text("utf-8"), re.MULTILINE
    )
    credited = {icon: author for author, icons in rows for icon in re.findall("`(.+?)`", icons)}
    assert credited == authors
    assert set(credited) == SHIPPED


def test_every_shipped_icon_is_used():
    source = "".join(file.read_text("utf-8") for file in (ROOT / "renderers").rglob("*.py"))
    assert {icon for icon in SHIPPED if f'"{icon}"' not in source} == set()
