"""`onecard referee` as a child process: a line of JSON in, and one out."""

import json
import shutil
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

CHECKOUT_COMMAND = Path(__file__).resolve().parents[2] / "dist" / "cli.js"


class RefereeError(RuntimeError):
    """The referee can't be run, or has refused a request. The message names the cause."""


def find_command() -> list[str]:
    """The build beside this package, or else the `onecard` on the path."""
    node, installed = shutil.which("node"), shutil.which("onecard")
    if node and CHECKOUT_COMMAND.exists():
        return [node, str(CHECKOUT_COMMAND)]
    if installed:
        return [installed]
    raise RefereeError(
        "The onecard command was not found. Install Node and run `npm install` in the checkout, "
        'or give the environment command=["node", "path/to/dist/cli.js"].'
    )


def run(command: Sequence[str], *arguments: str) -> str:
    """What another of the command's subcommands prints."""
    done = subprocess.run([*command, *arguments], capture_output=True, encoding="utf-8")
    if done.returncode != 0:
        raise RefereeError(done.stderr.strip())
    return done.stdout


class Referee:
    def __init__(self, command: Sequence[str]) -> None:
        self._process = subprocess.Popen([*command, "referee"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def ask(self, request: dict[str, Any]) -> dict[str, Any]:
        requests, answers = self._process.stdin, self._process.stdout
        assert requests is not None and answers is not None
        if requests.closed:
            raise RefereeError("The environment is closed.")
        with suppress(BrokenPipeError):
            requests.write(json.dumps(request).encode() + b"\n")
            requests.flush()
        line = answers.readline()
        if not line:
            raise RefereeError(f"The referee has stopped, with exit code {self._process.wait()}.")
        answer: dict[str, Any] = json.loads(line)
        if "error" in answer:
            raise RefereeError(answer["error"])
        return answer

    def close(self) -> None:
        if self._process.stdin is not None and not self._process.stdin.closed:
            self._process.communicate()
