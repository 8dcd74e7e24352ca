"""An address's options and password, against a real server."""

from uuid import uuid4

import pytest
from sqlalchemy import make_url, text

from storage.addresses import read_address
from storage.database import Database, Outage

ENCRYPTED = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"


async def ask(address, query):
    database = Database(read_address(address))
    try:
        async with database.read() as connection:
            return await connection.scalar(text(query))
    finally:
        await database.close()


@pytest.fixture
def plain(postgres_url):
    return postgres_url.partition("?")[0]


@pytest.mark.parametrize(
    ("options", "query", "answer"),
    [
        ("ssl=true", ENCRYPTED, True),
        ("ssl=false", ENCRYPTED, False),
        ("sslmode=no-verify&supa=base-pooler.x", ENCRYPTED, True),
        ("schema=public&connection_limit=5&pool_timeout=9", "SHOW search_path", "public"),
        ("options=-c%20work_mem%3D7MB", "SHOW work_mem", "7MB"),
    ],
)
async def test_an_option_takes_effect(plain, options, query, answer):
    assert await ask(f"{plain}?{options}", query) == answer


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("schema=absent", 'option schema names "absent"'),
        ("colour=blue", "colour"),
        ("sslrootcert=system", "certificate verify failed"),
        ("sslmode=require&sslaccept=strict", "certificate verify failed"),
        ("sslmode=require&channel_binding=require", "channel_binding.*add &sslrootcert=FILE"),
    ],
)
async def test_an_option_that_cannot_be_met_ends_the_connection(plain, options, cause):
    with pytest.raises(Outage, match=cause):
        await ask(f"{plain}?{options}", "SELECT 1")


@pytest.mark.parametrize("trusted_by", ["SSL_CERT_FILE", "PGSSLROOTCERT", "sslrootcert"])
async def test_channel_binding_takes_a_trusted_certificate_for_that_host_only(
    plain, tmp_path, monkeypatch, trusted_by
):
    """By SSL_CERT_FILE it is among the machine's authorities, as a public one is."""
    file, options = tmp_path / "root.pem", "sslmode=require&channel_binding=require"
    file.write_text(await ask(plain, "SELECT pg_read_file(current_setting('ssl_cert_file'))"))
    if trusted_by.isupper():
        monkeypatch.setenv(trusted_by, str(file))
    else:
        options += f"&sslrootcert={file}"
    assert await ask(f"{plain.replace('127.0.0.1', 'localhost')}?{options}", ENCRYPTED)
    with pytest.raises(Outage, match="mismatch"):
        await ask(f"{plain}?{options}", ENCRYPTED)


async def test_a_password_with_raw_signs_logs_in_and_is_never_shown(install, plain):
    url, user, password = make_url(plain), f"user_{uuid4().hex}", "h3ad/#?+ x@127.0.0.9"
    address = f"postgres://{user}:{password}@{url.host}:{url.port}/{url.database}"
    await install.sql(f"CREATE ROLE {user} LOGIN PASSWORD '{password}'")
    try:
        assert await ask(address, "SELECT current_user") == user
    finally:
        await install.sql(f"DROP ROLE {user}")

    for command in ("run", "doctor"):
        status, output = await install.command(command, DATABASE_URL=address)
        assert status == 1
        assert "password authentication failed" in output
        assert "h3ad" not in output
        assert "127.0.0.9" not in output
