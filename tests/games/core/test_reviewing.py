from games.core.reviewing import Judgement, Mistake, Reviewer, examine, worst


def judgement(loss, *topics):
    return Judgement(loss, f"Loses {loss}.", frozenset(topics))


def examined(*judgements, better="better"):
    """What is found if the judge gives these judgements in turn, and each seed's first number."""
    seeds, answers = [], iter(judgements)

    def alternative(_view, _played, chance):
        seeds.append(chance.below(10**9))
        return better

    def judge(_view, _played, _better, chance):
        seeds.append(chance.below(10**9))
        return next(answers)

    reviewer = Reviewer(alternative=alternative, judge=judge, worth_showing=2, describe=str)
    return examine(reviewer, None, "played", b"key"), seeds


def test_a_mistake_needs_two_fresh_seeds_and_counts_for_the_smaller_loss():
    mistake, seeds = examined(judgement(3), judgement(5))
    assert (mistake.better, mistake.judgement.loss, len(set(seeds))) == ("better", 3, 3)
    assert examined(judgement(3), None)[0] is examined(None, judgement(3))[0] is None
    assert examined(judgement(3), judgement(1))[0] is None
    assert examined(better="played")[0] is examined(better=None)[0] is None


def chosen(*judgements):
    return list(worst({turn: Mistake("a", "b", each) for turn, each in enumerate(judgements)}))


def test_the_three_worst_are_shown_in_the_order_of_play():
    assert chosen(judgement(2, "a"), judgement(1, "b"), judgement(9, "c"), judgement(5, "d")) == [
        0,
        2,
        3,
    ]


def test_a_mistake_that_is_made_again_is_shown_once():
    again = [judgement(7, "a"), judgement(7, "a", "b"), judgement(6, "b")]
    assert chosen(*again, judgement(1, "c")) == [0, 3]
