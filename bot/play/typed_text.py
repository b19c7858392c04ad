"""People's own words, as the bot keeps them."""

import unicodedata

from games.core.refusal import Refused

_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
"""Fillers that Unicode counts as letters or symbols, although they show nothing."""


def one_line(words: str) -> str:
    """Join someone's words into one line, so that none can pass for a line of the bot's own.

    It is empty if nothing of it could be seen.
    """
    return " ".join(words.split()) if any(map(_is_visible, words)) else ""


def short_line(words: str, what: str, longest: int) -> str:
    text = one_line(words)
    if len(text) > longest:
        raise Refused(f"A {what} has at most {longest} characters, and that one has {len(text)}.")
    return text


def _is_visible(character: str) -> bool:
    """False for spaces, marks that need a letter, and control and format characters."""
    category = unicodedata.category(character)
    shows_nothing = category[0] in "ZM" or category in ("Cc", "Cf")
    return not shows_nothing and character not in _BLANK_LETTERS
