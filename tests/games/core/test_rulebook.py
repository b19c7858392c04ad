import pytest

from games.core.rulebook import search
from games.registry import EVERY


@pytest.mark.parametrize(
    ("key", "question", "title"),
    [
        ("triumph", "how far can I charge", "Charging"),
        ("triumph", "How far can I move?", "Moving"),
        ("triumph", "line of sight", "Range and line of sight"),
        ("triumph", "can I shoot through woods", "Range and line of sight"),
        ("triumph", "what is rend", "Rend"),
        ("triumph", "D3", "Dice: D6, 2D6 and D3"),
        ("triumph", "what does d6 mean", "Dice: D6, 2D6 and D3"),
        ("triumph", "how do I win", "The goal"),
        ("deu", "what is MI", "Unit types and their codes"),
        ("deu", "how does flanking work", "Flanking"),
    ],
)
def test_a_question_as_people_type_it_finds_its_rule_first(key, question, title):
    assert search(question, EVERY[key].rulebook.rules())[0].title == title


def test_a_question_about_nothing_in_the_book_finds_nothing():
    assert search("how do I tune a xylophone", EVERY["triumph"].rulebook.rules()) == []
