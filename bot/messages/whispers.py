"""Whispers: reading one, writing one, and reporting one."""

from collections.abc import Collection, Sequence

from discord import ButtonStyle

from bot.messages.blocking import mute_value
from bot.messages.blocks import Button, Buttons, Field, Form, Lead, Message, Picks, main_button
from bot.messages.commands import clickable
from bot.messages.ids import Press, Route
from bot.messages.links import title_link
from bot.messages.text import plain
from bot.model.ids import UserId
from bot.model.table import Table
from bot.model.whispers import LONGEST_WHISPER, Whisper
from bot.play.deals.scene import DealScene
from games.core.ask import Choice
from games.core.seats import Seat
from games.core.words import listed

TO, TEXT = "to", "text"
_FORMER = "a former player"
_EARLIER = 2
"""How many earlier whispers of the same conversation are shown above one."""


def whisper_text(scene: DealScene, whisper: Whisper) -> str:
    table = scene.table
    readers = [_you_or_name(scene, user_id) for user_id in whisper.readers]
    if table.game.teams:
        readers = [f"**{plain(table.names[seat])}**" for seat in whisper.seats[1:]]
    author, to = _you_or_name(scene, whisper.author, "You"), listed(readers or [_FORMER])
    return f"💬 {author} to {to}: “{plain(whisper.text)}”"


def whisper_choice(scene: DealScene, whisper: Whisper) -> Choice:
    return Choice(str(whisper.id), name_of(scene.table, whisper.author), whisper.text)


def whisper_card(scene: DealScene, whisper: Whisper, waiting: int = 0) -> Message:
    """A whisper with its buttons. `waiting` is how many more wait on the reader's panel."""
    table = scene.table
    before = scene.whispers[: scene.whispers.index(whisper)]
    earlier = [each for each in before if set(each.seats) == set(whisper.seats)][-_EARLIER:]
    following = main_button("Next whisper", Press(Route.READ_WHISPER, table.id))
    ways_on = {"History": Route.DEAL_HISTORY, "Deals": Route.DEALS, "Play": Route.PLAY}
    answers = _answers(scene, whisper)
    return [
        title_link(table),
        *(reminder(scene, each) for each in earlier),
        whisper_text(scene, whisper),
        Buttons([*answers, following] if waiting else answers),
        Buttons([Button(label, Press(route, table.id)) for label, route in ways_on.items()]),
    ]


def whisper_notice(scene: DealScene, whisper: Whisper) -> Message:
    return [Lead(f"A whisper waits for you in {scene.table.title}"), *whisper_card(scene, whisper)]


def whisper_form(table: Table, seats: Sequence[Seat], chosen: Collection[Seat], text: str) -> Form:
    """The form for writing a whisper to some of `seats`, with those `chosen` ticked."""
    choices = [Choice(str(seat), table.names[seat]) for seat in seats]
    ticked = tuple(str(seat) for seat in seats if seat in chosen)
    return Form(
        "Whisper",
        Press(Route.WHISPERED, table.id),
        [
            Picks(TO, "To", choices, ticked),
            Field(TEXT, "Say", text, LONGEST_WHISPER, required=True),
        ],
    )


def left_out(table: Table, meant: Sequence[Seat], reached: Sequence[Seat]) -> str:
    names = [plain(table.names[seat]) for seat in meant if seat not in reached]
    why = "Computers and guests get no words, and nor does anyone who takes none from you."
    return f"-# Not sent to {listed(names)}. {why}" if names else ""


def report_warning(scene: DealScene, whisper: Whisper) -> Message:
    press = Press(Route.REPORT, scene.table.id, whisper.id, "confirmed")
    return [
        whisper_text(scene, whisper),
        "Report this whisper? The server's moderators will see it, with its author's name and "
        "yours. They see no other whisper. A moderator may be playing in this game.",
        "-# Its author is not shown the report, even as a moderator. If they are the only one, "
        "nobody can read it, so report them to Discord.",
        Buttons([Button("Report it", press, ButtonStyle.danger), _back(whisper)]),
    ]


def reported(scene: DealScene, whisper: Whisper) -> Message:
    author = None if scene.table.game.teams else whisper.author
    value = mute_value(whisper.seats[0], author, on=True)
    mute = Button("Mute them", Press(Route.MUTE, scene.table.id, value=value))
    return [
        clickable("Reported to the server's moderators. /block keeps its author away from you."),
        Buttons([mute, _back(whisper)] if scene.listeners else [_back(whisper)]),
    ]


def _back(whisper: Whisper) -> Button:
    """The button that leads back to a whisper or, from an offer's note, to the offer."""
    if whisper.offer_id:
        return Button("Back", Press(Route.OFFER, whisper.table_id, whisper.offer_id))
    return Button("Back", Press(Route.READ_WHISPER, whisper.table_id, whisper.id))


def _answers(scene: DealScene, whisper: Whisper) -> list[Button]:
    table, mine = scene.table, whisper.author == scene.user_id
    report = [] if mine else [Button("Report", Press(Route.REPORT, table.id, whisper.id))]
    if not scene.listeners:
        return report
    others = [seat for seat in whisper.seats if seat != scene.seat]
    # Whoever has taken a seat since was not part of this conversation.
    present = {
        p.seat for p in table.seating.people if p.user_id in (whisper.author, *whisper.readers)
    }
    to = ",".join(str(seat) for seat in others if seat in present) or "none"
    reply = main_button("Say more" if mine else "Reply", Press(Route.WHISPER, table.id, value=to))
    return [reply, Button("Make an offer", Press(Route.DRAFT, table.id, others[0])), *report]


def reminder(scene: DealScene, whisper: Whisper) -> str:
    return f"-# {_you_or_name(scene, whisper.author, 'You')}: “{plain(whisper.text)}”"


def _you_or_name(scene: DealScene, user_id: UserId, you: str = "you") -> str:
    return you if user_id == scene.user_id else f"**{plain(name_of(scene.table, user_id))}**"


def name_of(table: Table, user_id: UserId) -> str:
    """The name of the person, and not of their seat, whose name passes to a substitute."""
    player = table.seating.record_of(user_id)
    if player is None:
        return _FORMER
    return f"{player.name} ({table.names[player.seat]})" if table.game.teams else player.name
