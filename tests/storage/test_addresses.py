"""Reading PostgreSQL addresses. Nothing here connects."""

from itertools import product

import pytest

from storage.addresses import BadAddress, read_address, target_of

BASE = "postgres://me:secret@127.0.0.1:6543/games"


@pytest.mark.parametrize(
    ("options", "passed_on"),
    [
        ("ssl=true", {"sslmode": "require"}),
        ("ssl=require", {"sslmode": "require"}),
        ("ssl=True&sslmode=verify-full", {"sslmode": "verify-full"}),
        ("ssl=true&sslmode=prefer", {"sslmode": "require"}),
        ("channel_binding=require", {"sslmode": "verify-full"}),
        ("channel_binding=prefer&gssencmode=disable", {}),
        ("schema=public&connection_limit=5&pgbouncer=true&connect_timeout=15", {}),
        ("options=endpoint%3Dep-cool-1", {"options": "endpoint=ep-cool-1"}),
        (
            "application_name=me@home&lock_timeout=5",
            {"application_name": "me@home", "lock_timeout": "5"},
        ),
    ],
)
def test_options_reach_the_driver_in_its_own_spelling(options, passed_on):
    url = target_of(read_address(f"{BASE}?{options}")).url
    assert (url.password, url.host, url.query) == ("secret", "127.0.0.1", passed_on)


@pytest.mark.parametrize(
    "option",
    [
        *("ssl", "ssl=maybe", "sslmode=required", "gssencmode=require", "require_auth=md5"),
        *("dbname=other", "host=/run/other", "port=5432", "schema=a&currentSchema=b"),
        *("sslrootcert=absent.pem", "sslcert=mine.pem&sslrootcert=system"),
    ],
)
def test_an_option_that_cannot_be_followed_is_named(option):
    with pytest.raises(BadAddress, match=rf"options? {option.partition('=')[0]} "):
        read_address(f"{BASE}?{option}")


@pytest.mark.parametrize("tail", ["", "/games", ":6543/games?sslmode=require"])
def test_any_raw_signs_in_a_password_are_read_rightly_or_refused(tail):
    for signs in product(["", *"@/#?:&=[ +"], repeat=3):
        password = "12{}Q{}Z{}Y".format(*signs)
        address = f"postgresql://me:{password}@127.0.0.1{tail}"
        if set("/?") & set(password.partition("@")[2]):
            with pytest.raises(BadAddress, match=r"^[^QZY]*write @ as %40[^QZY]*$"):
                read_address(address)
        else:
            url = read_address(address)
            assert (url.username, url.password, url.host) == ("me", password, "127.0.0.1")


@pytest.mark.parametrize(
    ("rest", "parts"),
    [
        ("me@server:p%40ss%2F@127.0.0.1/games", ("me@server", "p@ss/", "127.0.0.1")),
        ("me:50%off@[::1]:5432/games", ("me", "50%off", "::1")),
        ("127.0.0.1:5432/games?user=me&password=a@b", (None, None, "127.0.0.1")),
        ("me@/games?host=/run/postgresql", ("me", None, None)),
    ],
)
def test_other_shapes_of_address(rest, parts):
    url = read_address(f"postgresql://{rest}")
    assert (url.username, url.password, url.host, url.database) == (*parts, "games")


@pytest.mark.parametrize(
    ("rest", "advice"),
    [
        ("me:a%ffQ@127.0.0.1/games", "% as %25"),
        ("me:Q?ssl=Q@127.0.0.1/games", "as %3F"),
        ("127.0.0.1/games?password=a&Q=b", "& as %26"),
        ("me:[YOUR-PASSWORD]@127.0.0.1/games", "in place of"),
    ],
)
def test_a_doubtful_password_is_refused_unshown(rest, advice):
    with pytest.raises(BadAddress, match=f"^[^Q]*{advice}[^Q]*$"):
        read_address(f"postgresql://{rest}")


@pytest.mark.parametrize(
    ("options", "mode", "system_roots"),
    [
        ("sslmode=require&channel_binding=require", "verify-full", True),
        ("sslmode=disable&channel_binding=REQUIRE", "verify-full", True),
        ("sslaccept=accept_invalid_certs&channel_binding=require", "verify-full", True),
        (f"sslrootcert={__file__}&channel_binding=require", "verify-full", False),
        (f"sslmode=verify-ca&sslrootcert={__file__}&channel_binding=require", "verify-ca", False),
    ],
)
def test_channel_binding_always_verifies_the_server(options, mode, system_roots):
    target = target_of(read_address(f"{BASE}?{options}"))
    assert (target.url.query["sslmode"], target.system_roots) == (mode, system_roots)


def test_no_option_weakens_what_the_environment_asks_for(monkeypatch):
    monkeypatch.setenv("PGSSLMODE", "verify-full")
    assert target_of(read_address(f"{BASE}?ssl=true")).url.query == {"sslmode": "verify-full"}
