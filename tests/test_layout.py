"""The rules of the layout that import-linter cannot state."""

import ast
import re
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parent.parent
SQL = re.compile(
    r"\b(SELECT .*FROM|INSERT INTO|REPLACE INTO|UPDATE \w+ SET|DELETE FROM|PRAGMA)\b", re.S
)


def nodes(*folders, but):
    for folder in folders:
        for path in (ROOT / folder).rglob("*.py"):
            if not path.is_relative_to(ROOT / but):
                tree = ast.parse(path.read_text(encoding="utf-8"))
                yield from ((path.relative_to(ROOT), node) for node in ast.walk(tree))


def test_only_the_store_writes_sql():
    def is_sql(node):
        if isinstance(node, ast.Attribute):
            return ast.unparse(node.value).rpartition(".")[2] == "tx"
        return isinstance(node, ast.Constant) and SQL.search(str(node.value))

    assert any(is_sql(node) for _, node in nodes("bot/store", but="cogs"))
    assert [path for path, node in nodes("bot", "cogs", but="bot/store") if is_sql(node)] == []


def test_only_its_own_methods_change_what_a_person_has_been_told():
    changed = [
        f"{path}:{node.lineno}"
        for path, node in nodes("bot", but="bot/model/told.py")
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and "told" in ast.unparse(node).split(".")
    ]
    assert changed == []


def test_only_the_venue_asks_whether_a_table_is_in_a_room():
    def asks(node):
        return isinstance(node, ast.Attribute) and ast.unparse(node).endswith("game.referee")

    found = nodes("bot/play", "bot/messages", "bot/service", "bot/handlers", but="cogs")
    assert {path for path, node in found if asks(node)} == {Path("bot/play/venue.py")}


def test_no_two_classes_of_the_bot_and_the_core_share_a_name():
    found = nodes("bot", "cogs", "games/core", but="tests")
    names = Counter(node.name for _, node in found if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_handlers_open_no_transaction_of_their_own():
    found = nodes("bot/handlers", "cogs", but="bot/handlers/context.py")
    assert [path for path, node in found if getattr(node, "attr", "") == "transactions"] == []
