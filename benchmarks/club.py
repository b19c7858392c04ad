"""Commands in a very large server: how long they block the event loop, and hold the write lock."""

import gc
import random
import shutil
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Iterator
from contextlib import asynccontextmanager
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from types import SimpleNamespace
from typing import Any, NamedTuple
from unittest.mock import AsyncMock, patch

import discord

from benchmarks.timing import Rows
from benchmarks.watching import Asker, check_limits, in_new_process, stall_row, watched
from bot import utc
from bot.handlers import (
    leagues,
    listing,
    moderation,
    moves,
    panels,
    people,
    privacy,
    ratings,
    replays,
    seats,
)
from bot.handlers.router import at_table
from bot.messages.ids import Press, Route
from bot.model.deals import OfferStage
from bot.model.ids import LeagueId, UserId, random_id
from bot.model.leagues import WIN
from bot.model.moderation import Member
from bot.model.people import Account
from bot.model.table import Table
from bot.model.whispers import Whisper
from bot.play.authority import record
from bot.play.batch import Batch
from bot.play.deals.offers import new_offer
from bot.play.endings import stop_game
from bot.play.leagues import entrants, rounds
from bot.play.lobbies import opening, starting
from bot.play.moderation import acts, organising
from bot.play.moderation.setup import Changes, change_setup
from bot.play.seating import by_post
from bot.play.transactions import Transactions
from bot.service.delivery.courier import Courier
from bot.service.jobs import Jobs
from bot.service.leagues import Leagues
from bot.service.scheduler import Service
from bot.settings import Settings
from bot.store import deals, tables, whispers
from bot.store import leagues as stored_leagues
from bot.store.database import Database, Transaction
from games.core.ask import VERB
from games.core.game import AnyGame, Result
from games.registry import GAMES
from tests.wire.gateway import CHANNEL, GUILD
from tests.wire.stock import THREADS

PHALANX, HERALD = GAMES["phalanx"], GAMES["herald"]
OFFERS = 100
"""In each finished game with deals."""
WORDS = "Let us keep the peace. " * 4
MODERATOR = Member(GUILD, UserId(1), manages_server=True, role_ids=frozenset())
KEEN, OTHER = UserId(1000), UserId(1001)
"""The first two members. The first is the one with all the games."""
DUELS, FOURS, NEXT, EIGHTS = map(LeagueId, range(1, 5))
LEAGUES = {
    DUELS: ("Duels", PHALANX, 2),
    FOURS: ("Fours", GAMES["iliad"], 4),
    NEXT: ("Next", PHALANX, 2),
    EIGHTS: ("Eights", HERALD, 8),
}


class Size(NamedTuple):
    games: int
    """That one person is playing. They have finished as many, all with deals."""
    finished: int
    members: int
    """Each is in every league."""


def run(quick: bool) -> Rows:
    """Many commands can be given only once, so each run has its own copy of the database."""
    size = Size(20, 100, 30) if quick else Size(200, 5000, 600)
    runs = defaultdict(list)
    with TemporaryDirectory() as folder:
        in_new_process(_fill, stock := Path(folder, "stock.db"), size)
        for number in range(1 if quick else 3):
            copy = shutil.copyfile(stock, Path(folder, f"{number}.db"))
            for name, times in in_new_process(_measure, copy, size).items():
                runs[name].append(times)
    worst = {name: map(max, zip(*times, strict=True)) for name, times in runs.items()}
    return [
        stall_row(name, stall, whole) | {"write_lock_ms": round(held * 1000)}
        for name, (stall, whole, held) in worst.items()
    ]


def _account(user_id: int) -> Account:
    """With as long a name as Discord allows."""
    rng = random.Random(user_id)
    words = ("".join(rng.choices("aeioubdklmnprst", k=10)).title() for _ in range(3))
    return Account(UserId(user_id), " ".join(words), f"user{user_id}")


async def _fill(path: Path, size: Size) -> None:
    """The finished games are on one ladder. Two leagues are a third played, and two are new."""
    transactions, rng = Transactions(await Database.open(path)), random.Random(0)
    members = [_account(KEEN + number) for number in range(size.members)]
    keen, *others = members

    def with_keen(seats: int) -> list[Account]:
        return rng.sample([keen, *rng.sample(others, seats - 1)], seats)

    try:
        async with transactions.writing() as batch:
            limits = {"most_tables": 10_000, "most_each": 1000}
            await change_setup(batch, MODERATOR, Changes(limits), 0)
            for _ in range(size.finished):
                await _game(batch, PHALANX, rng.sample(others, 2), finished=True)
                await record(batch, MODERATOR, "paused the game", WORDS)
            for game in islice(cycle(GAMES.values()), size.games):
                await _game(batch, HERALD, with_keen(6), finished=True)
                await _game(batch, game, with_keen(game.seats[-1]), finished=False)
            for league_id in LEAGUES:
                await _league(batch, league_id, members)
            await batch.tx.run("DELETE FROM outbox")
            await batch.tx.run(
                "UPDATE tables SET thread_id = id + ?, opened = opened - ?", THREADS, utc.HOUR
            )
    finally:
        await transactions.database.close()


async def _game(batch: Batch, game: AnyGame, players: list[Account], *, finished: bool) -> None:
    table = opening.new_table(game, GUILD, CHANNEL, players[0])
    for account in players[1:]:
        by_post.seat(table, account)
    await tables.add(batch.tx, table)
    async with batch.changing(table.id) as change:
        await starting.start_game(change)
        if finished:
            change.table.under_way = True
            await stop_game(change, Result((0,), "The first seat wins."))
    batch.changes.clear()
    if finished and game.trading:
        await _negotiate(batch.tx, table)


async def _negotiate(tx: Transaction, table: Table) -> None:
    """The keen player writes every other offer, and a whisper with each."""
    keen = table.seating.player(KEEN)
    rival = next(player for player in table.seating.players if player is not keen)
    for _ in range(OFFERS // 2):
        first = new_offer(table, rival.seat, [keen.seat])
        first.author, first.promise, first.stage = rival.user_id, WORDS, OfferStage.COUNTERED
        counter = new_offer(table, keen.seat, [rival.seat])
        counter.author, counter.request, counter.stage = KEEN, WORDS, OfferStage.ACCEPTED
        counter.chain, counter.answers, counter.promise = first.chain, first.id, "Peace."
        await deals.save(tx, first)
        await deals.save(tx, counter)
        whisper = Whisper(
            id=random_id(),
            table_id=table.id,
            author=KEEN,
            readers=[rival.user_id],
            seats=[keen.seat, rival.seat],
            text=WORDS,
            made=utc.now(),
        )
        await whispers.add(tx, whisper)


async def _league(batch: Batch, league_id: LeagueId, members: list[Account]) -> None:
    name, game, size = LEAGUES[league_id]
    await organising.create(batch, MODERATOR, CHANNEL, name, game, organising.Format(size))
    for account in members:
        await entrants.join(batch, league_id, account)
    if league_id in (DUELS, FOURS):
        await organising.start(batch, MODERATOR, league_id)
        await _give_results(batch.tx, league_id, share=1 / 3)
        with patch.object(rounds, "AT_ONCE", 10_000):
            await rounds.advance(batch, league_id)


async def _give_results(tx: Transaction, league_id: LeagueId, share: float) -> None:
    league, _, fixtures = await stored_leagues.season(tx, league_id)
    played, rng = fixtures[: int(share * len(fixtures))], random.Random(0)
    for fixture in played:
        fixture.points = rng.sample([WIN, *[0] * (league.seats - 1)], league.seats)
    await stored_leagues.save_fixtures(tx, league_id, played)


async def _measure(path: Path, size: Size) -> dict[str, tuple[float, float, float]]:
    """Each command's longest stall, its whole time, and its longest hold on the write lock."""
    database, held, times = await Database.open(path), [0.0], {}
    writing = database.writing

    @asynccontextmanager
    async def timed_writing() -> AsyncIterator[Transaction]:
        async with writing() as tx:
            began = perf_counter()
            yield tx
        held.append(perf_counter() - began)

    async def nothing(_key: object) -> None:
        pass

    # What follows a command, such as each delivery, gets its task, which then does nothing.
    with patch("bot.service.scheduler.Jobs", lambda _work, failed: Jobs(nothing, failed)):
        service = Service(_client(), database, Settings(polemos_database=path), owing=[])
    try:
        gc.freeze()  # As `polemos run` does.
        with patch.object(database, "writing", timed_writing):
            async for name, command in _commands(service, size):
                held[:] = [0.0]
                times[name] = (*await watched(_followed_up(service, command)), max(held))
    finally:
        await service.stop()
        await database.close()
    return times


async def _followed_up(service: Service, command: Awaitable[object]) -> None:
    await command
    await service.idle()


def _client() -> Any:
    flags = discord.MessageFlags(components_v2=True)

    async def send(view: Any, files: list[discord.File], **_: object) -> SimpleNamespace:
        check_limits(view, files)
        return SimpleNamespace(id=discord.utils.time_snowflake(utc.moment()), flags=flags)

    async def edit(view: Any, attachments: list[discord.File], **_: object) -> None:
        check_limits(view, attachments)

    message = SimpleNamespace(edit=edit)
    channel = SimpleNamespace(send=send, get_partial_message=lambda _id: message)
    guild = SimpleNamespace(unavailable=False, get_channel=lambda _id: None)
    return SimpleNamespace(
        create_dm=AsyncMock(return_value=SimpleNamespace(id=1)),
        get_guild=lambda _id: guild,
        wait_until_ready=AsyncMock(),
        get_partial_messageable=lambda _id: channel,
    )


async def _commands(service: Service, size: Size) -> AsyncIterator[tuple[str, Awaitable[object]]]:
    """In an order in which each leaves the later ones their work."""
    keen, other, moderator, newcomer = (
        Asker(service, user_id, CHANNEL) for user_id in (KEEN, OTHER, MODERATOR.user_id, 2)
    )
    upkeep = Leagues(Courier(_client()), service.transactions, service.wake_by).run
    for each in _personal(keen):
        yield each
    for each in _moderating(moderator, size):
        yield each

    yield "league: autocomplete", keen.complete(leagues.choices, "du")
    yield "league: Join", leagues.join(newcomer, Press(Route.JOIN_LEAGUE, number=NEXT))
    yield "upkeep of a sign-up", upkeep(NEXT)
    yield "/league start, of duels", leagues.start(moderator, "Next")
    yield "/league start, at tables of 8", leagues.start(moderator, "Eights")
    yield "upkeep that opens games", upkeep(NEXT)
    for league_id in (DUELS, FOURS):
        name = LEAGUES[league_id][0]
        yield f"/league standings, {name}", leagues.as_button(keen, Route.STANDINGS, name)
        yield f"/league games, {name}", leagues.as_button(moderator, Route.LEAGUE_GAMES, name)
        yield f"/league export, {name}", leagues.export(keen, name)
        yield f"upkeep that redraws, {name}", upkeep(league_id)

    season = await keen.read(stored_leagues.season, DUELS)
    game = next(fixture for fixture in season.fixtures if fixture.is_running)
    loser = Asker(service, season.entrants[game.entrants[0]].user_id, CHANNEL)
    yield (
        "the end of a league's game",
        seats.resign(loser, Press(Route.CONFIRM_RESIGN, game.table_id)),
    )
    leave = Press(Route.LEAVE_LEAGUE, number=DUELS, value="confirmed")
    yield "/league withdraw", leagues.leave(other, leave)
    async with service.transactions.writing() as batch:
        await _give_results(batch.tx, NEXT, share=1)
    yield "upkeep that ends a round", upkeep(NEXT)

    yield "/admin ban", moderation.ban(moderator, OTHER, "Cheating", confirmed=True)
    yield "/privacy: Delete", privacy.erase(keen, Press(Route.ERASE, value="confirmed"))
    end = Press(Route.END_LEAGUE, number=DUELS, value="confirmed")
    yield "/league end", leagues.end(moderator, end)
    yield "upkeep that crowns", upkeep(DUELS)


def _personal(keen: Asker) -> Iterator[tuple[str, Awaitable[object]]]:
    yield "/games", listing.games(keen, Press(Route.GAMES))
    yield "/play outside a thread", at_table(keen, Route.PLAY)
    yield "Next game", panels.next_game(keen, Press(Route.NEXT))
    yield "a move's autocomplete", keen.complete(moves.complete, PHALANX, {VERB: "move"}, "card")
    yield "/replay: autocomplete", keen.complete(replays.choices, "no such words")
    yield "/stats", ratings.show_stats(keen, keen.account)
    yield "/ladder", ratings.show_ladder(keen, PHALANX.key, None, post=False)
    yield "/ladder of 30 days, posted", ratings.show_ladder(keen, PHALANX.key, 30, post=True)
    yield "/settings", people.settings(keen, "Athens", "22-8", None, None, None)
    yield "/away", people.away(keen, 7)
    yield "/privacy", privacy.stored(keen)
    yield "/privacy: Export", privacy.export(keen, Press(Route.EXPORT_DATA))


def _moderating(moderator: Asker, size: Size) -> Iterator[tuple[str, Awaitable[object]]]:
    """Words that fit nothing are the slowest to look for."""
    yield "/admin tables", moderation.list_tables(moderator, Press(Route.ADMIN_TABLES))
    yield "/admin audit", moderation.audit(moderator, Press(Route.AUDIT))
    yield "/admin: autocomplete", moderator.complete(moderation.table_choices, "nothing like it")
    finished = moderator.complete(moderation.table_choices, "nothing like it", finished=True)
    yield "/admin void: autocomplete", finished
    yield "/admin void", moderation.act(moderator, str(size.finished), "Why", acts.Void())
    yield "/admin holiday", moderation.holiday(moderator, 7, "Midwinter")
    yield "/privacy: Export of a moderator", privacy.export(moderator, Press(Route.EXPORT_DATA))
