from games.core.scores import Scoring


def test_equal_scores_are_listed_by_the_games_own_tie_break():
    scoring = Scoring("points", lambda _view: [0, 0, 0], tie_break=lambda view, seat: view[seat])
    assert scoring.breakdown([1, 5, 1], []) == ["{@1} 0", "{@0} 0", "{@2} 0"]
