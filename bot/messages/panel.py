"""A player's private window on a game: is it my turn, what happened to me, what can I do."""

from discord import ButtonStyle

from bot.messages.blocks import Block, Button, Buttons, Lead, Menu, Message, room_left
from bot.messages.board import TROUBLES, final_scores, panel_picture_of, status_line, until
from bot.messages.commands import clickable
from bot.messages.deals.news import deal_news
from bot.messages.ids import Press, Route
from bot.messages.links import linked
from bot.messages.panel_buttons import table_buttons
from bot.messages.plans import plan_text
from bot.messages.puzzles import puzzle_lead, puzzle_status
from bot.messages.question import StepControls, trail
from bot.messages.ratings import own_rating
from bot.messages.screen import ACTION, SCREEN, height, rows
from bot.messages.story import Paged, end_of_story, story
from bot.messages.text import notice, said
from bot.messages.text_only import without_pictures
from bot.model.player import Held, Hinted, NeedsWords, Player, Uploaded
from bot.play.practice import is_new, lesson_due
from bot.play.scene import Scene
from games.core.ask import Choice
from games.core.seats import REFEREE, who, with_names
from games.core.words import clipped, listed

LEAST_STORY = 66
"""The pixels that the story always gets, so that a few lines never need a message of their own."""


def panel(
    scene: Scene,
    *,
    refusal: str = "",
    page: str = "",
    one_screen: bool = False,
    in_dms: bool = False,
) -> Paged:
    """A player's panel. With `one_screen`, a story too long for a phone goes in `earlier`.

    One that gives a `refusal` tells only as much of the story's end as fits a phone.
    """
    table, player, step, note = scene.table, scene.player, scene.step, refusal
    if table.delivery.trouble in TROUBLES and not note:
        note = f"I cannot post in this game: {TROUBLES[table.delivery.trouble]}."
    top: Message = [first_line(scene), _second_line(scene)]
    action: Message = [panel_picture_of(scene), notice(clipped(note, 400)) if note else ""]
    action.append(_situation(scene))
    last_row: list[Button] = []
    if player and step:
        question = StepControls(table, player, step, scene.taps)
        action += question.blocks(page, ACTION - height(action))
        last_row = question.last_row(page)
    elif player and player.held:
        text, last_row = _held(scene, player, player.held)
        action.append(text)
    last_row += table_buttons(scene)
    above = [*_teaching(scene), deal_news(scene)]
    rest = [*above, *_with_last_row(action, last_row), *_acting_menu(scene)]
    pixels = max(SCREEN - height(top + rest), LEAST_STORY)
    if not scene.shows_story:
        return Paged([], [*top, *rest])
    # For a reader without pictures, its words take the picture's place.
    characters = room_left(without_pictures(top + rest)) - 50
    if refusal:
        return Paged([], [*top, end_of_story(scene, pixels, characters, in_dms=in_dms), *rest])
    told = story(scene, pixels, characters, strict=one_screen, in_dms=in_dms)
    return Paged(told.earlier, [*top, told.latest, *rest], told.pages)


def first_line(scene: Scene) -> Block:
    table, player = scene.table, scene.player
    if table.puzzle:
        return puzzle_lead(table)
    if table.outcome:
        won = player is not None and player.seat in table.outcome.winners and not table.voided
        return Lead(f"You have won {table.title}" if won else f"{table.title} is over")
    if table.pause:
        return Lead(f"{table.title} is paused")
    if player and table.is_up(player):
        return Lead(f"Your turn in {table.title}")
    if scene.step and table.waiting == (REFEREE,):
        # The game waits for the referee only to end the round, in which everyone acts freely.
        return f"You can act in {table.title}"
    waiting = f"{table.title} is waiting for {listed(map(who, table.waiting))}"
    planning = " · **you are planning**" if scene.planning else ""
    return said(waiting, table.names) + planning


def _second_line(scene: Scene) -> str:
    table, player = scene.table, scene.player
    if table.puzzle:
        return ""
    seats = [player.seat] if player and table.is_up(player) else table.waiting
    headline = said(table.game.headline(scene.view), table.names)
    return f"-# {linked(headline, table)}{until(table, seats)}"


def _teaching(scene: Scene) -> Message:
    table, player = scene.table, scene.player
    if not (player and table.waiting) or table.puzzle:
        return []
    lesson = scene.step and lesson_due(table, player, scene.view, scene.step)
    return [
        f"🏁 {said(table.game.goal(scene.view), table.names)}" if is_new(player) else "",
        f"🎓 {clickable(said(lesson, table.names))}" if lesson else "",
    ]


def _situation(scene: Scene) -> str:
    table, player = scene.table, scene.player
    if table.puzzle:
        return puzzle_status(scene, table.puzzle)
    if table.result:
        rating = own_rating(scene.rerating, player.user_id if player else scene.viewer)
        return "\n".join(filter(None, [status_line(scene), rating, final_scores(scene)]))
    if player is None:
        return "-# You see what spectators see."
    return plan_text(scene, player)


def _held(scene: Scene, player: Player, held: Held) -> tuple[str, list[Button]]:
    table = scene.table
    action = table.game.load_action(held.action)
    finish = Press(Route.FINISH, table.id, player.prompt)
    match held:
        case NeedsWords():
            text = trail(scene.held_answers, table.names)
            text += "👉 Last, a few words of your own. They go in the log."
            go_on = Button(
                f"{action.asks}…", finish._replace(route=Route.WORDS), ButtonStyle.primary
            )
        case Hinted():
            assert table.game.coach is not None, "only a game with a coach has hints"
            text = f"💡 {said(table.game.coach.explain(scene.view, action), table.names)}"
            go_on = Button("Make this move", finish, ButtonStyle.success)
        case Uploaded():
            text = "👉 What you uploaded or pasted waits for your yes."
            go_on = Button("Use it", finish, ButtonStyle.success)
    way_out = "Back" if isinstance(held, NeedsWords) else "Cancel"
    return text, [go_on, Button(way_out, finish._replace(route=Route.BACK))]


def _with_last_row(action: Message, last_row: list[Button]) -> Message:
    """Add the last row of buttons, on the line of the move's buttons if it fits there whole."""
    *above, last = action
    if isinstance(last, Buttons):
        joined = [button for button in last.buttons if isinstance(button, Button)] + last_row
        if len(rows(joined)) == 1 and height([Buttons(joined)]) <= height([last]):
            return [*above, Buttons(joined)]
    return [*action, Buttons(last_row)]


def _acting_menu(scene: Scene) -> list[Block]:
    table, player = scene.table, scene.player
    if not (player and table.waiting) or scene.mid_move:
        return []
    names = {seat: with_names(who(seat), table.names) for seat in table.seating.seats_of(player)}
    choices = [Choice(str(seat - REFEREE), f"Acting as {name}") for seat, name in names.items()]
    menu = Menu("Act as…", Press(Route.ACT_AS, table.id), choices, (str(player.acting - REFEREE),))
    return [menu] if len(choices) > 1 else []
