"""Jobs for the worker. They are apart from the tests, so that it need not import the whole bot."""

import sys
import time

from games.core.refusal import Refused


def think_until(released):
    while not released.exists():
        time.sleep(0.005)


def refuse():
    raise Refused("No.")


def imported(_job):
    """The modules that the worker has once it has been sent this job."""
    return set(sys.modules)
