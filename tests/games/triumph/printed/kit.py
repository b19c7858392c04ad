"""The printed rules by themselves, with a deck that the online game does not have."""

from games.triumph.printed.rules import paychests
from games.triumph.printed.rules.setting_up import new_layer

DECK = [f"card {number}" for number in range(40)]


def layer_with(*coins, scenario="blood", deck=DECK):
    options = {"scenario": scenario, "rounds": "3", "bounty": "nearest"}
    layer = new_layer(len(coins), options, deck)
    for seat, amount in enumerate(coins):
        paychests.pay(layer, seat, amount)
    layer.active = 0
    return layer


def hand_sizes(layer):
    return [len(player.hand) for player in layer.players]
