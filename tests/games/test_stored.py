"""What is stored in a game's shapes is never read as something else."""

import pytest
from msgspec import Struct, ValidationError, inspect, json, structs

from bot.model.deals import Offer
from bot.model.delivery import Owed
from bot.model.table import Table
from games.core.chance import Chance
from games.core.log import Entry
from games.registry import EVERY

each_game = pytest.mark.parametrize("game", EVERY.values(), ids=EVERY)


def structs_in(info, found):
    if isinstance(info, inspect.StructType):
        if info.cls in found:
            return found
        found[info.cls] = info
    if isinstance(info, Struct | tuple):
        for part in structs.astuple(info) if isinstance(info, Struct) else info:
            structs_in(part, found)
    return found


def lenient(*types):
    found = structs_in(inspect.multi_type_info(types), {})
    assert len(found) > len(types)
    return [cls for cls, info in found.items() if not info.forbid_unknown_fields]


@each_game
def test_every_struct_of_a_state_or_action_refuses_unknown_fields(game):
    assert lenient(game.state_type, game.action_type) == []


def test_so_do_the_bots_own_records():
    assert lenient(Table, Offer, Owed, Entry) == []


def test_a_field_that_a_state_no_longer_has_is_not_dropped_in_silence():
    game = EVERY["phalanx"]
    saved = json.decode(json.encode(game.begin(2, {}, Chance(b"key"))[0]))
    with pytest.raises(ValidationError, match="made_up"):
        game.load(json.encode(saved | {"made_up": 7}))


@each_game
def test_there_is_an_upgrade_to_each_version_after_the_first(game):
    assert list(game.upgrades) == list(range(2, game.version + 1))
