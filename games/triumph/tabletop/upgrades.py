"""The version of the rules and stored shapes, and the way to each from the one before."""

from collections import Counter, defaultdict

from games.core.upgrades import Saved, Upgrade


def _list_the_fallen(state: Saved) -> Saved:
    """Only the phase of a kill is known, and of a missed kill not even that."""
    fallen = [unit for unit in state["units"].values() if unit["fall"]]
    fallen.sort(key=lambda unit: unit["fall"]["moment"] or 0)
    return state | {"fallen": [unit["number"] for unit in fallen]}


def _begin_the_record(state: Saved) -> Saved:
    """The kills go into it, and one payment for each player stands for all their other coins.

    Phases were counted as they ended, so a kill's is found by counting back from the present one.
    """
    printed, steps, fallen = state["layer"], state.pop("moment"), state.pop("fallen")
    players, active = printed["players"], printed["active"]
    turn, phase = printed["round"] * len(players) - len(printed["turn_cards"]), printed["phase"]
    if active is None and printed["round"]:
        turn, phase = turn + 1, 1

    def moment(phases_ago: int) -> Saved:
        turns_on, place = divmod(phase - 1 - phases_ago, 6)
        return {"turn": turn + turns_on, "phase": place + 1}

    record = []
    others = [player["paychest"] for player in players]
    slain: dict[int, Counter[int]] = defaultdict(Counter)
    for number, unit in enumerate((state["units"][str(each)] for each in fallen), 1):
        slayer, then = unit["fall"]["slayer"], unit["fall"]["moment"]
        kill = {"number": number, "unit": unit["number"], "slayer": slayer}
        when = moment(0 if then is None else steps - then)
        record.append({"type": "Fall", "moment": when, **kill, "for_bonus": then is not None})
        others[slayer] -= unit["fall"]["bounty"]
        if then not in (None, steps):
            slain[then][slayer] += unit["points"]
    for points in slain.values():
        for seat in points:
            if points[seat] == max(points.values()) > 0:
                others[seat] -= 50
    for seat, amount in enumerate(others):
        record.append({"type": "Payment", "moment": moment(0), "seat": seat, "amount": amount})

    del state["spoils"]
    for unit in state["units"].values():
        del unit["fall"]
    if state["latest"] and state["latest"][0]["card"] in ("Cutpurse", "Jackal’s Share"):
        state["latest"] = []  # That theft is part of a payment now, so it cannot be crossed.
    turns = {} if active is None else {str(turn): active}
    return state | {"record": record, "kills": len(fallen), "turns": turns, "steps": steps}


VERSION = 3

UPGRADES: dict[int, Upgrade] = {
    2: Upgrade(state=lambda old: _list_the_fallen(old) | {"declared": {}, "stopped_for": []}),
    3: Upgrade(
        state=_begin_the_record,
        rule_change=(
            "A correction now works everyone’s coins out again, bonuses and thefts included. "
            "Coins that were already spent are owed."
        ),
    ),
}
