"""Splits SQL text into statements, for engines that take one at a time."""

import re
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


@cache
def _tokens(dialect: Dialect) -> re.Pattern[str]:
    def quoted(mark: str, escapes: bool) -> str:
        inside = rf"[^{mark}\\]++|\\.?" if escapes else f"[^{mark}]++"
        return rf"{mark}(?:{inside}|{mark}{mark})*+{mark}?"

    marks = "'\"`" if dialect.backticks else "'\""
    opaque = [r"[Ee]" + quoted("'", True), *(quoted(mark, dialect.backslash_escapes) for mark in marks)]
    if dialect.dollar_quotes:
        opaque.append(r"(?P<tag>\$(?:[^\W\d]\w*)?\$).*?(?:(?P=tag)|\Z)")
    comment = "(?:--|#)" if dialect.hash_comments else "--"
    return re.compile(rf"(?P<comment>{comment}[^\r\n]*)|/\*|{'|'.join(opaque)}|\w[\w$]*|\S", re.DOTALL)


def _comment_end(text: str, start: int, nested: bool) -> int | None:
    depth = 1
    for mark in re.compile(r"/\*|\*/" if nested else r"\*/").finditer(text, start):
        depth += 1 if mark[0] == "/*" else -1
        if not depth:
            return mark.end()
    return None


def split_statements(text: str, dialect: Dialect) -> list[str]:
    """Leaves out empty statements. What is malformed stays whole, for the engine to report."""
    if ";" not in text and text.lstrip()[:1].isalpha():
        return [text]
    tokens = _tokens(dialect)
    statements = []
    start = position = parentheses = blocks = 0
    previous = ""  # the statement's last token
    while token := tokens.search(text, position):
        position = token.end()
        word = token[0].upper()
        if token["comment"]:
            continue
        if word == "/*":
            end = _comment_end(text, position, dialect.nested_comments)
            position = end or len(text)
            if end:
                continue
        elif word in ("(", ")"):
            parentheses += 1 if word == "(" else -1
        elif (previous, word) == ("BEGIN", "ATOMIC") or (blocks and word == "CASE" and previous != "END"):
            blocks += 1
        elif blocks and word == "END":
            blocks -= 1
        elif word == ";" and parentheses <= 0 and not blocks:
            if previous:
                statements.append(text[start : token.start()])
            start, previous, parentheses = position, "", 0
            continue
        previous = word
    return [*statements, text[start:]] if previous else statements
