"""Notes which of the agent's functions run until a dataset is loaded. Only a change to those can change the data."""

import os
import sys
from types import CodeType

_PACKAGE = os.path.dirname(__file__) + "/"
_functions: dict[str, set[str]] = {}
_whole = False  # whether nothing can have run unseen


def _lose_track() -> None:
    global _whole
    _whole = False


if sys.version_info >= (3, 12):
    _TOOL = 4  # Python reserves neither 3 nor 4.

    def _note(code: CodeType, _offset: int) -> object:
        if code.co_filename.startswith(_PACKAGE):
            _functions.setdefault(code.co_filename.removeprefix(_PACKAGE), set()).add(code.co_qualname)
        return sys.monitoring.DISABLE  # Later calls of that function cost nothing.

    def _watch(on: bool) -> bool:
        if sys.monitoring.get_tool(_TOOL) is None:
            sys.monitoring.use_tool_id(_TOOL, __name__)
            sys.monitoring.register_callback(_TOOL, sys.monitoring.events.PY_START, _note)
        sys.monitoring.set_events(_TOOL, sys.monitoring.events.PY_START if on else 0)
        return True

else:

    def _watch(on: bool) -> bool:
        return False


def begin() -> None:
    global _whole
    _whole = _watch(True)
    os.register_at_fork(before=_lose_track)
    _functions.update({name: {"*"} for name in ("__init__.py", "__main__.py", "ran.py")})  # already under way


def end() -> dict[str, list[str]] | None:
    """Qualified names by file, with * for all of a file. None if some of the work may have been another process's."""
    _watch(False)
    spawned = any(name.startswith("multiprocessing.popen_") for name in list(sys.modules))
    return {file: sorted(names) for file, names in _functions.items()} if _whole and not spawned else None
