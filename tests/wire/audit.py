"""What must hold after a run, however rough it was."""

import re
import zlib
from collections import ChainMap, Counter, defaultdict

from msgspec import json

from bot.messages.board import board_picture, panel_picture_of
from bot.messages.forum_posts import HOME
from bot.messages.text import said
from bot.play.puzzles.calendar import puzzle_of
from bot.play.scene import present
from bot.store import tables
from bot.store.database import Database
from bot.store.log import entries as log_entries
from games.core.chance import Chance
from games.core.log import Kind, Mover, play_again
from games.core.seats import REFEREE, with_names
from tests.limits import check_components, check_notification
from tests.wire.forum import FORUM, TAGS
from tests.wire.gateway import CHANNEL
from tests.wire.process import TOKEN
from tests.wire.stock import THREADS
from tests.wire.visitors_audit import check_errands, check_front_door

MAY_SEND_NOTHING = ("Ping", "Tidy", "Lobby", "LobbyNews", "Board", "Story")

REMEMBER_LETTERS = """
    CREATE TABLE ever_owed (table_id, user_id, letter, nonce, owed_at, done_at, overtaken);
    CREATE INDEX ever_owed_by_nonce ON ever_owed (nonce);
    CREATE TRIGGER remember AFTER INSERT ON outbox BEGIN
        INSERT INTO ever_owed VALUES (new.table_id, new.user_id, new.letter, new.nonce,
            (SELECT max(number) FROM log WHERE table_id = new.table_id), NULL, NULL);
    END;
    CREATE TRIGGER done AFTER DELETE ON outbox BEGIN
        UPDATE ever_owed
        SET done_at = (SELECT max(number) FROM log WHERE table_id = old.table_id),
            overtaken = EXISTS (SELECT 1 FROM outbox WHERE table_id = old.table_id
                                AND user_id = old.user_id AND letter = old.letter)
        WHERE nonce = old.nonce;
    END;
"""
"""Every letter, with the log's latest entry when it was owed and when it was done with."""


async def audit(bot, crowd, visitors):
    """With the bot stopped. Says how much there was to check."""
    assert bot.sql("PRAGMA integrity_check") == [("ok",)]
    database = await Database.open(bot.database)
    try:
        async with database.reading() as tx:
            played = [await tables.load(tx, n) for n in await tx.column("SELECT id FROM tables")]
            logs = {t.id: await log_entries(tx, t.id, range(t.entries)) for t in played}
            readers = [(t, p.user_id) for t in played if not t.puzzle for p in t.seating.people]
            scenes = [await present(tx, *each) for each in readers + [(t, None) for t in played]]
            await check_front_door(bot.discord, tx)
    finally:
        await database.close()
    check_posts(bot.discord, played)
    check_names(bot.discord.traffic, played)
    owners, calls = {}, 0
    for table in played:
        states = check_replay(bot, table, logs[table.id])
        if not table.puzzle:
            check_moves(crowd, table, logs[table.id])
        calls += check_calls(bot, table, states)
        owners[table.id] = secrets_of(table, logs[table.id], states)
    check_deals(bot, crowd)
    check_whispers_are_private(bot.discord.traffic, crowd.whispers)
    check_whispers_arrive_once(bot, crowd.whispers)
    check_letters(bot)
    check_no_line_is_left_bare(bot.discord)
    check_members(bot.discord, played)
    assert len(bot.discord.dms_asked_for) <= bot.starts, "a DM was opened after a quarantine"
    panels = sum(check_panel(bot, scene) for scene in scenes if scene.player)
    boards = sum(check_board(bot.discord, scene) for scene in scenes if not scene.player)
    posts = {t.delivery.thread_id: t for t in played if t.delivery.in_forum}
    seated = {person.user_id: table for table in played for person in table.seating.people}
    check_secrecy(bot.discord.traffic, owners, crowd.promises, posts, seated)
    logged = "".join(bot.log)
    keys = [table.key.hex() for table in played]
    assert not any(secret in logged for secret in [TOKEN, *keys, *crowd.whispers])
    moves = sum(entry.kind is Kind.MOVE for log in logs.values() for entry in log)
    return check_errands(bot, visitors) | {
        "moves": moves,
        "panels_checked": panels,
        "boards_checked": boards,
        "calls_rung": calls,
        "posts_checked": len(posts),
        "posts_finished": sum(bool(table.result) for table in posts.values()),
    }


def check_posts(discord, played):
    """Each table in the forum has one post, whose name, tags and first message are current."""
    in_forum = [table for table in played if table.delivery.in_forum]
    made = Counter(post.name.partition(":")[0] for post in discord.posts.values())
    del made[HOME.title]
    assert made == Counter(table.title for table in in_forum), f"not one post each: {made}"
    for table in in_forum:
        post, first = (each[table.delivery.thread_id] for each in (discord.posts, discord.standing))
        assert post.name == _full_name(table), f"{table.title} is named {post.name!r}"
        of_its_game = {tag for tag in TAGS.values() if table.title.startswith(tag)}
        tags = {"Finished" if table.result else "Running", *of_its_game}
        assert post.tags == tags, f"{table.title} is tagged {post.tags}"
        is_shown_running = "The game has begun, in this post." in first.text
        assert is_shown_running == (not table.result), f"{table.title} has a stale lobby"


def check_names(traffic, played):
    """No thread or post was ever to be named with more than its title and its players."""
    allowed = {name for table in played for name in (table.title, _full_name(table))}
    assert {sent.name for sent in traffic if sent.name} <= {HOME.name, *allowed}


def _full_name(table):
    return f"{table.title}: {', '.join(table.names)}"


def check_replay(bot, table, log):
    game = table.game
    saved = bot.sql("SELECT state FROM log WHERE table_id = ? ORDER BY number", table.id)
    states = [game.load(zlib.decompress(packed)) for (packed,) in saved]
    state, _ = game.begin(table.seating.size, table.options, Chance(table.key, 0))
    if table.puzzle:
        _, state = puzzle_of(table.puzzle.day)
    for entry, stored in zip(log, states, strict=True):
        if entry.kind is Kind.MOVE:
            play_again(game, state, table.keys, entry)
        assert state == stored, f"{table} differs at entry {entry.number}"
    return states


def check_moves(crowd, table, log):
    """Each seat's moves are its attempts in order: all that were confirmed, and none twice."""
    for player in table.seating.players:
        made = [
            entry.action
            for entry in log
            if (entry.seat, entry.mover) == (player.seat, Mover.PERSON)
            and "Exchange" not in entry.action
        ]
        matched = {0}
        for attempt in crowd.attempts[table.id, player.seat]:
            stored = {n + 1 for n in matched if made[n : n + 1] == [attempt.action]}
            matched = stored if attempt.confirmed else stored | matched
        assert len(made) in matched, f"{table}, seat {player.seat}: a move was lost or doubled"


def check_deals(bot, crowd):
    accepted = [offer for (offer,) in bot.sql("SELECT id FROM offers WHERE stage = 'accepted'")]
    exchanges = bot.sql("SELECT action ->> 'deal' FROM log WHERE action ->> 'type' = 'Exchange'")
    assert sorted(accepted) == sorted(deal for (deal,) in exchanges)
    assert crowd.deals_confirmed <= set(accepted)
    # The crowd makes no counters, so a chain is the copies of one offer.
    struck = bot.sql("SELECT chain FROM offers WHERE stage = 'accepted'")
    assert len(struck) == len(set(struck)), "an open offer was struck twice"


def check_whispers_are_private(traffic, whispers):
    for sent in traffic:
        for words in re.findall(r"whisper \d+ of ours", f"{sent.words} {sent.components}"):
            whisper = whispers[words]
            assert sent.reader in {whisper.author, *whisper.readers}, (
                f"{sent.reader} was sent {words!r}"
            )
            assert words not in sent.content, f"a lock screen would show {words!r}"


def check_whispers_arrive_once(bot, whispers):
    """By one DM to each reader. With their DMs closed, a whisper waits on their panel."""
    stored = Counter(text for (text,) in bot.sql("SELECT text FROM whispers"))
    notes = {text for (text,) in bot.sql("SELECT text FROM whispers WHERE offer_id")}
    on_panels = "SELECT text, user_id FROM whispers JOIN whisper_readers ON whisper_id = id"
    arrived = Counter(bot.sql(f"{on_panels} WHERE waiting"))
    for message in bot.discord.messages:
        # Earlier whispers are quoted above a new one, without this sign.
        for words in re.findall(r"💬.*(whisper \d+ of ours)", message.text):
            arrived[words, message.reader] += 1
    for words, whisper in whispers.items():
        assert whisper.confirmed <= stored[words] <= 1, f"{words!r} was lost or doubled"
        for reader in whisper.readers - (bot.discord.closed_dms if words in notes else set()):
            times = arrived[words, reader]
            assert times == stored[words], f"{words!r} reached {reader} {times} times"


def check_letters(bot):
    """Every letter arrives once, but a panel may give way to a later one."""
    owed = bot.sql("SELECT table_id, user_id, letter, nonce FROM ever_owed ORDER BY rowid")
    arrived = Counter(message.nonce for message in bot.discord.messages)
    assert set(arrived.values()) == {1}
    # The pages that go before a panel are numbered, and share the start of its nonce.
    assert {each.split("-")[-1][:20] for each in arrived} <= {nonce[:20] for *_, nonce in owed}
    without_thread = {table_id for (table_id,) in bot.sql("SELECT id FROM tables WHERE practice")}
    for table_id, user, letter, nonce in owed:
        letter = json.decode(letter)
        if user in bot.discord.closed_dms or letter["type"] in MAY_SEND_NOTHING:
            continue
        if user is None and table_id in without_thread:
            continue
        if letter["type"] not in ("Panel", "Alert"):
            assert nonce in arrived, f"table {table_id} never got {letter}"


def check_calls(bot, table, states):
    """Each call rings once, by DM or by ping. Gives how many had to.

    One may be dropped if its player has moved or resigned meanwhile, or a later call overtook it.
    """
    rings = Counter(message.nonce for message in bot.discord.messages if message.rang)
    owed = "SELECT user_id, letter, nonce, owed_at, done_at, overtaken FROM ever_owed"
    letters, needed = bot.sql(f"{owed} WHERE table_id = ? ORDER BY rowid", table.id), 0
    for place, (user, saved, nonce, owed_at, done_at, overtaken) in enumerate(letters):
        letter = json.decode(saved)
        if letter.get("calls") or letter["type"] == "Ping":
            seat = table.seating.record_of(user or letter["user_id"]).seat
            waits = [table.game.waiting(state) for state in states[owed_at : done_at + 1]]
            has_resigned = table.practice and table.result and done_at == table.entries - 1
            is_wanted = not waits[0] or all(seat in each for each in waits)
            is_due = is_wanted and not (overtaken or has_resigned)
        else:
            is_due = bool(letter.get("pings"))
        if is_due and user in bot.discord.closed_dms:
            later = [json.decode(each[1]) for each in letters[place:]]
            assert {"type": "Ping", "user_id": user} in later, f"{user} was never pinged"
        elif is_due:
            assert rings[nonce] == 1, f"{table.title}: {letter} rang {rings[nonce]} times"
            needed += 1
    return needed


def check_no_line_is_left_bare(discord):
    """What has rung was edited into its message or, if Discord refused that, has it underneath."""
    nonces = {message.nonce for message in discord.messages}
    for sent in discord.standing.values():
        assert sent.components or f"{sent.nonce}S" in nonces, f"only {sent.content!r} arrived"


def check_members(discord, played):
    for table in played:
        people = {player.user_id for player in table.seating.people}
        assert table.is_private or discord.members[table.delivery.thread_id] == people


def check_panel(bot, scene):
    """Nobody's DMs hold two. None is stale, unless a kill has left its tap unanswered."""
    discord, table, user = bot.discord, scene.table, scene.player.user_id
    assert len(discord.panels(user)) <= 1, f"{user} has two panels"
    panels = [discord.standing[number] for number in {*discord.panels(user)} - bot.cut_off]
    for panel in panels:
        stale = f"{user} has a stale panel of {table.title}"
        assert _must_show(scene)[:900] in panel.words, stale
        if "concerns you" not in panel.text:
            assert ("Your turn in" in panel.text) == table.is_up(scene.player), stale
    return len(panels)


def _must_show(scene):
    """Others' moves and deals rewrite a panel only if they change its reader's turn or hand."""
    table, game = scene.table, scene.table.game
    if table.result or (table.is_up(scene.player) and not game.trading):
        return panel_picture_of(scene).text
    if game.teams:  # A team's hand waits for the next round.
        return game.referee.round_of(scene.view)[1]
    return with_names(scene.hand, table.names)


def check_board(discord, scene):
    """A running refereed table has one, at the foot of its thread, and it shows the present."""
    table = scene.table
    if not table.game.referee:
        return 0
    thread = [
        sent for sent in discord.standing.values() if sent.channel == table.delivery.thread_id
    ]
    boards = [sent for sent in thread if sent.attachments and "The key was" not in sent.text]
    assert boards == (thread[-1:] if table.waiting else []), (
        f"{table.title} has no single live board"
    )
    for board in boards:
        assert board_picture(scene).text[:900] in board.words, f"{table.title} has a stale board"
    return len(boards)


def secrets_of(table, log, states):
    """Who may read each line of a hand, and each line told in private."""
    owners, public = defaultdict(set), set()
    game, names = table.game, table.names

    def written(text):
        """In a message, and in a picture's words."""
        return f"{said(text, names)}\n{with_names(text, names)}".splitlines()

    for entry, state in zip(log, states, strict=True):
        for seat in range(REFEREE if game.referee else 0, table.seating.size):
            private = [line.text for line in entry.lines if seat in (line.audience or ())]
            for text in [game.hand(game.view(state, seat)), *private]:
                for line in written(text):
                    owners[line].update(p.user_id for p in table.seating.people if p.seat == seat)
        public.update(*(written(line.text) for line in entry.lines if line.audience is None))
    return {line: users for line, users in owners.items() if line and line not in public}


def check_secrecy(traffic, owners, promises, posts=None, seated=None):
    """`owners` is by table id, and the last two have the table of each forum post and person."""
    shown = 0
    at_stake = {THREADS + table_id: secrets for table_id, secrets in owners.items()}
    at_stake |= {post: owners[table.id] for post, table in (posts or {}).items()}
    # Every table's lobby is sent to one of these two.
    at_stake[CHANNEL] = at_stake[FORUM] = dict(ChainMap(*owners.values()))
    # Other tables may have the same lines, so a player is held only to their own table's secrets.
    by_reader = {user: owners[table.id] for user, table in (seated or {}).items()}
    for sent in traffic:
        check_components(sent.components)
        where = at_stake.get(sent.channel, at_stake[FORUM])
        secrets = by_reader.get(sent.reader, where)
        for line in sent.words.splitlines():
            shown += line in secrets
            assert sent.reader in secrets.get(line, [sent.reader]), (
                f"{sent.reader} was sent {line!r}"
            )
        if "The ledger of deals" not in sent.text:
            for promise in re.findall(r"promise \d+ of ours", sent.words):
                assert sent.reader in promises[promise]
        assert len(sent.attachments) <= 1 or sent.text.startswith("### Learn a game")
        if sent.content:
            check_notification({"content": sent.content, "components": sent.components})
    assert shown, "no secret was recognised, even on its way to its owner"
