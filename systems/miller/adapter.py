"""Miller. A query is one or more command lines, which are split into words as a shell would, but reach no shell."""

import json
import re
import shlex
from decimal import Decimal
from pathlib import Path
from typing import Any

from lineup_agent.adapter import EngineError, Result, Stopwatch
from lineup_agent.jsontools import JsonToolAdapter, parse_json
from lineup_agent.process import run

TOKEN = re.compile(
    r"""(?P<end>[;\n])|\\\r?\n|\#[^\n]*|(?P<word>(?:'[^']*'|"(?:\\.|[^"\\])*"|\\[^\r\n]|[^\s'"\\;])+)|(?P<open>['"])""",
    re.DOTALL,
)
BARE_VALUE = re.compile(r'"(?:\\.|[^"\\])*"|(?P<bare>[^\s,:\[\]{}"]+)')


def commands(text: str) -> list[list[str]]:
    found: list[list[str]] = [[]]
    for token in TOKEN.finditer(text):
        if token["open"]:
            raise EngineError(f"A quotation mark is not closed: {text[token.start() :].splitlines()[0]}")
        if token["end"]:
            found.append([])
        elif token["word"]:
            found[-1] += shlex.split(token["word"])
    return list(filter(None, found))


def as_json(token: re.Match[str]) -> str:
    """Miller prints 0xff, .5, +Inf and (error) without quotes."""
    bare = token["bare"]
    if not bare or re.fullmatch(r"true|false|null|-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?", bare):
        return token[0]
    if bare.startswith("("):
        return json.dumps(bare)
    if re.fullmatch(r"[-+]?\d+", bare):
        return str(int(bare))
    return str(int(bare, 0)) if re.match(r"[-+]?0[xXoObB]", bare) else json.dumps(float(bare))


class Engine(JsonToolAdapter):
    extension = "jsonl"
    type_names = {bool: "boolean", int: "int", float: "float", Decimal: "float", str: "string"}
    type_names |= {list: "array", dict: "map"}

    def start(self) -> str:
        return run("mlr", "--version").split()[-1]

    def copy_command(self, path: Path) -> list[str | Path]:
        return ["mlr", "--jsonl", "cat", path]

    def parse(self, text: str) -> Any:
        try:
            return parse_json(text)
        except ValueError:
            return parse_json(BARE_VALUE.sub(as_json, text))

    def query(self, text: str, limit: int) -> Result:
        watch, result = Stopwatch(), Result([], [], 0)
        for program, *arguments in commands(text):
            if program != "mlr":
                raise EngineError(f'A command starts with mlr, and not with "{program}". End a line with \\ to go on.')
            result = self.answer(["mlr", "--jsonl", *arguments], limit, watch)
        return result
