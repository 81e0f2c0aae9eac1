"""One child's process, from the fork to its exit."""

import os
import signal
import socket
import sys
import traceback
from contextlib import suppress
from pathlib import Path

import msgspec

from mathgame_tui.lab.job import Job
from mathgame_tui.launch import CrashError, launch
from mathgame_tui.play.lobby import Start
from mathgame_tui.play.trouble import explain
from mathgame_tui.store.errors import StoreError
from mathgame_tui.store.folder import DataFolder
from mathgame_tui.words import trouble


def work(line: int, report: int) -> None:
    """Play on `line`, a pty or a socket. `report` brings the job, and takes back this process's id and status."""
    with socket.socket(fileno=report) as server, server.makefile("rb") as orders:
        server.sendall(b"%d\n" % os.getpid())
        job = msgspec.json.decode(orders.readline(), type=Job)
        _attach(line)
        os.environ.update(job.environment)
        status, note = _play(job)
        server.sendall(msgspec.json.encode((status, note)) + b"\n")


def _attach(line: int) -> None:
    if os.isatty(line):
        os.login_tty(line)
    else:
        for descriptor in (0, 1, 2):
            os.dup2(line, descriptor)
    sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
    sys.stdout = sys.stderr = open(1, "w", buffering=1, encoding="utf-8", closefd=False)  # noqa: SIM115
    for number in (signal.SIGHUP, signal.SIGTERM, signal.SIGINT):
        signal.signal(number, signal.default_int_handler)
    for number in (signal.SIGQUIT, signal.SIGTSTP):  # in the plain game, a child can type these
        signal.signal(number, signal.SIG_IGN)


def _play(job: Job) -> tuple[int, str]:
    """The exit status, and a note for the server's log."""
    folder = DataFolder(Path(os.fsdecode(job.data_dir)))
    try:
        launch(folder, Start(class_hint=job.user), max_stored=job.max_stored)
    except StoreError as error:
        with suppress(OSError):
            print(explain(error, ""))
        return 1, str(error)
    except CrashError as error:
        with suppress(OSError):
            print(trouble.CRASHED)
        return error.status, "".join(traceback.format_exception(error.__cause__))
    except (KeyboardInterrupt, OSError):  # the child has gone
        pass
    return 0, ""
