"""Keeps a solver off the network, and from starting programs that could reach it."""

from __future__ import annotations

import datetime
import dis
import functools
import importlib.util
import json
import multiprocessing.process
import os
import re
import shlex
import socket
import sys
import time
import urllib.error
import urllib.request
from types import FrameType
from typing import Any, Callable, NoReturn

from .callers import frames
from .placeholders import Dummy, StandInImporter, StopRunning

PLAYING = ("start_game", "my_status")
SERVER_PATH = re.compile("new_game|guess_letter|my_status")
LOOK_UPS = {"socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr", "socket.getnameinfo"}
SENDS = {"socket.connect", "socket.sendto", "socket.sendmsg"}
# The events that start a program, and which of their arguments is the command.
STARTS = {
    "subprocess.Popen": 1,
    "os.system": 0,
    "os.exec": 1,
    "os.spawn": 2,
    "os.posix_spawn": 1,
    "_winapi.CreateProcess": 1,
}
VERBS = ("request", "get", "post", "put", "head", "delete", "patch")
# Far more than a constructor needs to time its servers.
MOST_ATTEMPTS = 200


class ServerContacted(StopRunning):
    """The solver went to play against the server."""

    def __init__(self, player: object = None) -> None:
        self.player = player


class Blocked(OSError):
    """The solver wanted a download or another program."""

    # It was only looking for the fastest server.
    is_harmless = False
    # The command line, if it wanted a program other than a worker of its own.
    command = ""

    def __str__(self) -> str:
        return str(self.args[0])


def not_permitted(reason: str, command: str = "") -> Exception:
    error: Exception = type("PermissionError", (Blocked, PermissionError), {"command": command})(reason)
    return error


def command_line(words: Any) -> str:
    """A command in any of the forms that `os` and `subprocess` take."""
    if isinstance(words, (str, bytes, os.PathLike)):
        return os.fsdecode(words)
    words = list(map(os.fsdecode, words))
    return str(words[2]) if words[:2] == ["/bin/sh", "-c"] else shlex.join(words)


def callers() -> dict[str, FrameType]:
    return {frame.f_code.co_name: frame for frame in frames()}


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


class JsonResponse(EmptyResponse):
    """Holds a reply to a solver that is playing a game."""

    def __init__(self, refuse: Callable[[], NoReturn], reply: dict[str, Any]) -> None:
        super().__init__(refuse)
        self.text = json.dumps(reply)
        self.content = self.text.encode()
        self.headers = {"content-type": "application/json"}

    def json(self) -> Any:
        return json.loads(self.text)

    def read(self, *_: Any) -> bytes:
        return self.content


def is_discarded(caller: FrameType) -> bool:
    """Whether the call that this frame is making is a statement of its own, as in `urlopen(url).read()`."""
    following = (step for step in dis.get_instructions(caller.f_code) if step.offset > caller.f_lasti)
    return next(following).opname == "POP_TOP"


def url_in(args: tuple[Any, ...], named: dict[str, Any]) -> str:
    texts = [getattr(value, "full_url", value) for value in (named.get("url"), *args)]
    return next((text for text in texts if isinstance(text, str) and "/" in text), "")


class Network:
    def __init__(self, note: Callable[[str], None]) -> None:
        self.note = note
        self.attempts = 0
        # While a game is being played, this answers in the place of the challenge's server.
        self.server: Callable[..., dict[str, Any]] | None = None
        # A solver may catch a failed download as any of these.
        self.error_types: tuple[type, ...] = (Blocked, urllib.error.URLError, ConnectionError)

    def block(self, can_fork: bool) -> None:
        sys.addaudithook(self.watch)
        # A forked worker keeps these guards. A spawned one would run the script again without them.
        os.environ["JOBLIB_MULTIPROCESSING"] = "0"
        if os.name == "posix":
            multiprocessing.set_start_method("fork")
            vars(importlib.import_module("_posixsubprocess"))["fork_exec"] = lambda *_: self.refuse_program()
        if not can_fork:
            setattr(multiprocessing.process.BaseProcess, "start", self.refuse_worker)  # noqa: B010
            # Libraries take it that a system which has this function is POSIX.
            if hasattr(os, "fork"):
                vars(os)["fork"] = self.refuse_worker
        # Solvers sleep only to spare the server.
        time.sleep = functools.partial(lambda seconds: None)
        urllib.request.urlopen = self.send
        if importlib.util.find_spec("requests"):
            requests = importlib.import_module("requests")
            requests.Session.request = self.send
            self.error_types += (requests.ConnectionError,)
        verbs = dict.fromkeys(VERBS, self.send)
        sys.meta_path.append(StandInImporter({"requests", "urllib3"}, lambda name: Dummy(name, **verbs)))

    def stop_if_playing(self, url: str = "") -> None:
        self.attempts += 1
        stack = callers()
        playing = [stack[name] for name in PLAYING if name in stack and "guess" not in stack]
        if playing or SERVER_PATH.search(url) or self.attempts > MOST_ATTEMPTS:
            raise ServerContacted(playing[0].f_locals.get("self") if playing else None)

    def send(self, *args: Any, **named: Any) -> Any:
        url = url_in(args, named)
        refuse = functools.partial(self.refuse, url)
        if self.server and SERVER_PATH.search(url):
            return JsonResponse(refuse, self.server(url, *args, **named))
        self.stop_if_playing(url)
        return EmptyResponse(refuse)

    def refuse(self, url: str = "") -> NoReturn:
        self.stop_if_playing()
        # A URL's query or user name may hold a key.
        source = re.sub(r"[?#].*|(?<=//)[^/]*@", "", url) or "the network"
        error = type("ConnectionError", self.error_types, {})(f"we blocked a download from {source}")
        error.is_harmless = "determine_hangman_url" in callers()
        if not error.is_harmless:
            self.note("It tried to use the network, and played without whatever it would have fetched.")
        raise error

    def watch(self, event: str, args: tuple[Any, ...]) -> None:
        if event in LOOK_UPS:
            self.refuse(args[0] if isinstance(args[0], str) else "")
        # Python's own worker processes talk over Unix sockets. On Windows, asyncio connects a pair of its own.
        if event in SENDS and args[0].family != getattr(socket, "AF_UNIX", None):
            if callers().keys().isdisjoint(("socketpair", "_fallback_socketpair")):
                self.refuse()
        if event in STARTS:
            self.refuse_program(args[STARTS[event]] or "")

    def refuse_program(self, command: Any = "") -> NoReturn:
        self.stop_if_playing()
        raise not_permitted("we kept it from starting another program", command_line(command))

    def refuse_worker(self, *_: Any) -> NoReturn:
        raise not_permitted(
            "worker processes need fork, which Windows lacks and which is unsafe on macOS. "
            "Do the work in one process, or run the solver on Linux"
        )
