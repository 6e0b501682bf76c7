"""jq. It has no words for files, so the comments `#< TABLE` and `#> TABLE` stand for a shell's redirections."""

import json
import re
import shutil
from decimal import Decimal
from pathlib import Path

from lineup_agent.adapter import EngineError, Result, Stopwatch
from lineup_agent.jsontools import JsonToolAdapter
from lineup_agent.process import run

NAME = r'[ \t]*(\w+|"(?:[^"\\\n]|\\["\\])*")[ \t\r]*$'
SOURCE = re.compile("^#<" + NAME, re.MULTILINE)
TARGET = re.compile("^#>" + NAME, re.MULTILINE)
CODE = re.compile(r"^\s*[^#\s]", re.MULTILINE)


class Engine(JsonToolAdapter):
    extension = "jsonl"
    type_names = {bool: "boolean", str: "string", list: "array", dict: "object"}
    type_names |= dict.fromkeys((int, float, Decimal), "number")

    def start(self) -> str:
        return run("jq", "--version").strip().removeprefix("jq-")

    def copy_command(self, path: Path) -> list[str | Path]:
        return ["jq", "-c", ".", path]

    def query(self, text: str, limit: int) -> Result:
        watch, start = Stopwatch(), 0
        # Each program keeps its lines' numbers.
        for target in TARGET.finditer(text):
            self._store("\n" * text.count("\n", 0, start) + text[start : target.start()], target[1], watch)
            start = target.end()
        if start and not CODE.search(text, start):
            return Result([], [], watch.seconds)
        return self.answer(self._command("\n" * text.count("\n", 0, start) + text[start:]), limit, watch)

    def _file(self, name: str) -> Path:
        return self.path(json.loads(name, strict=False) if name.startswith('"') else name)

    def _command(self, program: str) -> list[str | Path]:
        command: list[str | Path] = ["jq", "--null-input", "--compact-output"]
        for name in set(re.findall(r"\$(\w+)", program)):
            if self.path(name).exists():
                command += ["--slurpfile", name, self.path(name)]
        sources = list(map(self._file, SOURCE.findall(program)))
        if missing := [path.stem for path in sources if not path.exists()]:
            raise EngineError(f"There is no table {missing[0]}.")
        return [*command, "--", program, *(sources or map(self.path, list(self.loaded())[:1]))]

    def _store(self, program: str, name: str, watch: Stopwatch) -> None:
        """The table changes only if the program succeeds. An array gives a row for each item, as in a result."""
        outputs, rows = self.folder / ".outputs", self.folder / ".rows"
        flatten: list[str | Path] = ["jq", "-c", 'if type == "array" then .[] end', outputs]
        try:
            for command, path in ((self._command(program), outputs), (flatten, rows)):
                with watch, path.open("wb") as file, self.running(command) as tool:
                    shutil.copyfileobj(tool.output, file)
            rows.replace(self._file(name))
        finally:
            outputs.unlink(missing_ok=True)
            rows.unlink(missing_ok=True)
