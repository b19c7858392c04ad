"""What a reader is shown of some moves' events, summed up as far as they can be."""

from games.core.events import lines_of
from games.core.log import Entry, Kind
from games.core.story import story_of
from games.core.summing import shortened, summaries


def summed_up(reader, *moves):
    log = [Entry(n, Kind.MOVE, lines_of(events)) for n, events in enumerate(moves, start=1)]
    story = story_of(log, reader)
    told = shortened([each.line for each in story], summaries(story, reader))
    return [line.text for line in told.values()]
