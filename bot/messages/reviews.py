"""A review: its progress, and one moment to a page."""

from bot.messages.blocks import Button, Buttons, Message, main_button
from bot.messages.board import seen_picture
from bot.messages.ids import Press, Route
from bot.messages.links import title_link
from bot.messages.text import notice, said
from bot.model.reviews import Review
from bot.model.table import Table
from bot.play.reviews import ReviewPage
from games.core.words import counted

_BAR = 10


def progress(table: Table, done: int, moves: int) -> Message:
    filled = _BAR * done // max(moves, 1)
    return [
        _heading(table),
        f"{'▰' * filled}{'▱' * (_BAR - filled)} {done} of {counted(moves, 'move')}",
        "-# Running games come first. If this stops moving, press Refresh.",
        Buttons([Button("Refresh", Press(Route.REVIEW, table.id))]),
    ]


def stopped(table: Table, trouble: str) -> Message:
    again = main_button("Try again", Press(Route.REVIEW, table.id))
    return [_heading(table), notice(trouble), Buttons([again, _way_back(table)])]


def review(page: ReviewPage) -> Message:
    table, moments = page.table, page.review.moments
    if not moments:
        found = _nothing_found(page.review)
        return [_heading(table), found, _left_out(page.review), Buttons([_way_back(table)])]
    moment = moments[page.number]

    def told(text: str) -> str:
        return said(table.as_of(moment.entry, text), table.names)

    def step(label: str, number: int) -> Button:
        press = Press(Route.REVIEW, table.id, max(number, 0), label)
        return Button(label, press, disabled=number not in range(len(moments)))

    steps = [step("‹ Back", page.number - 1), step("Next ›", page.number + 1)]
    return [
        f"{_heading(table)}, {page.number + 1} of {len(moments)}",
        f"-# {told(table.game.headline(page.view))}",
        seen_picture(table, page.view),
        f"**You played** · {told(moment.played)}\n**Better** · {told(moment.better)}",
        f"💡 {told(moment.reason)}",
        _left_out(page.review) if page.number == len(moments) - 1 else "",
        Buttons([*(steps if len(moments) > 1 else []), _way_back(table)]),
    ]


def _heading(table: Table) -> str:
    return f"{title_link(table)} · Review"


def _way_back(table: Table) -> Button:
    return Button("To the game", Press(Route.PLAY, table.id))


def _nothing_found(review: Review) -> str:
    if not review.examined:
        return "This game has no move of yours that I can review."
    return (
        f"I looked at {counted(review.examined, 'move')} of yours, and found no moment at which "
        "another was clearly better, judging by what you could see."
    )


def _left_out(review: Review) -> str:
    counts = {
        "played under earlier rules": review.under_earlier_rules,
        "that you planned in advance": review.planned,
    }
    kinds = [f"{counted(count, 'move')} {kind}" for kind, count in counts.items() if count]
    return f"-# I left out {', and '.join(kinds)}." if kinds else ""
