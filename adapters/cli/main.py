"""The `cluepeg` command. Each command imports its own parts, so that all of them start quickly."""

import asyncio
import logging
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Any

import typer

from adapters.cli import coach
from adapters.cli.logs import Redacting, start_logging
from adapters.startup.invocation import command, with_command
from adapters.startup.settings import Settings, Unusable, given_settings, load_settings


class _App(typer.Typer):
    def __call__(self, *args: Any, **options: Any) -> Any:
        return super().__call__(*args, prog_name=command(), **options)


app = _App(
    help="Two relaxed daily code-breaking games for Discord, Telegram and the browser.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)

READING_TIME = 2
LOCAL_PLAYER = "local"
NO_TOKEN = """\
Cluepeg needs a DISCORD_TOKEN, a TELEGRAM_TOKEN or both.
In a terminal, `cluepeg setup` asks for them. By hand:
  Discord:  https://discord.com/developers/applications > New Application > Bot > Reset Token
  Telegram: send /newbot to https://t.me/BotFather
Put it in a file called .env, here or in {folder}, like this:
  TELEGRAM_TOKEN=123456:ABC...
  TIMEZONE=Europe/Berlin"""


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"Cluepeg {version('cluepeg')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


@app.command()
def run() -> None:
    """Serve each platform that has a token."""
    with _reporting() as settings:
        if settings.discord_token or settings.telegram_token:
            from adapters.server.serving import serve

            asyncio.run(serve(settings))
            return
        _advise(NO_TOKEN.format(folder=settings.data_dir))
        if not _on_a_terminal():
            raise typer.Exit(1)
        typer.echo("Meanwhile, here is the game. This advice will be here when you quit.", err=True)
        time.sleep(READING_TIME)
        asyncio.run(_play(settings))


@app.command()
def setup() -> None:
    """Ask for the tokens and the time zone, check them, and save them."""
    try:
        if not _on_a_terminal():
            raise Unusable(NO_TOKEN.format(folder=given_settings()["data_dir"]))
        from adapters.cli.setup import set_up

        set_up()
    except Unusable as problem:
        _advise(problem)
        raise typer.Exit(1) from None


@app.command()
def play() -> None:
    """Play in this terminal, with no token."""
    with _reporting() as settings:
        if not _on_a_terminal():
            raise Unusable("`cluepeg play` needs a terminal.")
        asyncio.run(_play(settings))


@app.command()
def web(
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="Where to listen.")] = None,
    browser: Annotated[bool, typer.Option(help="Open the browser.")] = True,
) -> None:
    """Play in this machine's browser, with no token."""
    from adapters.cli.local_web import serve_locally

    with _reporting() as settings:
        asyncio.run(serve_locally(settings, LOCAL_PLAYER, port, browser))


@app.command()
def doctor() -> None:
    """Check the settings, the database and each token, and say how to mend what is wrong."""
    with _reporting() as settings:
        if not asyncio.run(_examine(settings)):
            raise typer.Exit(1)


@app.command()
def stats(
    as_json: Annotated[bool, typer.Option("--json", help="Write it for programs.")] = False,
) -> None:
    """Show how much the bot is played, in totals, also while it runs."""
    from adapters.cli.stats import report

    with _reporting() as settings:
        typer.echo(asyncio.run(report(settings, as_json)))


@app.command()
def backup(file: str) -> None:
    """Write a consistent copy of the database to FILE, also while the bot runs."""
    from adapters.cli import maintenance

    with _reporting() as settings:
        typer.echo(asyncio.run(maintenance.backup(settings, file)))


@app.command()
def restore(file: Path) -> None:
    """Replace the database with the backup in FILE, and keep what it replaces."""
    from adapters.cli import restoring

    with _reporting() as settings:
        typer.echo(with_command(asyncio.run(restoring.restore(settings, file))))


@app.command()
def copy_db(url: str) -> None:
    """Copy everything from SQLite to the empty PostgreSQL database at URL."""
    from adapters.cli import restoring

    with _reporting() as settings:
        typer.echo(asyncio.run(restoring.copy_database(settings, url)))


@app.command()
def start_afresh() -> None:
    """Accept a database that is empty or another install's, and forget the one served before."""
    from adapters.cli import restoring

    with _reporting() as settings:
        typer.echo(with_command(asyncio.run(restoring.start_afresh(settings))))


@app.command()
def excuse(
    dates: Annotated[list[str], typer.Argument(help="Like 2026-03-14, or 2026-03-14..2026-03-20")],
    undo: Annotated[bool, typer.Option("--undo", help="Take the excuse back.")] = False,
) -> None:
    """Keep these dates from breaking anyone's streak."""
    from adapters.cli import maintenance

    with _reporting() as settings:
        typer.echo(asyncio.run(maintenance.excuse(settings, dates, undo)))


app.command()(coach.solve)
app.command()(coach.review)


async def _examine(settings: Settings) -> bool:
    from adapters.cli.doctor import examine

    redact, well = Redacting(settings.secrets).redact, True
    async for text, cure in examine(settings):
        line = f"FAIL  {text}\n      {cure}" if cure else f"ok    {text}"
        typer.echo(redact(with_command(line)))
        well &= not cure
    return well


async def _play(settings: Settings) -> None:
    from adapters.startup.opening import open_service
    from adapters.terminal.app import play
    from bot.commands.router import Router

    async with open_service(settings, records_settings=False) as service:
        # The screen is the game's, so anything worth logging goes beside the database.
        folder = service.database.file.parent if service.database.file else settings.data_dir
        folder.mkdir(parents=True, exist_ok=True)
        log_file = folder / "terminal.log"
        start_logging(settings, logging.FileHandler(log_file, encoding="utf-8", delay=True))
        await play(Router(service), service.clock, LOCAL_PLAYER, folder)


def _advise(advice: str | Unusable) -> None:
    typer.echo(with_command(str(advice)), err=True)


def _on_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


@contextmanager
def _reporting() -> Iterator[Settings]:
    """Load the settings. An operator's slip gets one line, and our bug a redacted traceback."""
    settings = None
    try:
        settings = load_settings()
        start_logging(settings)
        yield settings
    except Unusable as problem:
        if settings and settings.log_format == "json":
            logging.getLogger(__name__).error("%s", with_command(str(problem)))
        else:
            _advise(problem)
        raise typer.Exit(1) from None
    except typer.Exit:
        raise
    except Exception:
        logging.getLogger(__name__).exception("Cluepeg stopped because of a bug")
        raise typer.Exit(1) from None
