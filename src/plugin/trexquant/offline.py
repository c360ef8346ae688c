"""Keeps a solver off the network, and from starting programs that could reach it."""

from __future__ import annotations

import datetime
import dis
import functools
import importlib.util
import multiprocessing
import os
import socket
import sys
import time
import traceback
import urllib.request
from types import FrameType
from typing import Any, Callable, NoReturn

from placeholders import Dummy, FallbackImporter, StopRunning

PLAYING = ("start_game", "my_status")
LOOK_UPS = {"socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr", "socket.getnameinfo"}
SENDS = {"socket.connect", "socket.sendto", "socket.sendmsg"}
STARTS = {"subprocess.Popen", "os.system", "os.exec", "os.spawn", "os.posix_spawn", "_winapi.CreateProcess"}
VERBS = ("request", "get", "post", "put", "head", "delete", "patch")
# Far more than a constructor needs to time its servers.
MOST_ATTEMPTS = 200


class ServerContacted(StopRunning):
    """The solver went to play against the server."""

    def __init__(self, player: object = None) -> None:
        self.player = player


def callers() -> dict[str, FrameType]:
    return {frame.f_code.co_name: frame for frame, _ in traceback.walk_stack(sys._getframe())}


class EmptyResponse:
    """Lets a request be timed. It has no body, since an empty one could pass for data."""

    status = status_code = 200
    ok = True
    elapsed = datetime.timedelta()

    def __init__(self, refuse: Callable[[], NoReturn]) -> None:
        self.refuse = refuse

    def __getattr__(self, name: str) -> NoReturn:
        self.refuse()

    def read(self, *_: Any) -> bytes:
        return b"" if is_discarded(sys._getframe(1)) else self.refuse()

    def __iter__(self) -> NoReturn:
        self.refuse()

    def __enter__(self) -> EmptyResponse:
        return self

    def close(self, *_: Any) -> None:
        pass

    __exit__ = raise_for_status = close


def is_discarded(caller: FrameType) -> bool:
    """Whether the call that this frame is making is a statement of its own, as in `urlopen(url).read()`."""
    following = (step for step in dis.get_instructions(caller.f_code) if step.offset > caller.f_lasti)
    return next(following).opname == "POP_TOP"


class Network:
    def __init__(self, note: Callable[[str], None]) -> None:
        self.note = note
        self.attempts = 0

    def cut(self) -> None:
        sys.addaudithook(self.watch)
        # A forked worker keeps these guards. A spawned one would run the script again without them.
        os.environ["JOBLIB_MULTIPROCESSING"] = "0"
        if os.name == "posix":
            multiprocessing.set_start_method("fork")
            vars(importlib.import_module("_posixsubprocess"))["fork_exec"] = self.refuse_program
        # Solvers sleep only to spare the server.
        time.sleep = functools.partial(lambda seconds: None)
        urllib.request.urlopen = self.send
        if importlib.util.find_spec("requests"):
            importlib.import_module("requests").Session.request = self.send
        verbs = dict.fromkeys(VERBS, self.send)
        sys.meta_path.append(FallbackImporter({"requests", "urllib3"}, lambda name: Dummy(name, **verbs)))

    def halt_play(self) -> None:
        self.attempts += 1
        stack = callers()
        frames = [stack[name] for name in PLAYING if name in stack and "guess" not in stack]
        if frames or self.attempts > MOST_ATTEMPTS:
            raise ServerContacted(frames[0].f_locals.get("self") if frames else None)

    def send(self, *_: Any, **__: Any) -> Any:
        self.halt_play()
        return EmptyResponse(self.refuse)

    def refuse(self) -> NoReturn:
        self.halt_play()
        if "determine_hangman_url" not in callers():
            self.note("It tried to use the network, and plays without whatever it would have fetched.")
        raise ConnectionError("a solver is kept off the network")

    def watch(self, event: str, args: tuple[Any, ...]) -> None:
        # Python's own worker processes talk over Unix sockets.
        if event in LOOK_UPS or (event in SENDS and args[0].family != getattr(socket, "AF_UNIX", None)):
            self.refuse()
        if event in STARTS:
            self.refuse_program()

    def refuse_program(self, *_: Any) -> NoReturn:
        self.halt_play()
        raise PermissionError("a solver may not start other programs")
