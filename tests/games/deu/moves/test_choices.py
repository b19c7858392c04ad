from tests.games.deu.kit import War


def test_the_buttons_for_attackers_show_their_numbers():
    horde = War("Horde, Bowmen").step("attack").choices[1]
    assert horde.label == "Horde 2/3"
    assert horde.preview.startswith("Force 2, Damage 3. Force 6 against Heavy Infantry")
