"""Bringing what an earlier release stored up to a game's version. No old rules are kept."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from msgspec import json

from games.core.deals import Exchange
from games.core.wares import Bundle

T = TypeVar("T")

Saved: TypeAlias = dict[str, Any]
"""A state or an action as plain JSON, in the shape of the version that it was saved in."""


def unchanged(saved: T) -> T:
    return saved


@dataclass(frozen=True, kw_only=True)
class Upgrade:
    """How to bring stored data from the version before to this one.

    Each function may change what it is given, and returns it.
    """

    rule_change: str = ""
    """What is played differently, in a line for the players. Empty if only shapes change."""
    state: Callable[[Saved], Saved] = unchanged
    action: Callable[[Saved], Saved] = unchanged
    """Upgrades a logged, held or planned move, unless it is a deal."""
    answers: Callable[[list[str]], list[str]] = unchanged
    """Upgrades the answers of a half-made move."""
    bundle: Callable[[Bundle], Bundle] = unchanged
    """Upgrades each side of an offer or a deal."""
    options: Callable[[dict[str, str]], dict[str, str]] = unchanged
    """Upgrades a table's options. A new option gets the value that older games were played with."""


@dataclass(frozen=True)
class Upgrades:
    """Several upgrades in a row, by the version that each leads to."""

    steps: Mapping[int, Upgrade]

    @property
    def rule_changes(self) -> dict[int, str]:
        return {to: step.rule_change for to, step in self.steps.items() if step.rule_change}

    @property
    def shape_changes(self) -> list[int]:
        """The versions whose states have another shape than the one before."""
        return [to for to, step in self.steps.items() if step.state is not unchanged]

    def state(self, saved: bytes) -> bytes:
        state = json.decode(saved)
        for step in self.steps.values():
            state = step.state(state)
        return json.encode(state)

    def action(self, saved: str) -> str:
        action = json.decode(saved, type=Saved)
        if action.get("type") == Exchange.__struct_config__.tag:
            action["terms"] = self.terms(action["terms"])
        else:
            for step in self.steps.values():
                action = step.action(action)
        return json.encode(action).decode()

    def answers(self, answers: list[str]) -> list[str]:
        for step in self.steps.values():
            answers = step.answers(answers)
        return answers

    def terms(self, terms: Mapping[str, Bundle]) -> dict[str, Bundle]:
        return {side: self.bundle(bundle) for side, bundle in terms.items()}

    def bundle(self, bundle: Bundle) -> Bundle:
        for step in self.steps.values():
            bundle = step.bundle(bundle)
        return bundle

    def options(self, chosen: Mapping[str, str]) -> dict[str, str]:
        options = dict(chosen)
        for step in self.steps.values():
            options = step.options(options)
        return options
