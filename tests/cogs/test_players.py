import re

import pytest

from games.registry import EVERY, GAMES
from tests.marks import games


@pytest.mark.parametrize("game", games(EVERY, usual=["tricks", "phalanx"]))
async def test_every_rule_can_be_read_page_by_page(server, game):
    helen = server.person("helen")
    page = await helen.slash(server.channel, "rules", game=game.key)
    read = page.text
    while "Next ›" in page.labels:
        read += (await helen.click(page, "Next ›")).text
    assert all(f"**{rule.title}** `{rule.source}`" in read for rule in game.rulebook.rules())
    last = len(game.rulebook.guide) - 1
    assert game.rulebook.guide[last].title in (await helen.choose(page, str(last))).text


async def test_a_card_is_found_by_search_with_its_label(server):
    helen = server.person("helen")
    answer = await helen.slash(None, "rules", search="balista")
    assert re.match(r"\w+ · \*\*Ballista.*`printed`", answer.text)
    assert "No card or ruling" in (await helen.slash(None, "rules", search="xylophone")).text
    assert "Harrow" in (await helen.complete(server.channel, "rules", "search", "harr"))[0]["name"]


async def test_help_names_only_commands_that_exist_and_all_of_them(server):
    helen = server.person("helen")
    named = set(re.findall(r"</(\w+)", await helen.read_help()))
    existing = {command.name for command in server.env.bot.tree.get_commands()}
    assert named - set(EVERY) == existing - set(EVERY) - {"help"}


async def test_commands_fit_discords_limits(server):
    def check(node):
        assert re.fullmatch(r"[a-z0-9_-]{1,32}", node["name"])
        assert 2 <= len(node["description"]) <= 100
        options = node.get("options", [])
        assert len(options) <= 25
        return len(node["name"] + node["description"]) + sum(map(check, options))

    tree = server.env.bot.tree
    assert all(check(command.to_dict(tree)) <= 8000 for command in tree.get_commands())


async def test_an_unlisted_game_is_offered_nowhere(server):
    del GAMES["tricks"]
    await server.restart()
    tree, helen = server.env.bot.tree, server.person("helen")
    commands = str([command.to_dict(tree) for command in tree.get_commands()])
    shown = [await helen.slash(None, name) for name in ("help", "rules")]
    assert "tricks" not in (commands + "".join(each.text for each in shown)).lower()


async def test_the_bot_asks_for_no_privileged_intent(server):
    assert [name for name, wanted in server.env.bot.intents if wanted] == ["guilds"]
