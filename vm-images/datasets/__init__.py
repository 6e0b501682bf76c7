"""Makes dataset disks on the host: generated ones, and ones from users' files."""

import sys
from pathlib import Path

# The checksum's definition is shared with the agent.
sys.path.append(str(Path(__file__).parent.parent / "agent"))
