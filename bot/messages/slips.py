"""What a referee is shown to put a slip right: their latest acts, and the offer of a reverse."""

from discord import ButtonStyle

from bot.messages.blocks import Button, Buttons, Menu, Message
from bot.messages.board import heading
from bot.messages.ids import Press, Route
from bot.messages.text import notice, said
from bot.play.scene import Scene
from bot.play.slips import ReverseOffer
from games.core.ask import Choice
from games.core.words import clipped

_LABEL = 45
"""About what a phone shows of a menu's label. The rest goes in the line under it."""


def acts_menu(scene: Scene, acts: list[Choice]) -> Message:
    back = Buttons([_back(scene)])
    if not acts:
        return [heading(scene), "You have no act that can be undone.", back]
    choices = [
        Choice(act.value, f"{place}. {act.label}", act.label if len(act.label) > _LABEL else "")
        for place, act in enumerate(acts, start=1)
    ]
    return [
        heading(scene),
        "👉 Undo which of your acts? The newest is first. All that has been done since will stand.",
        Menu("Undo…", _press(scene, Route.UNDO), choices),
        back,
    ]


def reverse_offered(scene: Scene, offer: ReverseOffer, *, changed: bool = False) -> Message:
    reversal = offer.reversal
    again = "Nothing was done, because the game has changed. " if changed else ""
    go = Button(reversal.label, _press(scene, Route.REVERSE, offer.value), ButtonStyle.success)
    return [
        heading(scene),
        notice(again + offer.why),
        f"👉 {clipped(said(reversal.preview, scene.table.names), 2500)}",
        Buttons([go, _back(scene)]),
    ]


def _press(scene: Scene, route: Route, value: str = "") -> Press:
    assert scene.player is not None, "only a referee is shown these"
    return Press(route, scene.table.id, scene.player.prompt, value)


def _back(scene: Scene) -> Button:
    return Button("Back", Press(Route.PLAY, scene.table.id))
