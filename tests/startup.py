"""What a starting bot imports."""

import subprocess
import sys
from pathlib import Path

# The command imports its parts only once it runs, so they are named here.
_SCRIPT = """
import sys
import adapters.cli.main, adapters.cli.monitoring, adapters.cli.serving
import adapters.discord.connection, adapters.telegram.connection, adapters.telegram.webhook
print(*sys.modules)
"""


def modules_at_start():
    root = Path(__file__).parents[1]
    return subprocess.check_output([sys.executable, "-c", _SCRIPT], cwd=root, text=True).split()
