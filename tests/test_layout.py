"""The rules of the layout that import-linter cannot state."""

import ast
import re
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


def test_handlers_open_no_transaction_of_their_own():
    found = nodes("bot/handlers", "cogs", but="bot/handlers/context.py")
    assert [path for path, node in found if getattr(node, "attr", "") == "transactions"] == []
