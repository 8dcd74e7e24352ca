import logging

import pytest

from adapters.cli.logs import Redacting
from adapters.startup.env_file import read_text
from adapters.startup.opening import open_service
from adapters.startup.settings import Settings, Unusable, load_settings, postgres_url, reveal
from bot.chat import Request
from bot.commands.router import Router


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATA_DIR", str(tmp_path / "data"))
    (tmp_path / "data").mkdir()
    return tmp_path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_by_notepad_works(folder, encoding):
    text = (
        'TELEGRAM_TOKEN = "1:abc" \r\n# café\r\n timezone=\'new york\'\r\nDAILY_SEED="a\\tb$c"\r\n'
    )
    (folder / ".env").write_bytes(text.encode(encoding))
    settings = load_settings()
    assert reveal(settings.telegram_token) == "1:abc"
    assert settings.timezone == "America/New_York"
    assert reveal(settings.daily_seed) == "a\\tb$c"


def test_the_environment_beats_the_working_folder_beats_the_data_folder(folder, monkeypatch):
    (folder / "data/.env").write_text("DAILY_SEED=data\nDISCORD_TOKEN=data\nTELEGRAM_TOKEN=data")
    (folder / ".env").write_text("DAILY_SEED=\nDISCORD_TOKEN=here\nTELEGRAM_TOKEN=here")
    monkeypatch.setenv("DISCORD_TOKEN", " ")
    monkeypatch.setenv("TELEGRAM_TOKEN", "environment")
    assert load_settings().secrets == ["here", "environment", "data"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATA_DIR", "~nobody-at-all/data"),
        ("DISCORD_TOKEN", "two\nlines"),
        ("TIMEZONE", "Mars/Olympus"),
        ("DATABASE_URL", "mysql://me:hunter2@127.0.0.1/db"),
        ("DATABASE_URL", "sqlite:///:memory:"),
        ("DATABASE_URL", "postgres://me:a@hunter2/b@127.0.0.1/db"),
        ("TELEGRAM_API_URL", "127.0.0.1:8081"),
        ("DISCORD_API_URL", "http://127.0.0.1:port"),
        ("DISCORD_GATEWAY_URL", "http://127.0.0.1"),
    ],
)
def test_a_bad_setting_gets_one_line_that_names_it(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(Unusable, match=f"^{name} [^\n]*$") as problem:
        load_settings()
    assert "hunter2" not in str(problem.value)


def test_secrets_are_kept_out_of_tracebacks_and_addresses():
    error = OSError("/bot1%3Atop-secret/getMe /webhooks/1/hidden db://me:hidden@127.0.0.1:5")
    record = logging.makeLogRecord({"msg": "1:top-secret", "exc_info": (OSError, error, None)})
    line = Redacting(["1:top-secret"]).format(record)
    assert line.count("[secret]") == 4
    assert "top-secret" not in line
    assert "hidden" not in line


@pytest.mark.parametrize("pasted", ["Bot 12:abc", "bot12:abc", "\u200b12:abc"])
def test_what_copying_adds_to_a_token_is_forgiven(monkeypatch, pasted):
    monkeypatch.setenv("TELEGRAM_TOKEN", pasted)
    assert reveal(load_settings().telegram_token) == "12:abc"


def test_a_line_that_nearly_is_a_setting_is_named(folder, caplog):
    (folder / ".env").write_text("TELEGRAM_BOT_TOKEN=1:a\nTIMEZONE: UTC\nDAILY_SEED=x\nDAILY_SEED=")
    assert load_settings().secrets == ["x"]
    assert "Did you mean TELEGRAM_TOKEN?" in caplog.text
    assert "line 2" in caplog.text


def test_a_data_folder_may_hold_signs_that_mean_something_in_an_address(folder, monkeypatch):
    monkeypatch.setenv("DATA_DIR", str(folder / "a?b%20c"))
    assert load_settings().database.database == str(folder / "a?b%20c" / "cluepeg.db")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("quote", ["", '"', "'"])
@pytest.mark.parametrize("path", [r"C:\Users\Иван\new", "C:\\tom\\", r"\\server\a b"])
def test_a_windows_path_is_read_as_written(folder, monkeypatch, encoding, quote, path):
    monkeypatch.delenv("DATA_DIR")
    (folder / ".env").write_bytes(f"DATA_DIR={quote}{path}{quote}\r\n".encode(encoding))
    assert str(load_settings().data_dir) == path


@pytest.mark.parametrize("encoding", ["cp1251", "utf-16-le", "utf-32"])
def test_a_value_in_another_encoding_stops_the_start(folder, encoding):
    (folder / ".env").write_bytes("DATA_DIR=C:\\Users\\Иван\r\n".encode(encoding))
    with pytest.raises(Unusable, match=r"^\.env, line 1, is not UTF-8\. Save the file as UTF-8\.$"):
        load_settings()


def test_another_encoding_is_harmless_where_no_setting_is(folder, caplog):
    (folder / ".env").write_bytes("# Иван\nDAILY_SEED=x # Иван\nOWNER=Иван".encode("cp1251"))
    assert load_settings().secrets == ["x"]
    assert not caplog.text


def test_a_missing_file_has_no_text(folder):
    assert read_text(folder / ".env") == ""


@pytest.mark.parametrize(
    ("tz", "timezone", "warned"),
    [("Asia/Tokyo", "", 1), ("Asia/Tokyo", "UTC", 0), ("Etc/UTC", "", 0), ("", "", 0)],
)
def test_tz_moves_no_zone_but_is_named(monkeypatch, tz, timezone, warned):
    monkeypatch.setenv("TZ", tz)
    monkeypatch.setenv("TIMEZONE", timezone)
    settings = load_settings()
    assert settings.timezone == "UTC"
    assert ["Set TIMEZONE" in line for line in settings.warnings()] == [True] * warned


def test_a_raw_at_sign_stays_in_the_password(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgres://me:a@hunter2@127.0.0.1/db")
    assert str(load_settings().database) == "postgres://me:***@127.0.0.1/db"


def test_an_address_on_the_command_line_gets_the_same_line():
    with pytest.raises(Unusable, match="option ssl must be"):
        postgres_url("postgres://127.0.0.1/db?ssl=maybe")


@pytest.mark.parametrize(
    "address", ["db://me:Q@Q/Q#Q@127.0.0.1/db", "db://me@x:Q@127.0.0.1", "//127.0.0.1?password=Q"]
)
def test_a_password_with_raw_signs_is_kept_out_of_the_log(address):
    line = Redacting([]).redact(address)
    assert "Q" not in line
    assert "127.0.0.1" in line


@pytest.mark.parametrize(
    ("language", "spellings"),
    [
        ("en", ["", "EN", "en-GB", "English"]),
        ("es", ["es", "es-419", "Español", "espanol", "spanish"]),
        ("pt_BR", ["pt", "pt-BR", "pt_br", "Português", "Portuguese", "Brazilian Portuguese"]),
        ("pt_BR", ["Portuguese (Brazil)", "portuguese-brazil", "Brazilian_Portuguese"]),
        ("de", ["de_DE.UTF-8", "Deutsch", "'German'"]),
        ("uk", ["uk", "українська", "Ukrainian"]),
        ("id", ["Bahasa Indonesia", "Indonesian"]),
    ],
)
def test_the_default_language_is_a_code_a_tag_or_a_name(monkeypatch, language, spellings):
    for spelling in spellings:
        monkeypatch.setenv("DEFAULT_LANGUAGE", spelling)
        assert load_settings().default_language == language, spelling


@pytest.mark.parametrize("text", ["it", "Klingon", "es,de", "es-ES de", "de-DE,fr", "Brazil", "?"])
def test_any_other_default_language_gets_the_choices(monkeypatch, text):
    monkeypatch.setenv("DEFAULT_LANGUAGE", text)
    with pytest.raises(Unusable, match=r"^DEFAULT_LANGUAGE .* en \(English\), .*pt-BR \(Port.*\.$"):
        load_settings()


@pytest.mark.parametrize("records_settings", [True, False], ids=["run", "play and web"])
async def test_the_default_language_reaches_the_service(monkeypatch, records_settings):
    monkeypatch.setenv("DEFAULT_LANGUAGE", "French")
    async with open_service(load_settings(), records_settings) as service:
        reply = await Router(service).handle(Request("terminal", "ann", "1", 0, command="help"))
    assert reply.language == "fr"
