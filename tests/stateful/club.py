"""The people of the stateful test, and their ways of reaching the bot."""

import random
from functools import partial

from msgspec import json

from bot.messages.ids import Press, Route
from bot.spreadsheets.writing import template
from tests.limits import MENU
from tests.stateful.secrets import Secrets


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
        self.secrets = Secrets()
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

    def some(self, options):
        return self.rng.sample(options, self.rng.randint(1, len(options)))

    def people_at(self, seats):
        return {player.user_id for player in self.table.seating.people if player.seat in seats}

    def secret(self, author, seats=()):
        """New words for a whisper or a note, which the people now in those seats may read."""
        return self.secrets.new(author, self.people_at(seats))

    def heard(self, person, answer):
        assert "reference" not in answer.text, "a fault"
        self.secrets.check(answer, person if answer.private or answer.in_dm else None)
        self.answers.append((person, answer))
        return answer

    async def types(self, person, command, /, **options):
        return self.heard(person, await person.slash(self.seated.thread, command, **options))

    async def presses(self, person, press):
        own = await person.slash(self.seated.thread, "privacy")
        return self.heard(person, await person.press(own, press))

    async def clicks(self, person, shown, label):
        """If there is no such button, they are left looking at the same message."""
        if label not in shown.labels:
            return shown
        return await self.picks(person, shown, (shown.id_of(label), None))

    async def picks(self, person, shown, pick):
        """Any form that opens is filled in and sent."""
        self._widen_readers(person, Press.parse(pick[0]))
        return self.heard(person, await person.pick(shown, pick, partial(self._fill, person)))

    async def moderates(self, act, **options):
        await self.types(self.moderator, f"admin {act}", reason="Because", **options)

    def _widen_readers(self, person, press):
        """Sending a draft shows its note to its takers. A report shows a whisper to moderators."""
        if press.route is Route.SEND:
            draft = "SELECT note, takers FROM offers WHERE id = ? AND note != ''"
            for note, takers in self.server.sql(draft, press.number):
                self.secrets.pass_on(note, person, self.people_at(json.decode(takers)))
        elif press.route is Route.REPORT and press.value:
            for (text,) in self.server.sql("SELECT text FROM whispers WHERE id = ?", press.number):
                self.secrets.pass_on(text, person, {self.moderator.id})

    def _fill(self, person, form):
        """A menu keeps what is ticked in it, as for a reply."""
        fields, seats = {}, []
        for box in (label["component"] for label in form["components"]):
            key = box["custom_id"]
            if box["type"] == MENU:
                ticked = [option["value"] for option in box["options"] if option["default"]]
                fields[key] = ticked or self.some([option["value"] for option in box["options"]])
                seats = [int(value) for value in fields[key]]
            elif key in ("text", "note"):
                fields[key] = self.secret(person, seats)
            else:
                fields[key] = {"amount": "2", "request": ""}.get(key, "Peace")
        return fields
