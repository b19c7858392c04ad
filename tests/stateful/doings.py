"""What people do at a table, each chosen at random. A new feature adds its own to `DOINGS`."""

import random

from bot.client import create_bot
from bot.messages.ids import Press, Route, seat_press
from bot.play.seats import vacancies
from bot.spreadsheets.writing import template
from games.core.referees import Worded
from games.core.refusal import Refused
from games.core.wares import told
from tests.bot.cli.kit import polemos
from tests.games.walking import typed_move
from tests.limits import BUTTON, MENU
from tests.releases.make_fixture import play_on


class Club:
    """One table, those who have sat at it, and a moderator."""

    def __init__(self, server, game, seed):
        self.server, self.game = server, game
        self.rng = random.Random(f"{game.key} {seed}")
        self.people = server.people(4)
        self.moderator = server.moderator()
        self.answers = []
        """Each with the person who got it."""
        self.unrecorded = set()
        """The ids of DMs that the bot has been made to forget."""
        self.seated = self.table = None

    async def open(self):
        game, server, (host, *others) = self.game, self.server, self.people
        if not game.referee:
            count = min(3, game.seats[-1])
            self.seated = await server.start(self.people[:count], game.key, int(count > 2), ["24"])
            return
        lobby = await host.slash(server.channel, "new", game=game.referee.mode_of, mode=game.key)
        for seat, person in enumerate(others):
            if game.referee.teams:
                await person.choose(lobby, str(seat))
            else:
                await person.click(lobby, "Join")
        if not game.referee.teams:
            await host.fill(lobby, "Add guest", name="Cassandra")
        self.seated = await server.begin(lobby, self.people)
        for material in game.referee.materials:
            file = template(material).replace(b"Wine", b"Mead").replace(b"Spy", b"Scout")
            for person in [host] if material.for_referee else others:
                read = await self.types(person, "upload", kind=material.key, file=("f.csv", file))
                await person.click(read, "Use it")

    def player(self, up=False):
        seated = [p for p in self.people if self.table.seating.find(p.id)]
        waited_for = [p for p in seated if up and self.table.waits_for(p.id)]
        return self.rng.choice(waited_for or seated or self.people)

    def heard(self, person, answer):
        assert "reference" not in answer.text, "a fault"
        self.answers.append((person, answer))
        return answer

    async def types(self, person, command, /, **options):
        return self.heard(person, await person.slash(self.seated.thread, command, **options))

    async def presses(self, person, press):
        own = await person.slash(self.seated.thread, "privacy")
        return self.heard(person, await person.press(own, press))

    async def moderates(self, act, **options):
        await self.types(self.moderator, f"admin {act}", reason="Because", **options)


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
        buttons = [(part.get("custom_id"), None) for part in shown.parts(BUTTON)]
        menus = [m for m in shown.parts(MENU) if m.get("min_values", 1) == 1]
        options = [(m["custom_id"], club.rng.choice(m["options"])["value"]) for m in menus]
        picks = [
            p for p in buttons + options if p[0] and Press.parse(p[0]).route not in _NOT_TAPPED
        ]
        if picks:
            shown = club.heard(person, await person.pick(shown, club.rng.choice(picks)))


_NOT_TAPPED = (Route.WORDS, Route.PROMISE, Route.REMATCH, Route.ANIMATE)


async def offer(club):
    person, trading = club.player(), club.game.trading
    view = (await club.seated.scene(person)).hand_view
    if not (trading and view.seat is not None and trading.partners(view)):
        await club.types(person, "deal list")
        return
    wares, held = trading.wares(view), [key for key, n in trading.holdings(view).items() if n]
    give = told({key: wares[key].step for key in club.rng.sample(held, min(1, len(held)))}, wares)
    to = f"seat {club.rng.choice(trading.partners(view))}"
    await club.types(person, "deal offer", to=to, give=give, promise="Peace", hours=30)


async def answer(club):
    verb = club.rng.choice(["accept", "accept", "accept", "decline", "counter", "withdraw"])
    for person in club.people:
        if offers := await person.complete(club.seated.thread, f"deal {verb}", "offer"):
            await club.types(person, f"deal {verb}", offer=offers[0]["value"])
            return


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
    await club.presses(person, Press(Route.ERASE, value="confirmed"))
    club.unrecorded |= {dm.message.id for dm in person.dms}
    await volunteer(club)


async def volunteer(club):
    for seat in vacancies(await club.seated.table()):
        club.people.append(person := club.server.person(f"volunteer{len(club.people)}"))
        await club.presses(person, seat_press(Route.TAKE_SEAT, club.table.id, seat))


async def restart(club):
    await club.server.restart(down_for=club.rng.choice([0, 3600, 10**5]))


async def restore(club):
    backup = club.server.database.with_name(f"copy-{club.rng.random()}.db")
    polemos("backup", backup)
    await move(club)
    async with club.server.as_the_bot() as bot:
        await bot.service.stop()
    assert polemos("restore", backup).exit_code == 0
    club.unrecorded |= {dm.message.id for person in club.people for dm in person.dms}
    await club.server.env.restart_bot(create_bot())
    await club.server.env.settle()


DOINGS = {
    move: 6,
    move_on: 5,
    tap: 4,
    offer: 3,
    answer: 3,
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
