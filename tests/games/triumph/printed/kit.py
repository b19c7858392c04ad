"""The printed rules by themselves, with a deck that the online game does not have."""

from games.triumph.printed.rules import paychests
from games.triumph.printed.rules.setting_up import new_printed_state

DECK = [f"card {number}" for number in range(40)]


def printed_state_with(*coins, scenario="blood", deck=DECK):
    options = {"scenario": scenario, "rounds": "3", "bounty": "nearest"}
    printed = new_printed_state(len(coins), options, deck)
    for seat, amount in enumerate(coins):
        paychests.pay(printed, seat, amount)
    printed.active = 0
    return printed


def hand_sizes(printed):
    return [len(player.hand) for player in printed.players]
