import ast
from pathlib import Path

import games.triumph.printed


def test_the_printed_part_imports_nothing_of_the_wargame():
    files = Path(games.triumph.printed.__file__).parent.rglob("*.py")
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_text()))]
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    ours = [module for module in modules if module.startswith("games.")]
    parts = {m.removeprefix("games.").removeprefix("triumph.").split(".")[0] for m in ours}
    assert parts == {"core", "printed"}
