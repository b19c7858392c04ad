"""What people do at a table, each chosen at random. A new feature adds its own to `DOINGS`."""

from bot.messages.ids import Press, Route, seat_press
from bot.play.seats import vacancies
from games.core.referees import Worded
from games.core.refusal import Refused
from tests.bot.cli.kit import polemos, restore_from
from tests.games.walking import typed_move
from tests.limits import BUTTON, MENU
from tests.releases.make_fixture import play_on
from tests.stateful.dealings import look_back, whisper


async def move(club):
    person = club.player(up=club.rng.random() < 0.7)
    try:
        typed = typed_move(club.game, (await club.seated.scene(person)).view, club.rng)
    except Refused:
        return
    if typed.verb != "finish":
        answer = await club.types(person, f"{club.game.key} {typed.verb}", **typed.options)
        label = isinstance(typed.action, Worded) and f"{typed.action.asks}…"
        if label in answer.labels:
            club.heard(person, await person.fill(answer, label, words="So be it"))


async def move_on(club):
    """Straight into the store, to get further into the game."""
    table = club.table
    for _ in range(4):
        if table.pause or not (table.waiting and table.seating.holders(table.waiting[0])):
            break
        async with club.server.as_the_bot():
            await play_on(club.server.transactions, table.id, 1)
        table = await club.seated.table()


async def tap(club):
    """A few buttons or menus of a recent answer or DM, which may be stale by now."""
    person = club.player()
    recent = [shown for who, shown in club.answers if who is person and shown.exists][-3:]
    recent += person.dms[-2:]
    shown = club.rng.choice(recent) if recent else await club.types(person, "play")
    for _ in range(3):
        buttons = [
            (part.get("custom_id"), None)
            for part in shown.parts(BUTTON)
            if not part.get("disabled")
        ]
        menus = [m for m in shown.parts(MENU) if m.get("min_values", 1) == 1]
        options = [(m["custom_id"], club.rng.choice(m["options"])["value"]) for m in menus]
        picks = [
            p for p in buttons + options if p[0] and Press.parse(p[0]).route not in _NOT_TAPPED
        ]
        if picks:
            shown = await club.picks(person, shown, club.rng.choice(picks))


_NOT_TAPPED = (Route.REMATCH, Route.ANIMATE)


async def undo(club):
    await move(club)
    if club.rng.random() < 0.5:
        await move(club)
    for person in club.people:
        await club.types(person, "undo")


async def plan(club):
    person = club.player()
    shown = await club.types(person, "plan")
    for _ in range(8):
        if "you are planning" in shown.text and shown.picks:
            shown = club.heard(person, await person.pick(shown, club.rng.choice(shown.picks)))


async def go_away(club):
    await club.types(club.player(up=True), "away", days=club.rng.randrange(3))


async def wait(club):
    await club.server.wait(club.rng.choice([1, 13, 25]))


async def pause_or_resume(club):
    await club.moderates("resume" if club.table.pause else "pause")
    if club.rng.random() < 0.6:
        await club.moderates("resume")


async def roll_back(club):
    await club.moderates("rollback", moves=club.rng.randint(1, 4))


async def skip(club):
    await club.moderates("skip", player=club.player(up=True).member)


async def substitute(club):
    await club.moderates("replace", player=club.player().member)
    await volunteer(club)


async def delete(club):
    person = club.player()
    if club.game.trading:
        await whisper(club, person)
    await club.presses(person, Press(Route.ERASE, value="confirmed"))
    club.secrets.deleted_by(person)
    club.unrecorded |= {dm.message.id for dm in person.dms}
    await volunteer(club)


async def volunteer(club):
    for seat in vacancies(await club.seated.table()):
        club.people.append(person := club.server.person(f"volunteer{len(club.people)}"))
        await club.presses(person, seat_press(Route.TAKE_SEAT, club.table.id, seat))
        if club.game.trading:
            await look_back(club, person)


async def restart(club):
    await club.server.restart(down_for=club.rng.choice([0, 3600, 10**5]))


async def restore(club):
    backup = club.server.database.with_name(f"copy-{club.rng.random()}.db")
    polemos("backup", backup)
    await move(club)
    club.unrecorded |= {dm.message.id for person in club.people for dm in person.dms}
    await club.server.restart(meanwhile=lambda: restore_from(backup))


DOINGS = {
    move: 6,
    move_on: 5,
    tap: 4,
    undo: 2,
    plan: 2,
    go_away: 1,
    wait: 1,
    pause_or_resume: 1,
    roll_back: 1,
    skip: 1,
    substitute: 1,
    delete: 1,
    volunteer: 1,
    restart: 1,
    restore: 1,
}
"""How often each is done, in a round of them all."""
