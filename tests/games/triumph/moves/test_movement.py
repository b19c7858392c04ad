from tests.games.triumph.kit import Battle


def test_destinations_that_threaten_come_first_and_runs_last():
    first, *_, last = Battle("Guards G3", "Guards G7").offered("move").values()
    assert (first.value, first.preview) == ("G5", "72% to charge {@1}’s Guards")
    assert last.label.endswith("(run)")
    assert last.preview.startswith("17% to arrive")
