import zlib

from msgspec import json

from games.triumph.data import CALTROPS
from tests.games.triumph.kit import PARIS, Battle, with_losses


async def seated_at(server, battle):
    """A table whose position is that of `battle`, and its people by seat."""
    seated = await server.start(server.people(3), "triumph")
    server.sql("UPDATE log SET state = ?", zlib.compress(json.encode(battle.state)))
    server.sql("UPDATE tables SET waiting = '[0]'")
    seats = {(await seated.scene(person)).view.seat: person for person in seated.people}
    return seated, *(seats[seat] for seat in range(3))


async def test_a_turn_of_advancing_shooting_and_charging_is_four_taps_and_one_post(server):
    seated, ajax, hector, _ = await seated_at(server, Battle("Guards G3, Archers G2", "Cyclops G7"))
    posts = len(seated.posts)
    panel = await ajax.slash(seated.thread, "play")
    for label in f"Advance on {hector}", f"Shoot {hector}", f"Charge {hector}":
        assert f"**{label}**: " in panel.text
        panel = await ajax.click(panel, label)
    await ajax.click(panel, next(label for label in panel.labels if label.endswith("nd turn")))
    (post,) = seated.posts[posts:]
    assert all(part in post.text for part in ("moves:", "Shooting:", " charges "))


async def test_the_panel_says_what_ending_the_turn_is_sure_to_bring(server):
    seated, ajax, *_ = await seated_at(server, with_losses(6))
    assert "Some of your Spearmen will flee" in (await ajax.slash(seated.thread, "play")).text


async def test_a_card_armed_out_of_turn_is_unseen_until_it_springs(server):
    battle = Battle("Guards G5", "Guards G7").holding(PARIS, CALTROPS)
    seated, ajax, _, paris = await seated_at(server, battle)
    posts = len(seated.posts)
    answer = await paris.slash(seated.thread, "triumph arm", card="caltrops", order=f"{ajax}")
    assert answer.private
    assert "armed against" in answer.words
    assert len(seated.posts) == posts
    assert "Caltrops" not in (await ajax.slash(seated.thread, "play")).words
    answer = await ajax.slash(seated.thread, "triumph charge", unit="guards", target="G7")
    assert "plays Caltrops" in answer.text


async def test_anyone_can_browse_the_armies_and_cards(server):
    seated = await server.start(server.people(3), "triumph")
    onlooker = server.person("thersites")
    sheets = await onlooker.slash(seated.thread, "triumph armies")
    shown = await onlooker.choose(sheets, "cards")
    assert "Caltrops" in shown.text + "".join(shown.pictures)
