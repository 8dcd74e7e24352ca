"""A test without its browser is skipped, unless REQUIRE_BROWSER=1."""

import os

import pytest


def need(path, program):
    if not path:
        reason = f"this test of the web board needs `{program}` on PATH"
        (pytest.fail if os.environ.get("REQUIRE_BROWSER") == "1" else pytest.skip)(reason)
    return path
