"""Gives a column of text its type. A type is chosen only if every value fits it, and what is ambiguous is refused."""

import copy
import re
from functools import cached_property

from .disk import TYPES, Disk, Refusal, literal
from .options import Options
from .source import Column, Holds, Source

MISSING = ("", "NULL", "null", "NA", "N/A", "n/a", "#N/A", "None", "\\N", "-")
SPACES = " \u00a0\u202f"
EXACT_DIGITS = 15  # what a double holds, which is how some engines store decimals
_CURRENCIES = "$€£¥₹₽"
_WIDE = "".join(chr(0xFF10 + digit) for digit in range(10))  # digits as East Asian keyboards type them
LOOKS_TYPED = rf"[-+−({_CURRENCIES}]*[0-9{_WIDE}][0-9{_WIDE}.,:/'{SPACES}TZ+-]*[%){_CURRENCIES}]*"
_SPECIAL = "(?i:nan|[-+]?inf(inity)?)"
_ISO_DATE = r"\d{4}-\d\d-\d\d"
_ISO_TIME = r"[T ]\d\d:\d\d(:\d\d(\.\d{1,6}0*)?)?"
_ZONE = r"(Z| ?UTC| ?[-+]\d\d(:?\d\d)?)"
_CLOCKS = [" %H:%M", " %H:%M:%S", " %H:%M:%S.%f", " %I:%M %p", " %I:%M:%S %p"]
_CALENDARS = ["%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%d.%m.%Y", "%d/%m/%Y", "%m/%d/%Y", "%d-%m-%Y", "%m-%d-%Y"]
_CALENDARS += [f.replace("M", m) for f in ("%d M %Y", "%d-M-%Y", "M %d, %Y", "M %d %Y") for m in ("%b", "%B")]


def number_pattern(mark: str) -> str:
    """Leading zeros and plus signs belong to codes and phone numbers, so they do not match."""
    point, group = (r"\.", f"[,'{SPACES}]") if mark == "." else (",", f"[.{SPACES}]")
    whole = rf"(0|[1-9]\d*|[1-9]\d{{0,2}}({group}\d{{3}})+)"
    return rf"[-−]?({whole}({point}\d+)?|{point}\d+|(\d|\d+{point}\d+)[eE][-+]?\d+)|{_SPECIAL}"


class Values:
    """The cells of one column, as text."""

    def __init__(self, disk: Disk, source: Source, column: Column, options: Options) -> None:
        self._disk = disk
        self._source = source
        self._relation = source.relation
        self._options = options
        self.column = column
        self.text = f"({column.value})::VARCHAR"
        trimmed = f"trim({self.text}, {literal(SPACES + chr(9))})"
        self._value = f"(CASE WHEN {trimmed} NOT IN ({', '.join(map(literal, MISSING))}) THEN {trimmed} END)"

    def _first(self, condition: str, value: str | None = None) -> str | None:
        value = value or self._value
        query = f"SELECT {value} FROM {self._relation} WHERE {value} IS NOT NULL AND {condition} LIMIT 1"
        return next((str(row[0]) for row in self._disk.db.execute(query).fetchall()), None)

    def _misfit(self, condition: str) -> str | None:
        return self._first(f"NOT coalesce({condition}, false)")

    def _all(self, condition: str) -> bool:
        return self._misfit(condition) is None

    def _matches(self, pattern: str) -> str:
        return f"regexp_full_match({self._value}, {literal(pattern)})"

    @cached_property
    def _example(self) -> str | None:
        return self._first("true")

    def _all_match(self, pattern: str, condition: str = "true") -> bool:
        """One value rules out most patterns, and asking costs no query."""
        if self._example is None:
            return True
        return bool(re.fullmatch(pattern, self._example, re.ASCII)) and self._all(
            f"{self._matches(pattern)} AND {condition}"
        )

    def _refusal(self, cause: str, remedy: str) -> Refusal:
        return Refusal(f"The column {self.column.name} {cause}", f"{remedy}, or --type '{self.column.name}=text'.")

    @cached_property
    def marks(self) -> set[str]:
        """The decimal marks with which every value is a number."""
        if self.column.holds not in (Holds.ANYTHING, Holds.NUMBERS):
            return set()
        return {mark for mark in ".," if self._all_match(number_pattern(mark))}

    def _digits(self, mark: str) -> str:
        groups = literal(("," if mark == "." else ".") + "'" + SPACES)
        return f"translate(translate({self._value}, {groups}, ''), ',−', '.-')"

    def _choose_mark(self, file_mark: str | None) -> str | None:
        delimiter = self._source.delimiter
        if self.column.holds is not Holds.ANYTHING:
            return "."
        if self._options.decimal:
            return self._options.decimal if self._options.decimal in self.marks else None
        if self.marks == {"."} or (example := self._first(self._matches(".*[.,].*"))) is None:
            return "."
        if self.marks == {","} and delimiter != ",":
            return ","
        if len(self.marks) == 2 and file_mark:
            return file_mark
        if "," not in example and delimiter != ";" and len(self.marks) == 2:
            return "."
        raise self._refusal(f"has {example!r}, which can be read in two ways.", "Add --decimal . or --decimal ,")

    def _as_number(self, mark: str) -> str | None:
        digits = self._digits(mark)
        unsigned = f"ltrim({digits}, '-')"
        whole, scale, inexact = self._disk.row(
            f"SELECT max(length(split_part(n, '.', 1))), max(length(split_part(n, '.', 2))),"
            f" bool_or(regexp_matches(n, '[a-zA-Z]')) FROM (SELECT {unsigned} AS n FROM {self._relation})"
        )
        if not inexact and not scale:
            return f"{digits}::BIGINT" if whole < 19 or self._all(f"TRY_CAST({digits} AS BIGINT) NOT NULL") else None
        if not inexact and whole + scale <= EXACT_DIGITS:
            return f"{digits}::DECIMAL(18, {scale})"

        def significant(number: str) -> str:
            return f"trim(regexp_replace({number}, '[eE].*|[-.]', '', 'g'), '0')"

        double = f"TRY_CAST({digits} AS DOUBLE)"
        computed = self._matches(rf"{_SPECIAL}|.*[eE].*") + f" AND (isfinite({double}) OR {self._matches(_SPECIAL)})"
        if self._all(f"({computed}) OR {significant(double + '::VARCHAR')} = {significant(digits)}"):
            return f"{digits}::DOUBLE"
        return f"{digits}::DECIMAL(38, {scale})" if not inexact and whole + scale <= 38 else None

    def _parsed(self, formats: list[str]) -> str:
        return f"try_strptime({self._value}, [{', '.join(map(literal, formats))}])"

    def _as_moment(self) -> str | None:
        stated = self._options.date_format
        if stated and self._all(f"{self._parsed([stated])} = {self._parsed([stated])}::DATE"):
            return f"{self._parsed([stated])}::DATE"
        formats = [self._options.timestamp_format] if self._options.timestamp_format else []
        formats += [stated + clock for clock in ("", *_CLOCKS)] if stated else []
        if formats and self._all(f"{self._parsed(formats)} NOT NULL"):
            return self._parsed(formats)
        return self._as_iso_moment() or self._as_local_moment()

    def _as_iso_moment(self) -> str | None:
        # DuckDB takes an offset only after the seconds.
        text = rf"regexp_replace({self._value}, '^(.{{16}}) ?([-+Z])', '\1:00\2')"
        text = rf"regexp_replace({text}, ' ([-+])', '\1')"
        for kind, time in (("DATE", ""), ("TIMESTAMP", f"({_ISO_TIME})?"), ("TIMESTAMPTZ", _ISO_TIME + _ZONE)):
            if self._all_match(_ISO_DATE + time, f"year(TRY_CAST({text} AS {kind})) BETWEEN 1 AND 9999"):
                return f"{text}::{kind}"
        return None

    def _as_local_moment(self) -> str | None:
        if self._all_match(r"(\d\d?/\d\d?/|\d\d\.\d\d\.|\d\d?-(\d\d|[A-Za-z]{3})-)\d\d( \d.*)?"):
            cause = f"has {self._example!r}, a date with no century."
            raise self._refusal(cause, "Add --date-format, such as %d/%m/%y or %m/%d/%y")
        if not self._all_match(r"(.*\D)?[1-9]\d{3}(\D.*)?", "NOT " + self._matches(r".*\.\d{7}.*")):
            return None
        readings = {calendar: self._parsed([calendar + clock for clock in ("", *_CLOCKS)]) for calendar in _CALENDARS}
        example = self._example or ""
        named = bool(re.search("[A-Za-z]{3}", example))
        signs = {calendar: set(re.sub("%.| ", "", calendar)) for calendar in _CALENDARS}
        likely = [each for each in _CALENDARS if signs[each] <= set(example) and ("%b" in each.lower()) == named]
        fitting = [calendar for calendar in likely if self._all(f"{readings[calendar]} NOT NULL")]
        if not fitting:
            return None
        moment = readings[fitting[0]]
        if len(fitting) > 1 and (doubt := self._misfit(f"{moment} = {readings[fitting[-1]]}")):
            cause = f"has {doubt!r}, in which the day or the month may come first."
            raise self._refusal(cause, f"Add --date-format {fitting[0]} or --date-format {fitting[-1]}")
        return f"{moment}::DATE" if self._all(f"NOT contains({self._value}, ':')") else moment

    def inferred(self, file_mark: str | None) -> str | None:
        """The expression that gives the column a type other than text. `file_mark` is what other columns settle."""
        if self.column.holds is Holds.ITS_TYPE or self._example is None:
            return None
        if self.column.holds is not Holds.STRINGS and self._all_match("(?i)true|false"):
            return f"{self._value}::BOOLEAN"
        if self.column.holds is Holds.ANYTHING and self._all_match("t|f", f"{self.text} = {self._value}"):
            # One letter alone may as well be a code.
            both = self._first(f"{self._value} = 't'") and self._first(f"{self._value} = 'f'")
            return f"{self._value}::BOOLEAN" if both or self._source.from_postgres else None
        if self._first(self._matches(r".*\d.*")) is None:
            return None
        if self.marks and not (self._options.date_format and self._as_moment()):
            mark = self._choose_mark(file_mark)
            return self._as_number(mark) if mark else None
        return self._as_moment()

    def fine_moment(self) -> str | None:
        """For a column of text, the type that it would have if a dataset's times kept nanoseconds."""
        if self.column.holds is Holds.ITS_TYPE or self._first(self._matches(r".*:\d\d\.\d{7}.*")) is None:
            return None
        time = _ISO_DATE + r"[T ]\d\d:\d\d:\d\d(\.\d{1,9})?"
        for kind, pattern in (("timestamp", time), ("timestamptz", time + _ZONE)):
            if self._first(f"NOT regexp_full_match({self.text}, {literal(pattern)})", self.text) is None:
                return kind
        return None

    def missing_marker(self) -> str | None:
        """A word such as NA that a type other than text takes for NULL."""
        return self._first(f"{self._value} IS NULL", f"nullif(trim({self.text}), '')")

    def all_start_with_space(self) -> bool:
        in_cells = self.column.holds is Holds.ANYTHING and self._example is not None
        return in_cells and self._all(f"starts_with({self.text}, ' ')")

    def why_text(self) -> str | None:
        """For a column of text in which most values look like numbers or dates, one that stands in the way."""
        if self.column.holds not in (Holds.ANYTHING, Holds.NUMBERS):
            return None
        alike = self._matches(LOOKS_TYPED)
        if not self._disk.row(f"SELECT avg({alike}::INTEGER) >= 0.5 FROM {self._relation}")[0]:
            return None
        plain = self._matches(r"-?(0|[1-9]\d{0,17})(\.\d+)?") + f" OR TRY_CAST({self._value} AS DATE) NOT NULL"
        return self._misfit(alike) or self._misfit(plain) or self._example

    def _undressed(self) -> "Values":
        """The values without an accountant's dress: $5, (5), 5-. Signs of more than one currency stay."""
        signs = f"nullif(regexp_extract({self._value}, '[{_CURRENCIES}]'), '')"
        value = f"translate({self._value}, '{_WIDE}', '0123456789')"
        if self._disk.row(f"SELECT count(DISTINCT {signs}) FROM {self._relation}")[0] == 1:
            value = f"regexp_replace({value}, '^([-−(]?)[{_CURRENCIES}][{SPACES}]?|[{SPACES}]?[{_CURRENCIES}]$', '\\1')"
        bare = copy.copy(self)
        bare._value = rf"regexp_replace({value}, '^\((.+)\)$|^(.+)-$', '-\1\2')"
        return bare

    def type_if_undressed(self) -> str | None:
        """For a column of text, the --type that would read it as the amounts that it holds."""
        bare, mark = self._undressed(), self._options.decimal or "."
        if not bare._all(bare._matches(number_pattern(mark))) or self._all(f"{bare._value} = {self._value}"):
            return None
        scale = self._disk.row(f"SELECT max(length(split_part({bare._digits(mark)}, '.', 2))) FROM {self._relation}")[0]
        return f"decimal(18,{scale})"

    def converted(self, kind: str) -> str:
        """The expression that gives the column the type that the user chose, if no value is changed by it."""
        if kind == "text":
            return self.text
        target = next((name for name, own in TYPES.items() if own == kind), kind)
        mark = self._options.decimal or "." if self.column.holds is Holds.ANYTHING else "."
        source, exact = self._value, "true"
        if kind == "bytes":
            source = f"TRY(unhex({self._value}))"
            exact = self._matches("([0-9a-fA-F]{2})*")
        elif kind == "date" or kind.startswith("timestamp"):
            source = self._as_moment() or self._value
            exact = f"TRY_CAST({source} AS {target})::TIMESTAMPTZ = TRY_CAST({source} AS TIMESTAMPTZ)"
            exact += f" AND {'true' if source != self._value else self._matches(f'{_ISO_DATE}({_ISO_TIME}{_ZONE}?)?')}"
        elif kind != "bool":
            bare = self._undressed()
            source = bare._digits(mark)
            exact = bare._matches(rf"{number_pattern(mark)}|[-+]?\d+([{mark}]\d*)?")
            if kind.startswith("float"):
                exact += f" AND (isfinite(TRY_CAST({source} AS {target})) OR {self._matches(_SPECIAL)})"
            else:
                places = kind.rstrip(")").partition(",")[2] or "0"
                exact += rf" AND regexp_full_match({source}, '[-+]?\d*(\.\d{{0,{places}}}0*)?')"
        if (example := self._misfit(f"TRY_CAST({source} AS {target}) NOT NULL AND {exact}")) is not None:
            raise Refusal(
                f"The column {self.column.name} has {example[:60]!r}, which does not fit {kind}.",
                "Correct the value, choose another --type, or add --decimal, --date-format or --null.",
            )
        return f"({source})::{target}"
