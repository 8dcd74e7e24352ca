"""How everyone has done, on a finished daily."""

import asyncio

import pytest

from storage.everyone import add_solves

TODAY = 166


async def solved(world, variant, **players):
    more = {(variant, TODAY, name[-1]): count for name, count in players.items()}
    await world.service.transact(add_solves, more)


async def test_it_appears_with_the_twentieth_solve_and_counts_each_once(direct):
    early = [direct.person(f"P{n}") for n in range(19)]
    assert not any("Everyone" in b for b in await asyncio.gather(*(p.win() for p in early)))
    await early[0].win()
    loser = direct.person("Lou")
    assert "Everyone" not in await loser.lose()
    ann = direct.person()
    await ann.guess(*await direct.wrong("fruit"), "fruit")
    # A first finish also asks about the time zone, which bars would push out of sight.
    assert "19 took one guess and 1 took two. You took two guesses.\n\n" in await ann.win()
    bars = "Everyone's guesses so far (20 solves)\n1: ▇▇▇▇▇▇▇ 19\n2: ▇ 1 ← you"
    assert bars in await ann.command("fruit")
    assert "19 ← you" in await early[0].command("fruit")
    unmarked = await loser.command("fruit")
    assert "(20 solves)" in unmarked
    assert "←" not in unmarked
    assert "Everyone" not in await direct.person("New").command("fruit")


async def test_a_late_solve_neither_counts_nor_sees_it(direct):
    await solved(direct, "fruit", in3=20)
    ann, bob = direct.person(), direct.person("Bob")
    await bob.win()
    direct.clock.set("2026-06-17 12:00")
    await ann.command("archive", date=f"fruit {TODAY}")
    assert "Everyone" not in await ann.guess(await direct.code("fruit", TODAY))
    assert "(21 solves)" in await bob.command("archive", date=f"fruit {TODAY}")


async def test_ten_numbers_of_guesses_take_five_lines(direct):
    await solved(direct, "classic", in2=9, in3=90, in4=900, in5=2000, in6=700, in7=80, ina=4)
    bars = "1–3: ▇ 100 ← you\n4: ▇▇▇▇ 900\n5: ▇▇▇▇▇▇▇ 2,000\n6: ▇▇▇ 700\n7–10: ▇ 84"
    ann = direct.person()
    await ann.win()
    assert bars in await ann.win("breaker")


async def test_in_words_and_on_the_page(direct):
    await solved(direct, "fruit", in3=20)
    ann = direct.person()
    await ann.command("settings", style="words")
    told = "Everyone so far: 1 took one guess and 20 took three. You took one guess."
    assert told in await ann.win()
    page = await ann.send(ann.request(command="fruit", on_web=True))
    chart = page.message.scene["everyone"]
    assert (chart["solves"], chart["own"]) == ([1, 0, 20, 0, 0], 1)


@pytest.mark.parametrize("style", ["picture", "emoji"])
async def test_no_share_has_it(world, style):
    await solved(world, "fruit", in3=777)
    ann = world.person()
    await ann.command("settings", style=style)
    board = await ann.win()
    assert "777" in board
    assert not board.public
    assert "777" not in await ann.command("share")


async def test_it_moves_in_steps_so_that_watching_it_tells_nobodys_guesses(direct):
    await solved(direct, "fruit", in3=19)
    ann = direct.person()
    await ann.win()
    charts = []
    for number in range(5):
        watched = direct.person(f"P{number}")
        await watched.guess(*await direct.wrong("fruit"), "fruit")
        await watched.win()
        assert "← you" in (own := await watched.command("fruit"))
        assert "0 ← you" not in own
        await direct.restart()
        charts.append((await ann.command("fruit")).text.partition("so far ")[2])
    assert set(charts[:4]) == {"(20 solves)\n1: ▇ 1 ← you\n2: · 0\n3: ▇▇▇▇▇▇▇ 19"}
    assert charts[4].startswith("(25 solves)")
