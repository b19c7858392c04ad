"""A game's rules in words: the one source of `/rules` and of the manual's rules pages."""

from enum import StrEnum
from functools import lru_cache

from msgspec import Struct

from games.core.fuzzy import best_matches, stem, words_in


class Source(StrEnum):
    PRINTED = "printed"
    PUBLISHED = "published"
    HOUSE = "house"


MEANINGS = {
    Source.PRINTED: "in the rules sheet that the bot follows",
    Source.PUBLISHED: "not in that sheet, but in the published game",
    Source.HOUSE: "our reading of an unclear rule, or our filling of a gap",
}


class Rule(Struct, frozen=True):
    title: str
    source: Source
    text: str


def printed(title: str, text: str) -> Rule:
    return Rule(title, Source.PRINTED, text)


def published(title: str, text: str) -> Rule:
    return Rule(title, Source.PUBLISHED, text)


def house(title: str, text: str) -> Rule:
    return Rule(title, Source.HOUSE, text)


class Page(Struct, frozen=True):
    title: str
    rules: tuple[Rule, ...]


class Rulebook(Struct, frozen=True):
    credit: str
    guide: tuple[Page, ...]
    """How to play, in one to five pages that each fit a phone."""
    reference: tuple[Page, ...] = ()
    """Every card and fine point, for looking up."""

    def rules(self) -> list[Rule]:
        return [rule for page in self.guide + self.reference for rule in page.rules]


_FILLER = """
    a about an and any are at be can could do does for from get happen happens have how i if in is
    it many me mean means much my of on or rule rules s should that the there this to use what when
    where which who why will with work works you your
"""
_FILLER_WORDS = frozenset(_FILLER.split())
_SAME_AS = {"win": "goal", "winner": "goal", stem("distance"): "far", stem("money"): "coin"}
_TITLE_WEIGHT = 3


def search(text: str, rules: list[Rule]) -> list[Rule]:
    """The rules whose titles fit `text`, those that answer it, then those that only mention it."""
    titled = best_matches(text, rules, lambda rule: [rule.title])
    mentioning = best_matches(text, rules, lambda rule: [f"{rule.title} {rule.text}"])
    return list(dict.fromkeys(titled + _answering(text, rules) + mentioning))


def _answering(question: str, rules: list[Rule]) -> list[Rule]:
    """The rules with at least half of a question's key words, best first, without weak matches."""
    asked = _key_words(question)
    scores = {}
    for rule in rules:
        title = _key_words(rule.title)
        shared = asked & (title | _key_words(rule.text))
        if shared and 2 * len(shared) >= len(asked):
            # Of two titles with the word, the one that has little else is more about it.
            scores[rule] = len(shared) + _TITLE_WEIGHT * len(asked & title) / len(asked | title)
    best = max(scores.values(), default=0)
    return sorted((rule for rule in scores if 2 * scores[rule] > best), key=lambda r: -scores[r])


@lru_cache(maxsize=2048)
def _key_words(text: str) -> frozenset[str]:
    stems = (stem(word) for word in words_in(text) if word not in _FILLER_WORDS)
    return frozenset(_SAME_AS.get(each, each) for each in stems)
