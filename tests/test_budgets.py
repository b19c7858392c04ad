from games.registry import ONLINE
from tests.budgets import SMALL_BUDGETS


def budgets_in_use():
    return {key: ONLINE[key].computers["strong"].keywords["budget"] for key in SMALL_BUDGETS}


def test_tests_use_the_small_budgets_in_both_processes(computers_process):
    assert budgets_in_use() == computers_process.submit(budgets_in_use).result() == SMALL_BUDGETS
