"""Each check of the visitors' errands notices what it is for."""

import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from tests.wire.visitors_audit import check_errands

ALL_IS_WELL = """
    CREATE TABLE searches AS SELECT 2 AS user_id;
    CREATE TABLE blocks AS SELECT 1 AS user_id, 2 AS blocked_id;
    CREATE TABLE players (user_id, table_id, seat);
    INSERT INTO players VALUES (1, 10, 0), (3, 30, 0), (4, 40, 0);
    CREATE TABLE log AS SELECT 30 AS table_id, 0 AS seat, 'person' AS mover;
    CREATE TABLE reviews AS SELECT 3 AS user_id, 1 AS examined;
    CREATE TABLE tables (id, puzzle);
    INSERT INTO tables VALUES (40, '{"day": 7}'), (41, '{"day": 7}');
    CREATE TABLE puzzles_solved AS SELECT 4 AS user_id;
"""
VISITORS = SimpleNamespace(
    seekers={1, 2}, blocks={(1, 2)}, learners={3}, solvers={4}, reviews_cut_off=0
)


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        ("DELETE FROM searches", "search of 2"),
        ("INSERT INTO searches VALUES (1)", "search of 1"),
        ("INSERT INTO players VALUES (1, 11, 0)", "search of 1"),
        ("DELETE FROM blocks", "block was lost"),
        ("DELETE FROM searches; INSERT INTO players VALUES (2, 10, 1)", "whom they block"),
        ("INSERT INTO players VALUES (3, 31, 0)", "practice of 3"),
        ("UPDATE reviews SET examined = 0", "review of 3"),
        ("DELETE FROM puzzles_solved", "puzzle was lost"),
        ("INSERT INTO players VALUES (4, 41, 0)", "opened twice"),
    ],
)
def test_the_audit_notices_an_errand_that_went_wrong(damage, complaint):
    with closing(sqlite3.connect(":memory:")) as connection:
        bot = SimpleNamespace(sql=lambda sql, *values: connection.execute(sql, values).fetchall())
        connection.executescript(ALL_IS_WELL)
        assert check_errands(bot, VISITORS)["seats_found"] == 1
        connection.executescript(damage)
        with pytest.raises(AssertionError, match=complaint):
            check_errands(bot, VISITORS)
