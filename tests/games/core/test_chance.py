from collections import Counter
from hashlib import blake2b

from games.core.chance import Chance, derived_key

KEY = bytes(range(32))


def rolls(chance, count=20):
    return [chance.die() for _ in range(count)]


def test_dice_are_the_base_six_digits_of_the_keyed_hash():
    number = int.from_bytes(blake2b(b"7/0", key=KEY).digest())
    assert rolls(Chance(KEY, 7)) == [number // 6**place % 6 + 1 for place in range(20)]


def test_each_place_and_key_has_its_own_dice():
    streams = [Chance(KEY, 1), Chance(KEY, 2), Chance(derived_key(KEY, "computer"), 1)]
    assert len({tuple(rolls(chance)) for chance in streams}) == 3


def test_a_die_is_fair_over_many_hash_blocks():
    faces = Counter(rolls(Chance(KEY), 6000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in faces.values())


def test_a_draw_takes_the_card_out_of_the_bag():
    bag = list("abcde")
    card = Chance(KEY).draw(bag)
    assert sorted([*bag, card]) == list("abcde")
