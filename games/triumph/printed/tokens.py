"""Victory Tokens. A Paychest is one number, so any exchange of tokens is free."""

from enum import IntEnum

COINS = "coins"


class Token(IntEnum):
    INGOT = 1500
    GOLD = 250
    SILVER = 150
    BRASS = 50


def fewest_tokens(paychest: int) -> dict[Token, int]:
    """How many of each token make up a Paychest, largest first, leaving out those with none."""
    tokens = {}
    for token in Token:
        count, paychest = divmod(paychest, token)
        if count:
            tokens[token] = count
    return tokens


def bounty(points: int, round_down: bool) -> int:
    """What a destroyed unit pays: its points in whole brass coins. Halves round up."""
    half = 0 if round_down else Token.BRASS // 2
    return (points + half) // Token.BRASS * Token.BRASS
