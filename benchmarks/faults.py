"""The long fault trials. Each ends in an audit, which raises at any loss, double or leak."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.timing import Rows
from tests.wire.trials import bad_days, kills, trial


def sigkills(quick: bool) -> Rows:
    return _run(kills(5 if quick else 200))


def failures(quick: bool) -> Rows:
    return _run(bad_days(2 if quick else 20))


def _run(mischief: Any) -> Rows:
    with TemporaryDirectory() as folder:
        return [asyncio.run(trial(Path(folder, "polemos.db"), mischief, rounds=4))]
