import re
from pathlib import Path

import pytest

from games.registry import EVERY, GAMES, MODES, UNLISTED
from scripts.write_rules import FOLDER, rules_page

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]


@pytest.mark.parametrize("key", GAMES | MODES)
def test_the_manuals_rules_are_those_of_the_bot(key):
    written = (FOLDER / f"{key}.md").read_text(encoding="utf-8")
    assert written == rules_page(EVERY[key]), "run: python scripts/write_rules.py"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)$", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_to_a_section_find_its_heading(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)\)", page.read_text(encoding="utf-8"))
    found = (anchor in anchors(page.parent / (file or page.name)) for file, anchor in links)
    assert [link for link, is_found in zip(links, found, strict=True) if not is_found] == []


async def test_the_manual_names_every_command(server):
    manual = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
    commands = [command.qualified_name for command in server.env.bot.tree.walk_commands()]
    commands = [name for name in commands if name.split()[0] not in UNLISTED]
    assert [name for name in commands if f"/{name}" not in manual] == []
