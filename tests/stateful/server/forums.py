"""Games in forums: the members move between forums and text channels, and posts are deleted."""

from collections import Counter

from bot.model.table import Status

STATE_TAGS = {Status.LOBBY: "Open", Status.RUNNING: "In progress", Status.OVER: "Finished"}


async def open_a_channel(town):
    """From now on members type in a new text channel, or in a post of a new forum."""
    server, name = town.server, town.unique("games")
    if town.rng.random() < 0.4:
        town.place = server.channel = server.guild.create_text_channel(name)
    else:
        town.place = forum = server.forum(name, ["Tricks", *STATE_TAGS.values()])
        server.env.backend.create_thread(forum.id, "Chat", town.owner.id)
        (server.channel,) = forum.threads
    await server.env.settle()


async def delete_a_post(town):
    status = town.rng.choice([Status.LOBBY, Status.RUNNING])
    table = town.some_table(status, lambda each: each.delivery.in_forum)
    if table and (post := town.server.thread_of(table)):
        await town.server.delete_channel(post)


def check_posts(town):
    """No game or league has two posts or threads in a channel, and a post's tags are true."""
    server = town.server
    for channel in server.guild.channels.values():
        titles = Counter(post.name.partition(":")[0] for post in channel.threads)
        assert [title for title, count in titles.items() if count > 1] == []
    for table in (each for each in town.tables if each.delivery.in_forum):
        is_owed = server.sql(
            "SELECT 1 FROM outbox WHERE table_id = ? AND user_id IS NULL", table.id
        )
        if town.bot_is_in and not is_owed and (post := server.thread_of(table)):
            game = ["Tricks"] if table.game_key == "tricks" else []
            assert server.tags_on(post) == sorted([STATE_TAGS[table.status], *game])


IN_THE_SERVER = {open_a_channel: 2, delete_a_post: 1}
