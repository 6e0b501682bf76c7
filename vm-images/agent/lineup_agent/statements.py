"""Splits SQL text into statements, for engines that take one at a time."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache


@dataclass(frozen=True)
class Dialect:
    """Where a semicolon does not end a statement. '...', "...", -- and /* */ are common to all."""

    backslash_escapes: bool = False  # in every quoted text, and not only in E'...'
    backticks: bool = False
    dollar_quotes: bool = False
    hash_comments: bool = False
    nested_comments: bool = False
    spaced_dashes: bool = False  # -- starts a comment only before white space


@cache
def _tokens(dialect: Dialect) -> re.Pattern[str]:
    def quoted(mark: str, escapes: bool) -> str:
        inside = rf"[^{mark}\\]++|\\.?" if escapes else f"[^{mark}]++"
        return rf"{mark}(?:{inside}|{mark}{mark})*+{mark}?"

    marks = "'\"`" if dialect.backticks else "'\""
    opaque = [r"[Ee]" + quoted("'", True), *(quoted(mark, dialect.backslash_escapes) for mark in marks)]
    if dialect.dollar_quotes:
        opaque.append(r"(?P<tag>\$(?:[^\W\d]\w*)?\$).*?(?:(?P=tag)|\Z)")
    comment = (r"--(?!\S)" if dialect.spaced_dashes else "--") + ("|#" if dialect.hash_comments else "")
    return re.compile(rf"(?P<comment>(?:{comment})[^\r\n]*)|/\*|{'|'.join(opaque)}|\w[\w$]*|\S", re.DOTALL)


def _comment_end(text: str, start: int, nested: bool) -> int | None:
    depth = 1
    for mark in re.compile(r"/\*|\*/" if nested else r"\*/").finditer(text, start):
        depth += 1 if mark[0] == "/*" else -1
        if not depth:
            return mark.end()
    return None


def _words(text: str, dialect: Dialect) -> Iterator[tuple[str, int]]:
    """Each token outside comments, in capitals, with the offset of its end."""
    tokens = _tokens(dialect)
    position = 0
    while token := tokens.search(text, position):
        position = token.end()
        if token[0] == "/*":
            end = _comment_end(text, position, dialect.nested_comments)
            # MySQL runs what is in /*! */, and an unfinished comment is an error to report.
            significant = not end or text.startswith(("!", "M!"), position)
            position = end or len(text)
            if significant:
                yield token[0], position
        elif not token["comment"]:
            yield token[0].upper(), position


class _Statement:
    """Follows the parentheses and the BEGIN ... END blocks, which can hold semicolons."""

    def __init__(self) -> None:
        self.first = self._previous = ""
        self._parentheses = self._blocks = 0
        self._routine = False

    @property
    def nested(self) -> bool:
        return self._parentheses > 0 or self._blocks > 0

    def add(self, word: str) -> None:
        self.first = self.first or word
        if word in ("(", ")"):
            self._parentheses += 1 if word == "(" else -1
        elif self._parentheses or self._previous == ".":
            pass
        elif self.first == "CREATE" and word in ("EVENT", "FUNCTION", "PROCEDURE", "TRIGGER"):
            self._routine = True
        elif (self._previous, word) == ("BEGIN", "NOT") and not self._routine:
            self._routine, self._blocks = True, 1
        elif self._routine and self._previous == "END" and word != "END":
            # That END closed a construct whose start was not counted.
            self._blocks += word in ("FOR", "IF", "LOOP", "REPEAT", "WHILE")
        elif self._routine:
            self._blocks += (word in ("BEGIN", "CASE")) - (word == "END")
        self._previous = word


def split_statements(text: str, dialect: Dialect) -> list[str]:
    """Leaves out empty statements. What is malformed stays whole, for the engine to report."""
    if ";" not in text and text.lstrip()[:1].isalpha():
        return [text]
    statements = []
    start, statement = 0, _Statement()
    for word, end in _words(text, dialect):
        if word != ";" or statement.nested:
            statement.add(word)
            continue
        if statement.first:
            statements.append(text[start : end - 1])
        start, statement = end, _Statement()
    return [*statements, text[start:]] if statement.first else statements


def first_word(statement: str, dialect: Dialect) -> str:
    """In capitals, after any comments."""
    return next(_words(statement, dialect), ("", 0))[0]
