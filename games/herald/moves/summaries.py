"""The headline, the hand as text, and the list of chronicles."""

from games.core.ask import Choice
from games.core.seats import who
from games.core.words import tallied
from games.herald.data import ROUNDS
from games.herald.printed.words import amounts, numeral
from games.herald.view import Need, View, Want

TOTALS = "totals"
_HARVESTERS_NAMED = 3


def goal(_view: View) -> str:
    return (
        f"Have the most Arête after {ROUNDS} rounds. Most comes from delivering the goods that "
        "your goals ask for, so trade for those that you lack."
    )


def headline(view: View) -> str:
    if view.winners:
        return f"Over after round {view.round}"
    return f"Act {numeral(view.act)}, round {view.round} of {ROUNDS}"


def hand(view: View) -> str:
    """Nothing here changes with a rival's move in the round, since a change sends a message."""
    if view.private is None:
        return ""
    mine = view.private
    lines = [f"Stores: {amounts({key: n for key, n in mine.stores.items() if n})}"]
    wants = view.wants()
    lines += [f"{w.goal.name} goal (+{w.goal.act}): {_progress(w)}" for w in wants if w.needs]
    lines += [
        f"{g.name} goal (+{g.act}): needs the most works placed" for g in mine.goals if not g.needs
    ]
    lacked = {n.good: n for want in wants if not want.dead for n in want.needs if n.missing}
    if lacked:
        lines.append(f"Harvested by: {'; '.join(map(_source, lacked.values()))}")
    if mine.hand:
        lines.append(f"Cards: {tallied(card.name for card in mine.hand)}")
    if mine.orders is not None:
        lines.append(f"Sealed: {mine.orders}")
    return "\n".join(lines)


def _progress(want: Want) -> str:
    if want.dead:
        return "dead, as slavery is outlawed"
    needs = amounts({need.good: need.amount for need in want.needs})
    missing = {need.good: need.missing for need in want.needs if need.missing}
    short = amounts(missing) if len(want.needs) > 1 else want.missing
    return f"needs {needs}; " + (f"missing {short}" if missing else "in store")


def _source(need: Need) -> str:
    named = ", ".join(map(who, need.harvesters[:_HARVESTERS_NAMED]))
    return f"{need.good} – {named or 'no rival'}"


def sheets(view: View) -> list[Choice]:
    rounds = [Choice(f"round:{each.round}", f"Round {each.round}") for each in view.chronicles]
    totals = [Choice(TOTALS, "Totals")] if rounds else []
    return totals + rounds[::-1] if view.winners else rounds[::-1] + totals
