"""A story at its shortest, as its reader sees it."""

from games.core.seats import with_names
from games.core.story import story_of
from games.core.summing import shortened, summaries


def summed_up(log, reader, names):
    story = story_of(log, reader)
    told = shortened([each.line for each in story], summaries(story, reader))
    return [with_names(line.text, names) for line in told.values()]
