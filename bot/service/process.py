"""A child process that runs several jobs at once, each in a thread of its own.

A process of the standard pool runs one job at a time, and imports the whole `polemos` command
again. This one imports only what its jobs need, and so takes less than half the memory.
"""

import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import suppress
from functools import partial
from itertools import count
from subprocess import PIPE, Popen
from threading import Lock, Thread
from typing import IO, Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class ChildProcess(Executor):
    """If it is killed, its jobs raise `BrokenExecutor`, and the next job starts another."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._child: Popen[bytes] | None = None
        self._running: dict[int, Future[Any]] = {}
        self._numbers = count()
        self._closed = False

    def submit(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        packed = pickle.dumps(partial(job, *args, **kwargs))
        future: Future[T] = Future()
        future.set_running_or_notify_cancel()
        with self._lock:
            if self._closed:
                raise RuntimeError("The child process has been shut down.")
            self._child = self._child or self._start()
            number = next(self._numbers)
            self._running[number] = future
            assert self._child.stdin is not None
            with suppress(OSError):  # It has died, which `_collect` is about to find.
                _send(self._child.stdin, (number, packed))
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Kill it at once. Its jobs change nothing, so none needs to finish."""
        with self._lock:
            self._closed, child = True, self._child
        if child:
            child.kill()
            child.wait()

    def _start(self) -> Popen[bytes]:
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        command = [sys.executable, "-P", "-m", __name__]
        child = Popen(command, stdin=PIPE, stdout=PIPE, env=environment)
        Thread(target=self._collect, args=[child], daemon=True).start()
        return child

    def _collect(self, child: Popen[bytes]) -> None:
        """Give each job its outcome, until the child ends."""
        assert child.stdout is not None
        with suppress(OSError, EOFError, pickle.UnpicklingError), child:
            while True:
                number, packed, frames = pickle.load(child.stdout)
                _settle(self._running.pop(number), packed, frames)
        with self._lock:
            lost, self._running, self._child = self._running, {}, None
        for future in lost.values():
            future.set_exception(BrokenExecutor())


def _send(pipe: IO[bytes], message: object) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def _settle(future: Future[Any], packed: bytes, frames: str | None) -> None:
    """If there are `frames`, the outcome is the error that was raised in them."""
    try:
        outcome = pickle.loads(packed)
    except Exception as error:
        future.set_exception(error)
        return
    if frames is None:
        future.set_result(outcome)
    else:
        outcome.__cause__ = RuntimeError(frames)
        future.set_exception(outcome)


def _outcome_of(packed_job: bytes) -> tuple[bytes, str | None]:
    try:
        return pickle.dumps(pickle.loads(packed_job)()), None
    except Exception as error:
        frames = "".join(traceback.format_tb(error.__traceback__))
        try:
            return pickle.dumps(error), frames
        except Exception as failure:
            return pickle.dumps(failure), frames


def _serve() -> None:
    """Be the child, until the bot closes the pipe or is killed. Ctrl-C is left to the bot."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    answering = Lock()

    def run(number: int, packed_job: bytes) -> None:
        outcome = _outcome_of(packed_job)
        with answering, suppress(OSError):
            _send(answers, (number, *outcome))

    try:
        while True:
            Thread(target=run, args=pickle.load(sys.stdin.buffer)).start()
    finally:
        os._exit(0)


if __name__ == "__main__":
    _serve()
