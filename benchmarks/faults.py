"""The long fault trials. Each ends in an audit, which raises at any loss, double or leak."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.timing import Rows
from tests.wire.aimed import a_backup, a_leagues_start, an_upgrade
from tests.wire.trials import bad_days, kills, trial


def sigkills(quick: bool) -> Rows:
    """Two bots share the kills, since each spends most of its time starting."""
    mischief, rounds = kills(3 if quick else 500), 1 if quick else 16
    return _together(*(partial(trial, mischief=mischief, rounds=rounds, seed=n) for n in (0, 1)))


def aimed_kills(quick: bool) -> Rows:
    moments = (an_upgrade, a_backup, a_leagues_start)
    return _together(*(partial(moment, count=1 if quick else 10) for moment in moments))


def failures(quick: bool) -> Rows:
    """Many tables play at once, so that the audit finds many as a failure left them."""
    rounds = 1 if quick else 8
    mischief = bad_days(2 if quick else 40)
    return _together(partial(trial, mischief=mischief, rounds=rounds, at_once=7 * rounds))


def _together(*trials: Callable[[Path], Awaitable[dict[str, Any]]]) -> Rows:
    async def run(one: Callable[[Path], Awaitable[dict[str, Any]]]) -> dict[str, Any]:
        with TemporaryDirectory() as folder:
            return await one(Path(folder, "polemos.db"))

    async def run_all() -> Rows:
        return await asyncio.gather(*map(run, trials))

    return asyncio.run(run_all())
