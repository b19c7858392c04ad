"""The vote on outlawing slavery."""

from games.core.events import Event
from games.core.refusal import refuse_if
from games.core.seats import Seat
from games.core.words import listed
from games.herald.events import Voted
from games.herald.printed.rules.goals import why_not_outlaw
from games.herald.state import State
from games.herald.view import View, view


def why_no_vote(seen: View) -> str | None:
    if reason := why_not_outlaw(seen.tracks, outlawed=seen.outlawed):
        return reason
    return None if seen.voting else f"The votes are in rounds {listed(seen.pace.voting_rounds)}."


def why_not_vote(seen: View, outlaw: bool) -> str | None:
    if outlaw == seen.me.abolitionist:
        stands = "You have voted so already." if outlaw else "Not voting keeps slavery already."
        return why_no_vote(seen) or stands
    return why_no_vote(seen)


def vote(state: State, seat: Seat, outlaw: bool) -> Event:
    refuse_if(why_not_vote(view(state, seat), outlaw))
    state.players[seat].abolitionist = outlaw
    return Voted(seat, outlaw)
