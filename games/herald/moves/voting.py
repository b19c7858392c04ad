"""The question of the vote on slavery."""

from games.core.ask import Ask, Choice
from games.herald.actions import Action, Vote
from games.herald.rules.voting import why_not_vote
from games.herald.view import View


def vote(view: View, ask: Ask) -> Action:
    votes = sum(each.abolitionist for each in view.factions)
    prompt = (
        f"Outlaw slavery, and with it every goal that needs Slaves, from the next round? It takes "
        f"{len(view.factions) // 2 + 1} votes and has {votes}."
    )
    sides = {True: Choice("outlaw", "Outlaw"), False: Choice("keep", "Keep")}
    return Vote(
        ask.one("slavery", prompt, list(sides), sides.__getitem__, lambda v: why_not_vote(view, v))
    )
