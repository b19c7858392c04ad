"""Each game's slash commands are written out by hand. Here they are held against its verbs."""

import pytest

from bot.play.moves import GUEST, QUEUE, WORDS
from games.core.ask import REVIEW, VERB, AtRandom
from games.core.chance import Chance
from games.core.refusal import Refused
from games.registry import EVERY
from tests.playthroughs.recording import recorded_setups

NO_MOVES = {
    "iliad": {"queue"},
    "deu": {"matchup", "piles"},
    "herald": {"chronicle", "odds"},
    "triumph": {"armies"},
    "control": {"timer", "treasuries"},
    "tabletop": {"roster", "rosters"},
}
"""Subcommands that are not verbs."""


class Listener(AtRandom):
    """Takes one verb, and notes the names of the questions that follow."""

    def __init__(self, verb, asked, chance):
        super().__init__(chance)
        self.verb, self.asked = verb, asked

    def answer(self, question):
        if question.name != VERB:
            self.asked[self.verb].add(question.name)
            return super().answer(question)
        if question.why_not(self.verb):
            raise Refused
        self.asked.setdefault(self.verb, set())
        return self.verb


def questions_by_verb(game):
    asked, chance = {}, Chance(b"verbs")
    for setup in recorded_setups(game):
        for move in setup.moves[::3]:
            view = game.view(move.state, move.seat)
            for verb in game.verbs.all:
                try:
                    game.compose(view, Listener(verb.key, asked, chance))
                except Refused:
                    continue
    return asked


@pytest.mark.parametrize("game", EVERY.values(), ids=EVERY)
async def test_each_verb_is_a_subcommand_whose_options_are_its_questions(server, game):
    commands = {each.name: each for each in server.env.bot.tree.get_command(game.key).commands}
    verbs = {verb.key for verb in game.verbs.all}
    assert set(commands) == verbs | NO_MOVES.get(game.key, set())
    asked = questions_by_verb(game)
    options = {
        key: {option.display_name for option in commands[key].parameters} - {QUEUE, GUEST, *WORDS}
        for key in asked
    }
    assert options == {key: names - {REVIEW} for key, names in asked.items()}
    assert len(verbs - set(asked)) <= 2, "the recordings must reach nearly every verb"
