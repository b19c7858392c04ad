"""Write the manual's rules pages from the rulebooks that `/rules` shows."""

from pathlib import Path

from games.core.game import AnyGame
from games.core.rulebook import MEANINGS, Page
from games.registry import GAMES, MODES

FOLDER = Path(__file__).parent.parent / "docs" / "rules"


def rules_page(game: AnyGame) -> str:
    book = game.rulebook
    labels = "\n".join(f"| {source} | {meaning} |" for source, meaning in MEANINGS.items())
    parts = [
        "<!-- Written by scripts/write_rules.py from the game's rulebook.py. -->",
        f"# The rules of {game.title}",
        f"{book.credit} For commands and buttons, see [{game.title}](../games/{game.key}.md).",
        f"| Label | The rule is |\n|---|---|\n{labels}",
        "## How to play",
        *map(_section, book.guide),
        *(["## Reference"] if book.reference else []),
        *map(_section, book.reference),
    ]
    return "\n\n".join(parts) + "\n"


def _section(page: Page) -> str:
    rules = "\n".join(f"- **{rule.title}** (*{rule.source}*). {rule.text}" for rule in page.rules)
    return f"### {page.title}\n\n{rules}"


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for key, game in (GAMES | MODES).items():
        (FOLDER / f"{key}.md").write_text(rules_page(game), encoding="utf-8")
