"""The questions of a battle: blocks, Tactics and casualties."""

from collections.abc import Sequence
from typing import TypeAlias

from games.core.ask import Ask, Narrowing
from games.core.words import counted
from games.deu import words
from games.deu.actions import Action, Block, Lose, Tactics
from games.deu.moves import choices, previews, stakes
from games.deu.pieces import Battle, Play
from games.deu.rules import fighting
from games.deu.rules.combat import damage_of
from games.deu.view import View

BLOCKS = "blocks"

_Offer: TypeAlias = tuple[Battle, Play]
"""A play, with the battle as the earlier plays of this go have left it."""


def ask_block(view: View, ask: Ask) -> Action:
    battle = view.field
    blocks = ask.some(
        BLOCKS,
        f"Choose your blocks. With none you take {words.casualties(damage_of(battle))}."
        + previews.defeat(view, battle)
        + previews.special_forces(view)
        + previews.proviso(view),
        Narrowing(lambda made: fighting.open_blocks(view, made)),
        lambda block: choices.for_block(block, battle.encircling),
    )
    # The toll of choosing None is in the prompt above.
    if blocks or not fighting.open_blocks(view, blocks):
        made = counted(len(blocks), "block") if blocks else "No unit to block with"
        blocked = battle.blocked(blocks)
        prompt = f"{made}. Before Tactics: {previews.toll(blocked)}."
        prompt += previews.defeat(view, blocked)
        ask.review(prompt, "Commit blocks" if blocks else "No blocks")
    return Block(blocks)


def ask_tactics(view: View, ask: Ask) -> Action:
    seat = view.me.seat

    def offers(made: Sequence[_Offer]) -> list[_Offer]:
        plays = [play for _, play in made]
        battle = view.field.playing(plays)
        best_first = sorted(
            fighting.open_plays(view, plays),
            key=lambda p: (-stakes.gain(battle, p, seat), stakes.helps_enemy(battle, p, seat)),
        )
        return [(battle, play) for play in best_first]

    prompt = f"Play which Tactics?{previews.proviso(view)}"
    made = ask.some(
        "cards", prompt, Narrowing(offers), lambda each: choices.for_play(*each, seat), least=1
    )
    return Tactics(tuple(play for _, play in made))


def ask_casualties(view: View, ask: Ask) -> Action:
    prompt = (
        f"You take {words.casualties(view.owed)}. Lose any from your hand? "
        "The rest come off your Draw pile."
    )
    least = fighting.least_from_hand(view)
    return Lose(
        ask.some("hand", prompt, view.me.hand, choices.by_name, least=least, most=view.owed)
    )
