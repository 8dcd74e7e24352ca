"""A process's memory, as Linux reports it."""

import re
from pathlib import Path

NOW, PEAK = "VmRSS", "VmHWM"


def megabytes(pid: int, when: str = NOW) -> float:
    # Not getrusage, which counts the peak of the process that started this one.
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.search(rf"{when}:\s*(\d+)", status)[1]) * 1024 / 10**6
