import pytest

from games.registry import EVERY
from tests.playthroughs.recording import moves_in, recordings

RECORDINGS = [recording for game in EVERY.values() for recording in recordings(game)]


@pytest.mark.parametrize("recording", RECORDINGS, ids=str)
def test_the_rules_play_each_recording_as_they_did(recording):
    recorded = recording.read()
    assert recording.replay(moves_in(recorded)) == recorded
