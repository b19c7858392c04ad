"""A game's rules in words: the one source of `/rules` and of the manual's rules pages."""

from enum import StrEnum

from msgspec import Struct

from games.core.fuzzy import best_matches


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
    """How to play, in a few pages that each fit a phone."""
    reference: tuple[Page, ...]
    """Every card and fine point, for looking up."""

    def rules(self) -> list[Rule]:
        return [rule for page in self.guide + self.reference for rule in page.rules]


def search(text: str, rules: list[Rule]) -> list[Rule]:
    """The rules whose titles fit `text`, then those that only mention it."""
    titled = best_matches(text, rules, lambda rule: [rule.title])
    mentioning = best_matches(text, rules, lambda rule: [f"{rule.title} {rule.text}"])
    return list(dict.fromkeys(titled + mentioning))
