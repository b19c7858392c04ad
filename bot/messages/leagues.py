"""A league's sign-up, standings, games and champions."""

from collections.abc import Mapping, Sequence

from discord import ButtonStyle

from bot.messages.blocks import (
    Button,
    Buttons,
    Lead,
    Link,
    Message,
    main_button,
    one_page,
    page_buttons,
)
from bot.messages.commands import clickable
from bot.messages.ids import Press, Route
from bot.messages.links import channel_url
from bot.messages.lobbies.lobby import options_text
from bot.messages.standings import pool_standings
from bot.messages.text import notice, plain
from bot.model.ids import TableId, UserId
from bot.model.leagues import WIN, Entrant, Fixture, League, LeagueStage, Season
from bot.model.letters import EntrantNews
from bot.play.leagues.entrants import would_void
from bot.play.leagues.schedule import fewest_entrants
from bot.play.leagues.standings import Pool, all_pools, champions, latest_round
from games.core.words import clipped, counted, listed

MOST_PICTURES = 10
MOST_CHAMPIONS = 20
"""The most champions that a post names, and the most that it mentions."""
GAMES_A_PAGE = 10

_NEWS = {
    EntrantNews.ABSENT: (
        "You have been withdrawn from {}",
        "You missed two turns in a row in {}, and made no move in its other games meanwhile.",
    ),
    EntrantNews.REMOVED: ("You are out of {}", "A moderator has removed you from {}."),
    EntrantNews.LOST_PLACE: (
        "You have lost your place in the final of {}",
        "A moderator's ruling has changed the standings of {}, so its final is drawn again.",
    ),
    EntrantNews.GAINED_TITLE: ("You have won {}", "🏆 You are the champion of {}."),
    EntrantNews.SHARED_TITLE: ("You share the title of {}", "🏆 You are a joint champion of {}."),
    EntrantNews.LOST_TITLE: (
        "You have lost the title of {}",
        "A moderator's ruling has changed the standings of {}. Its channel says who holds it now.",
    ),
}
"""The line that rings, and the rest."""


def league_post(season: Season) -> Message:
    """The message that stays in its channel."""
    league = season.league
    if league.stage is LeagueStage.CANCELLED:
        return [_heading(league), "This league was called off before it began."]
    if league.stage is LeagueStage.SIGN_UP:
        return _sign_up(season)
    pools = all_pools(season)
    shown = latest_round(pools)
    pictured = shown[:MOST_PICTURES]
    return [
        _heading(league),
        _progress(season, pools),
        *(pool_standings(league, pool) for pool in pictured),
        "-# **Standings** has the other pools." if len(pools) > len(pictured) else "",
        _buttons(league),
    ]


def champions_post(season: Season, mentions: Sequence[UserId], *, by_ruling: bool) -> Message:
    pools = all_pools(season)
    last = latest_round(pools)
    change = "A moderator's ruling has changed who holds the title." if by_ruling else ""
    picture = [pool_standings(season.league, last[0])] if len(last) == 1 else []
    progress = _progress(season, pools)
    cheer = f"Congratulations, {listed(f'<@{each}>' for each in mentions)}!" if mentions else ""
    again = Button("Next season", _press(Route.NEXT_SEASON, season.league))
    buttons = Buttons([*_buttons(season.league).buttons, again])
    return [_heading(season.league), change, progress, cheer, *picture, buttons]


def entrant_news(league: League, news: EntrantNews, mention: str = "") -> Message:
    """It is a DM or, with a `mention`, a post for someone who takes no DMs."""
    lead, body = _NEWS[news]
    return [
        Lead(mention + lead.format(league.title)),
        body.format(f"**{plain(league.name)}**"),
        Buttons([Link("Go to the league", league_url(league))]),
    ]


def standings_page(season: Season, reader: UserId, page: int | None) -> Message:
    """One pool's standings. With no `page`, it is the reader's latest pool."""
    league, pools = season.league, all_pools(season)
    if not pools:
        return league_post(season)
    theirs = (n for n, p in enumerate(pools) for s in p.standings if s.entrant.user_id == reader)
    page = min(next(theirs, 0) if page is None else page, len(pools) - 1)
    turns = page_buttons(page, len(pools), lambda n: _press(Route.STANDINGS, league, n))
    return [
        _heading(league),
        _progress(season, pools),
        pool_standings(league, pools[page]),
        Buttons([*turns, Button("Games", _press(Route.LEAGUE_GAMES, league))]),
    ]


def games_page(
    season: Season, reader: UserId, page: int, threads: Mapping[TableId, int]
) -> Message:
    """A page of the reader's games or, if they have not entered, of all the league's."""
    league, entrant = season.league, season.entrant(reader)
    games = season.games_of(entrant) if entrant else season.fixtures
    games = sorted(games, key=lambda game: (game.is_settled, not game.is_running))
    shown, page, pages = one_page(games, GAMES_A_PAGE, page)
    rows = [_game(season, game, entrant, threads) for game in shown]
    turns = page_buttons(page, pages, lambda n: _press(Route.LEAGUE_GAMES, league, n))
    return [
        _heading(league),
        "\n".join(rows) or "The games are drawn when the league starts.",
        clickable("-# /games opens those that you are playing.") if entrant and games else "",
        Buttons([*turns, Button("Standings", _press(Route.STANDINGS, league))]),
    ]


def signed_up(league: League) -> Message:
    return [
        f"You are in **{plain(league.name)}**. Once it starts, its games open by themselves, "
        f"{league.at_a_time} at a time, and I DM you your hands."
    ]


def withdrawal(season: Season, entrant: Entrant) -> Message:
    league = season.league
    if would_void(season, entrant):
        outcome = (
            "You have finished fewer than half of your games, so none will count in the league."
        )
    elif league.seats == 2:
        outcome = "Your opponents will win the games that you have not finished."
    else:
        outcome = "A computer will take your seats, for no points."
    leave = Button("Withdraw", _press(Route.LEAVE_LEAGUE, league, "confirmed"), ButtonStyle.danger)
    stay = Button("Stay in", _press(Route.STANDINGS, league))
    question = f"Withdraw from **{plain(league.name)}**? {outcome} "
    question += "You resign any that you are playing, and cannot come back."
    return [question, Buttons([leave, stay])]


def ending(league: League) -> Message:
    end = Button("End it", _press(Route.END_LEAGUE, league, "confirmed"), ButtonStyle.danger)
    return [
        f"End **{plain(league.name)}** now? Its leaders are crowned as they stand. Games that are "
        "running go on, and do not count. This cannot be undone.",
        Buttons([end, Button("Let it run", _press(Route.STANDINGS, league))]),
    ]


def started(season: Season) -> Message:
    pools = len({fixture.pool for fixture in season.fixtures})
    return [
        f"**{plain(season.league.name)}** has started, with {counted(pools, 'pool')} and "
        f"{len(season.fixtures)} games. The first open over the next few minutes."
    ]


def sign_up_posted(league: League) -> Message:
    if not league.posted.message_id:
        trouble = "Discord has not taken its sign-up. People can also join from /league standings."
        return [notice(f"The league is made, but {trouble}")]
    return [f"The sign-up for {league_link(league)} is posted."]


def league_link(league: League) -> str:
    return f"**[{plain(league.name)}]({league_url(league)})**"


def league_url(league: League) -> str:
    posted = league.posted
    return channel_url(league.guild_id, posted.place(league.channel_id), posted.message_id)


def _press(route: Route, league: League, value: object = "") -> Press:
    return Press(route, number=league.id, value=str(value))


def _heading(league: League) -> str:
    return f"## {plain(league.name)}"


def _buttons(league: League) -> Buttons:
    labels = {"Standings": Route.STANDINGS, "Games": Route.LEAGUE_GAMES}
    return Buttons([Button(label, _press(route, league)) for label, route in labels.items()])


def _sign_up(season: Season) -> Message:
    league, names = season.league, [entrant.name for entrant in season.remaining]
    if league.seats == 2:
        games = "You play everyone in your pool once, which is 2 to 6 games"
    else:
        games = f"You play {league.seats} games at tables of {league.seats}, one in each seat"
    final = " If there are several pools, their winners play a final." if league.final else ""
    buttons = [
        main_button("Join", _press(Route.JOIN_LEAGUE, league)),
        Button("Leave", _press(Route.LEAVE_LEAGUE, league)),
        Button("Rules", Press(Route.RULES, value=league.game_key)),
    ]
    return [
        _heading(league),
        f"A league of **{league.game.title}**. {games}, {league.at_a_time} at a time. "
        f"A win scores 2, and a shared win or a draw 1.{final}",
        options_text(league.game, league.options, league.pace),
        f"**{counted(len(names), 'entrant')}**"
        + (f": {plain(clipped(', '.join(names), 1200))}" if names else ""),
        _when_it_begins(league),
        "-# Joining lets me start your games, add you to their threads and DM you your hands.",
        Buttons(buttons),
    ]


def _when_it_begins(league: League) -> str:
    if not league.starts:
        return clickable("A moderator begins it with /league start.")
    needed = counted(fewest_entrants(league.seats), "entrant")
    return f"It begins by itself on <t:{league.starts}:f>, or later, once it has {needed}."


def _progress(season: Season, pools: list[Pool]) -> str:
    """How far the league has come, and who cannot win it although they still play."""
    barred = [f"**{plain(each.name)}**" for each in season.remaining if not each.contends]
    remark = f"\n-# {listed(barred)} removed a rival as moderator, and cannot be champion."
    return _state(season, pools) + (remark if barred else "")


def _state(season: Season, pools: list[Pool]) -> str:
    if season.league.stage is LeagueStage.RUNNING:
        games = [game for game in season.fixtures if game.round == pools[0].round and not game.void]
        settled, running = sum(g.is_settled for g in games), sum(g.is_running for g in games)
        played = (
            f"{running} being played" if running else "the next opens when there is room for it"
        )
        return f"{settled} of {counted(len(games), 'game')} finished, and {played}."
    names = [f"**{plain(entrant.name)}**" for entrant in champions(pools)]
    if not names:
        return "🏁 The league is over, with no champion."
    unnamed = len(names[MOST_CHAMPIONS:])
    shown = listed([*names[:MOST_CHAMPIONS], counted(unnamed, "other")] if unnamed else names)
    return f"🏆 {shown} {'is the champion' if len(names) == 1 else 'share the title'}."


def _game(
    season: Season, game: Fixture, reader: Entrant | None, threads: Mapping[TableId, int]
) -> str:
    def names(numbers: list[int]) -> str:
        shown = (
            "you" if reader and n == reader.number else season.entrants[n].name for n in numbers
        )
        return plain(clipped(listed(shown), 70))

    if scorers := [number for number in game.entrants if game.points_of(number)]:
        state = f"{'won' if game.points_of(scorers[0]) == WIN else 'shared'} by {names(scorers)}"
    elif game.is_settled and not game.void:
        state = "finished, for no points"
    else:
        state = "void" if game.void else "being played" if game.is_running else "to come"
    title = f"{season.league.game.title} #{game.table_id}"
    if game.table_id and game.table_id in threads:
        title = f"[{title}]({channel_url(season.league.guild_id, threads[game.table_id])})"
    title = f"**{title}** · " if game.table_id else ""
    walkover = ", unplayed" if scorers and not game.table_id else ""
    return f"{title}{state}{walkover}\n-# {names(game.entrants)}"
