"""The questions of a battle: blocks, Tactics and casualties."""

from collections.abc import Sequence
from typing import TypeAlias

from games.core.ask import Ask, Narrowing
from games.core.words import counted
from games.deu import words
from games.deu.actions import Action, Block, Lose, Tactics
from games.deu.moves import choices, previews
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
        + previews.proviso(view),
        Narrowing(lambda made: fighting.open_blocks(view, made)),
        lambda block: choices.for_block(block, battle.encircling),
    )
    if not fighting.open_blocks(view, blocks):  # The list ended by itself, without Done.
        made = counted(len(blocks), "block") if blocks else "No unit to block with"
        prompt = f"{made}. Before Tactics: {previews.toll(battle.blocked(blocks))}."
        ask.review(prompt, "Commit blocks" if blocks else "No blocks")
    return Block(blocks)


def ask_tactics(view: View, ask: Ask) -> Action:
    def offers(made: Sequence[_Offer]) -> list[_Offer]:
        plays = [play for _, play in made]
        battle = view.field.playing(plays)
        return [(battle, play) for play in fighting.open_plays(view, plays)]

    prompt = f"Play which Tactics?{previews.proviso(view)}"
    made = ask.some(
        "cards", prompt, Narrowing(offers), lambda each: choices.for_play(*each), least=1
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
