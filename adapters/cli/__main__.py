"""`python -m adapters.cli` is the `cluepeg` command."""

from adapters.cli.main import app

app()
