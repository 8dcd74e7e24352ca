"""Which challenge a pasted text names."""

import pytest

from bot.reading.invitations import Named, read_invitation
from bot.service import challenges

ID = "MNVKQTTNX"


@pytest.mark.parametrize(
    "text",
    [
        ID,
        ID.lower(),
        f" `{ID.title()}`. ",
        f"/challenge@cluepeg_bot {ID}",
        f"/challenge code:{ID}",
        f"https://play.test/?challenge={ID}",
        f"<play.test/cluepeg/?fbclid=a1&challenge={ID.lower()}&utm_source=b>",
        f"https://t.me/cluepeg_bot?start=go_challenge-{ID}",
        f"t.me/cluepeg_bot?startapp=go_challenge-{ID}_a1b2c3",
        f"https://play.test/?open=go%3Achallenge-{ID}",
        f"Code Breaker (вызов {ID}) · 2/10",
        f"or send /challenge {ID}Nobody has cracked it yet.",
        f"DFHJKMNQS has a challenge for you. Send /challenge {ID}",
        f"Send /challenge {ID}\nhttps://play.test/?challenge=MNV",
    ],
)
def test_an_id_is_found(text):
    assert read_invitation(text) == Named(frozenset([ID]))


@pytest.mark.parametrize(
    "text",
    [
        ID[:8],
        ID[:6].lower(),
        "https://play.test/?challenge=",
        "https://play.test/?challenge=mnv…",
        "https://t.me/cluepeg_bot?start=go_challenge-MN",
        "One try each, in private. Tap Play, or send /challenge MNVK",
    ],
)
def test_a_cut_id_is_known_as_one(text):
    assert read_invitation(text) == Named(cut=True)


@pytest.mark.parametrize(
    "text",
    [
        *["", "1356", "MKHJ", "mkhjn", "kkkkkkkkk", "wkwkwkwkw", "hmmmmmm", "strengths"],
        *["/challenge red red green blue", "/challenge hard", "ABCD-EFGH-JKMN", "a challenge"],
        "https://t.me/cluepeg_bot?start=go_challenge-hard",
    ],
)
def test_guesses_talk_and_other_codes_name_none(text):
    assert read_invitation(text) is None


def test_no_new_id_looks_like_laughter(monkeypatch):
    letters = iter("K" * 9 + ID)
    monkeypatch.setattr(challenges.secrets, "choice", lambda _: next(letters))
    assert challenges.new_id() == ID
