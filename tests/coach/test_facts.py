"""Every reason and lesson, held to brute force that shares only the scoring with the coach."""

from functools import cache
from itertools import permutations
from random import Random

import numpy as np
import pytest

from bot.coach.facts import Fact, Kind, Notes, Reason, known, learned, notes, reason
from bot.engine.scoring import score
from bot.engine.variants import VARIANTS

FRUIT, CLASSIC = VARIANTS["fruit"], VARIANTS["classic"]
every_mode = pytest.mark.parametrize("variant", VARIANTS.values(), ids=list(VARIANTS))


def rows(codes):
    return np.array([list(code) for code in codes])


def true_of(fact, codes, played=""):
    """For each code. `played` is the guess whose pegs a count is about."""
    if fact.kind is Kind.MATCHES:
        return (codes == list(played)).sum(axis=1) == fact.n
    if fact.kind is Kind.SHARES:
        shared = (np.minimum((codes == peg).sum(axis=1), played.count(peg)) for peg in set(played))
        return sum(shared) == fact.n
    there = codes == fact.peg
    if fact.kind in (Kind.AT, Kind.NOT_AT):
        return there[:, fact.n - 1] == (fact.kind is Kind.AT)
    return (
        there.sum(axis=1) >= fact.n if fact.kind is Kind.AT_LEAST else there.sum(axis=1) <= fact.n
    )


@cache
def plain_facts(variant):
    """Each, with whether it is true of each code."""
    codes, kinds = rows(variant.codes()), (Kind.AT, Kind.NOT_AT, Kind.AT_LEAST, Kind.AT_MOST)
    facts = [
        Fact(kind, peg, n - (kind is Kind.AT_MOST))
        for kind in kinds
        for peg in variant.digits
        for n in range(1, variant.length + 1)
    ]
    return {fact: true_of(fact, codes) for fact in facts}


def holding(variant, fitting):
    return {fact for fact, true in plain_facts(variant).items() if true[fitting].all()}


def follows(variant, fact, other):
    return plain_facts(variant)[fact][plain_facts(variant)[other]].all()


@cache
def games(variant):
    """Clues, each with the codes that fit it alone. Half of the guesses fit, as a player's do."""
    random, codes, played = Random(1), list(variant.codes()), []
    for _ in range(max(2, 15_000 // len(codes))):
        code, clues, fitting = random.choice(codes), [], []
        for turn in range(4):
            guess = "".join(random.choices(variant.digits, k=variant.length))
            if turn % 2:
                guess = codes[random.choice(np.flatnonzero(np.all(fitting, axis=0)))]
            marks = score(variant, code, guess)
            clues.append((guess, marks))
            fitting.append(np.array([score(variant, other, guess) == marks for other in codes]))
        played.append((clues, fitting))
    return played


def positions(variant):
    for clues, fitting in games(variant):
        for turn in range(1, len(clues) + 1):
            yield clues[:turn], np.array(fitting[:turn])


def check_list(variant, listed, wanted):
    assert set(listed) <= wanted
    assert all(any(follows(variant, fact, one) for one in listed) for fact in wanted)
    assert not any(follows(variant, *pair) for pair in permutations(listed, 2))
    assert list(listed) == sorted(listed, key=lambda fact: (fact.kind, fact.n) != (Kind.AT_MOST, 0))


@every_mode
def test_lessons_are_true_new_and_complete_and_none_follows_from_another(variant):
    by_the_rules = holding(variant, slice(None))
    for clues, fitting in positions(variant):
        after, before = (holding(variant, some.all(axis=0)) for some in (fitting, fitting[:-1]))
        check_list(variant, learned(variant, clues), after - before)
        check_list(variant, known(variant, clues), after - by_the_rules)
        for fact in known(variant, clues):
            as_many = Fact(Kind.AT_LEAST, fact.peg, fact.n) in after
            assert fact.reached == (fact.kind is Kind.AT_MOST and as_many)


@every_mode
def test_notes_are_what_all_the_fitting_codes_have_in_common(variant):
    for clues, fitting in positions(variant):
        left = [
            code for code, fits in zip(variant.codes(), fitting.all(axis=0), strict=True) if fits
        ]
        placed = "".join(
            pegs[0] if len(set(pegs)) == 1 else "0" for pegs in zip(*left, strict=True)
        )
        assert notes(variant, clues) == Notes(
            "".join(peg for peg in variant.digits if not any(peg in code for code in left)),
            "".join(peg * min(code.count(peg) for code in left) for peg in variant.digits),
            placed if placed.strip("0") else "",
        )


@every_mode
def test_a_reason_is_proven_by_its_clue_and_false_of_the_guess_and_as_plain_as_any(variant):
    random, codes, kinds = Random(2), list(variant.codes()), set()
    table = rows(codes)
    for clues, fitting in positions(variant):
        alone = set().union(*(holding(variant, one) for one in fitting))
        # Those that miss the fewest clues are the hardest to explain.
        near = np.flatnonzero(fitting.sum(axis=0) >= len(clues) - 1).tolist()
        for number in random.choices(near, k=15) + random.choices(range(len(codes)), k=5):
            why = reason(variant, clues, codes[number])
            assert (why is None) == fitting[:, number].all()
            if not why:
                continue
            played = clues[why.clue - 1][0]
            assert true_of(why.fact, table[fitting[why.clue - 1]], played).all()
            assert not true_of(why.fact, table[[number]], played).any()
            plain = {fact for fact in alone if not plain_facts(variant)[fact][number]}
            if plain:
                assert why.fact in plain
                assert why.fact.absent == any((f.kind, f.n) == (Kind.AT_MOST, 0) for f in plain)
            else:
                assert true_of(Fact(why.fact.kind, "", why.kept), table[[number]], played).all()
            kinds.add(why.fact.kind)
    assert kinds.isdisjoint({Kind.SHARES, Kind.MATCHES}) == variant.positional


def test_there_is_no_such_peg_comes_before_an_earlier_clue_s_reason():
    clues = [("2345", "BWW-"), ("1111", "----")]
    assert reason(FRUIT, clues, "3124") == Reason(2, Fact(Kind.AT_MOST, "1", 0))


def test_a_repeat_where_the_code_has_none_needs_no_clue():
    why = reason(VARIANTS["unique"], [("1234", "WW--")], "1244")
    assert why == Reason(None, Fact(Kind.AT_MOST, "4", 1))


def test_nothing_is_known_without_clues_and_impossible_ones_prove_nothing():
    assert (known(CLASSIC, []), learned(CLASSIC, []), notes(CLASSIC, [])) == ((), (), Notes())
    with pytest.raises(ValueError, match="No code fits"):
        known(CLASSIC, [("1111", "----"), ("1111", "B---")])
