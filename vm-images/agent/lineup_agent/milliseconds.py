"""For engines whose timestamps count milliseconds."""

from collections.abc import Callable
from datetime import datetime

# For `columns.with_text_for`.
WHOLE_MILLISECONDS: dict[str, Callable[[str], bool]] = dict.fromkeys(
    ("timestamp", "timestamptz"), lambda cell: datetime.fromisoformat(cell).microsecond % 1000 == 0
)
