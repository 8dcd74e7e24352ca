"""The archive and the statistics, which agree with each other and with the chat."""


def names(calendar):
    return [day["name"] for week in calendar["weeks"] for day in week if day]


async def fruit_panel(tab):
    return (await tab.press("go:stats")).scene["panels"][0]


async def test_the_archive_jumps_to_any_month_and_keeps_it(direct, tab):
    months = dict((await tab.press("go:archive")).scene["months"])
    assert [name.split()[0] for name in months] == [
        "June",
        "May",
        "April",
        "March",
        "February",
        "January",
    ]
    march = await tab.press(months["March 2026"])
    board = await tab.press(march.scene["weeks"][1][0]["press"])
    assert board["title"] == "Fruit Code #61"
    won = await tab.check(board, await direct.code("fruit", 61))
    for shown in (
        await tab.tap(won, "More from the archive"),
        await tab.tap(march, "Code Breaker archive"),
        await tab.look(march),
    ):
        assert shown.scene["caption"] == "March 2026"


async def test_an_open_archive_stays_in_its_month_when_the_next_begins(tab, clock):
    june = await tab.press("go:archive")
    clock.advance(days=20)
    assert (await tab.look(june)).scene["caption"] == "June 2026"


async def test_a_date_reads_the_same_everywhere(direct, tab, ann, clock):
    await ann.win("fruit")
    clock.advance(days=1)
    await ann.guess(*await direct.wrong("fruit"), "fruit")
    clock.advance(days=4)
    for day in (167, 168):  # one that was begun in time, and one that was not
        await tab.check(await tab.press(f"go:archive-fruit-{day}"), await direct.code("fruit", day))
    kinds = ["solved", "solved later", "solved later", "missed", "missed"]
    panel, archived = await fruit_panel(tab), names((await tab.press("go:archive")).scene)[-5:]
    assert [name.split(", ")[1] for name in archived] == kinds
    assert names(panel["calendar"])[-6:-1] == archived
    assert panel["figures"][:2] == [["2", "Played"], ["1", "Solved"]]
    listed = await ann.command("archive")
    assert listed.labels[:5] == ["#170", "#169", "(✓) #168", "(✓) #167", "✓ #166"]
    assert "16 June 2026 · solved later · 2/5" in listed
    stats = await ann.send(ann.request(shows_pictures=True, command="stats"))
    assert "Played 2, solved 1" in stats
    assert "Solved: 15. Solved later: 16, 17. Missed: 18, 19." in stats.message.picture.alt


async def test_a_daily_is_no_failure_until_its_hour_of_grace_is_over(direct, tab, ann, clock):
    await ann.win("fruit")
    clock.advance(days=1)
    await ann.guess(*await direct.wrong("fruit"), "fruit")
    midnight = 86400 - clock() % 86400
    for seconds, share, still_open in ((0, 100, True), (midnight, 100, True), (3600, 50, False)):
        clock.advance(seconds=seconds)
        for said in ("\n".join((await fruit_panel(tab))["remarks"]), await ann.command("stats")):
            assert f"{share}% solved" in said
            assert ("Still open: 1" in said) == still_open


async def test_home_does_not_mention_a_streak_of_nothing(tab, ann, clock):
    await ann.win("fruit")
    for days, state in ((1, "Ready to play · streak 1"), (2, "Ready to play")):
        clock.advance(days=days)
        assert (await tab.press("go:play")).scene["cards"][0]["state"] == state


async def test_insisting_on_a_part_row_asks_for_the_rest_and_spends_nothing(tab):
    board = await tab.press("go:fruit")
    insisting = board.scene["check"].removesuffix("0") + "1"
    asked = await tab.press(insisting, text="1200")
    assert "Fill every slot" in asked.text
    assert asked.scene["guesses"] == []
