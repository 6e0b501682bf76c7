from . import ran

ran.begin()  # Importing a module runs code too.

from .agent import serve  # noqa: E402
from .machine import Machine  # noqa: E402

serve(Machine())
