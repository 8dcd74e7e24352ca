"""Code that was written against release 0.1.0 still runs."""

import pytest

from tests.released.snapshot import find, load, parameters

NAMES = load("names")


def split(written):
    """Those that can be given by position, and those that only a keyword gives."""
    star = next((i for i, name in enumerate(written) if name.startswith("*")), len(written))
    return written[:star], [name for name in written[star:] if name != "*"]


def accepts_old_calls(old, new):
    (old_positional, old_rest), (new_positional, new_rest) = split(old), split(new)
    in_place = len(new_positional) >= len(old_positional) and all(
        now in (was, f"{was}=") for was, now in zip(old_positional, new_positional, strict=False)
    )
    added = [name for name in new_positional + new_rest if name not in old]
    takes_more = any(name.startswith("*") and name[1] != "*" for name in old_rest)
    return (
        in_place
        and all(name in new or f"{name}=" in new for name in old_rest)
        and all(name.endswith("=") or name.startswith("*") for name in added)
        and not (takes_more and len(new_positional) > len(old_positional))
    )


@pytest.mark.parametrize("module", sorted({name.partition(":")[0] for name in NAMES}))
def test_released_names_remain_and_gain_only_optional_arguments(module):
    released = {name: old for name, old in NAMES.items() if name.startswith(f"{module}:")}
    today = {name: parameters(find(name)) for name in released}
    broken = {
        name: (old, today[name])
        for name, old in released.items()
        if old is not None and (today[name] is None or not accepts_old_calls(old, today[name]))
    }
    assert not broken


@pytest.mark.parametrize(
    ("old", "new", "accepted"),
    [
        ("a b", "a b= c= * d=", True),
        ("a * b", "a b", True),
        ("a b", "b a", False),
        ("a b=", "a b", False),
        ("a b=", "a c= b=", False),
        ("a b=", "a * b=", False),
        ("a", "a * b", False),
        ("a * b=", "a", False),
        ("a *rest", "a b= *rest", False),
    ],
)
def test_which_changes_of_signature_count_as_breaks(old, new, accepted):
    assert accepts_old_calls(old.split(), new.split()) is accepted
