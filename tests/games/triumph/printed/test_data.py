from games.triumph.printed.data import Token


def test_an_ingot_is_6_gold_10_silver_or_30_brass():
    assert Token.INGOT == 6 * Token.GOLD == 10 * Token.SILVER == 30 * Token.BRASS == 1500
