"""Lines of .env that look like settings, and are not."""

import pytest

from adapters.startup.settings import Settings, Unusable, load_settings

ADDRESS = "postgresql://me:hunter2@127.0.0.1/db?sslmode=require"
FOREIGN = [
    *("$env:{}={}", '$Env:{} = "{}"', "${{env:{}}}='{}'", "set {}={}", 'SET "{}={}"'),
    *("setx {} {}", 'setx /M {} "{}"', "setenv {} {}", "set -gx {} {}", "declare -x {}={}"),
    *("{}: {}", '"{}": "{}",', "  - {}={}", "-e {}={}", "ENV {}={}", "{} {}", "${}={}"),
    *('Environment="{}={}"', "echo {}={} >> .env", '{}="{}', "\u200b{}={}", "EXPORT {}={}"),
    '[Environment]::SetEnvironmentVariable("{}", "{}")',
]


@pytest.fixture(autouse=True)
def write(tmp_path, monkeypatch):
    for name in (*Settings.model_fields, "tz", "https_proxy"):
        monkeypatch.delenv(name.upper(), raising=False)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(
        "adapters.startup.settings.user_data_path", lambda *_, **__: tmp_path / "data"
    )
    (tmp_path / "data").mkdir()
    return lambda text, folder=".": (tmp_path / folder / ".env").write_text(text, "utf-8")


@pytest.mark.parametrize("form", FOREIGN)
def test_a_setting_in_another_syntax_is_named_with_the_cure(write, caplog, form):
    write(f"# tokens\n{form.format('TELEGRAM_TOKEN', '1:hunter2')}")
    assert load_settings().telegram_token is None
    [said] = caplog.messages
    assert said.startswith(".env, line 2, does not set TELEGRAM_TOKEN. Write it as TELEGRAM_TOKEN=")
    assert "hunter2" not in said

    for name, value in (("DATABASE_URL", ADDRESS), ("DATA_DIR", r"D:\hunter2")):
        write(form.format(name, value))
        with pytest.raises(Unusable, match=rf"^\.env, line 1, .* Write it as {name}=") as stop:
            load_settings()
        assert "hunter2" not in str(stop.value)


@pytest.mark.parametrize("folder", [".", "data"])
@pytest.mark.parametrize(
    "text",
    [
        *(ADDRESS, f"psql '{ADDRESS}'", f"DATABASE_URL=\n{ADDRESS}", f"DATABASE_URI={ADDRESS}"),
        *(f"DATABASE-URL={ADDRESS}", f"DATABASE_URL=sqlite:///old.db\nset DATABASE_URL={ADDRESS}"),
    ],
)
def test_any_line_that_would_have_chosen_the_database_stops_the_start(write, text, folder):
    write(text, folder)
    with pytest.raises(Unusable, match=r"line \d, .*DATABASE_URL.* put a # in front") as stop:
        load_settings()
    assert "hunter2" not in str(stop.value)


def test_a_line_that_the_environment_outranks_only_warns(write, monkeypatch, caplog):
    monkeypatch.setenv("DATABASE_URL", "sqlite:///chosen.db")
    write(f"$env:DATABASE_URL={ADDRESS}")
    assert load_settings().database.database == "chosen.db"
    assert "does not set DATABASE_URL" in caplog.text


def test_the_data_folder_cannot_be_moved_from_inside_it(write, tmp_path):
    write(f"DATA_DIR={tmp_path / 'data'}", "data")
    assert load_settings().data_dir == tmp_path / "data"
    write("DATA_DIR=elsewhere", "data")
    with pytest.raises(Unusable, match=r"cannot move DATA_DIR.* in the environment"):
        load_settings()


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("TZ=Asia/Tokyo", "Rename it to TIMEZONE"),
        ("$env:TZ='Asia/Tokyo'", "Write it as TIMEZONE="),
        ("HTTPS_PROXY=http://127.0.0.1:1", "only in the environment"),
        (f"POSTGRES_URL={ADDRESS}", "name it DATABASE_URL"),
        ("DATABASE_USER=me", "Did you mean DATABASE_URL?"),
        (f"REM set DATABASE_URL={ADDRESS}", "is not NAME=value"),
        ("set DATABASE_URL=", "does not set DATABASE_URL"),
    ],
)
def test_other_ignored_lines_are_named_once(write, monkeypatch, caplog, text, advice):
    monkeypatch.setenv("DATA_DIR", ".")  # so that the same file is both sources
    write(text)
    settings = load_settings()
    assert (settings.timezone, settings.database_url) == ("UTC", None)
    [said] = caplog.messages
    assert advice in said
    assert "hunter2" not in said


@pytest.mark.parametrize(
    "text",
    [
        *("TZ=UTC", "TZ=Asia/Tokyo\nTIMEZONE=Tokyo", "export TIMEZONE=Tokyo", "TZ="),
        f"DATABASE_URL={ADDRESS}\nDATABASE_URL_UNPOOLED={ADDRESS}\nPRISMA=${{DATABASE_URL}}",
        f"COMPOSE_PROFILES=postgres\nPOSTGRES_PASSWORD=x\n# DATABASE_URL={ADDRESS}",
    ],
)
def test_lines_that_are_as_they_were_meant_pass_in_silence(write, caplog, text):
    write(text)
    load_settings()
    assert not caplog.messages
