import asyncio

import pytest
from sqlalchemy import select

from bot.chat import Room
from bot.service.web import SignedInUser
from storage.tables import players, web_sessions

OWNER = SignedInUser("terminal", "local", "")


async def signed_in(tab):
    return {200: True, 401: False}[(await tab.press("go:play")).status]


async def test_a_link_works_once_and_is_no_session(site, ann, tab):
    link = await site.link_for(ann)
    tab.token = link
    assert not await signed_in(tab)
    tab = await site.tab(link=link)
    assert await signed_in(tab)
    assert "used or too old" in (await site.sign_in(link=link)).text
    assert (await site.sign_in(link=tab.token)).status == 401


async def test_a_link_lasts_ten_minutes(site, ann, clock):
    link = await site.link_for(ann)
    clock.advance(minutes=10)
    assert (await site.sign_in(link=link)).status == 401


async def test_a_new_link_replaces_the_last_and_leaves_sessions_alone(site, ann, tab):
    first, _ = await site.link_for(ann), await site.link_for(ann)
    assert (await site.sign_in(link=first)).status == 401
    assert await signed_in(tab)


async def test_no_token_and_no_name_is_stored(direct, site):
    person = direct.person("Zoë")
    tab, link = await site.tab(person), await site.link_for(person)
    async with direct.database.read() as connection:
        rows = (await connection.execute(select(web_sessions.c.digest))).scalars().all()
    assert len(rows) == 2
    assert not any(secret[:20] in digest for digest in rows for secret in (tab.token, link))


async def test_a_page_cannot_make_itself_a_new_link(tab):
    shown = await tab.press("go:web")
    assert shown.scene["kind"] == "home"
    assert "link=" not in repr(shown)


async def test_a_session_from_one_process_plays_on_another(serve, tab):
    tab.http = (await serve()).http
    board = await tab.check(await tab.press("go:breaker"), "1122")
    assert board.scene["progress"] == "1/10"


async def test_a_mini_app_plays_as_its_telegram_user(direct, site):
    await direct.person("7", platform="telegram").guess("1122", "breaker")
    tab = await site.tab(telegram=site.launch(user=7))
    assert (await tab.press("go:breaker")).scene["progress"] == "1/10"


@pytest.mark.parametrize("fault", [{"token": "43:OTHER"}, {"age": 86_400}, {"age": -3600}], ids=str)
async def test_a_forged_or_old_launch_is_refused(site, fault):
    answer = await site.sign_in(telegram=site.launch(**fault))
    assert (answer.status, answer.text) == (
        401,
        "Please close this, and open it again from the chat.",
    )


async def test_signing_out_ends_every_session_link_and_launch(direct, site, clock):
    person, launch = direct.person("7", platform="telegram"), site.launch(user=7)
    tabs = [await site.tab(person), await site.tab(telegram=launch)]
    unused = site.launch(user=7, age=3600)
    link, other = await site.link_for(person), await site.tab(direct.person("Bob"))
    question = await tabs[0].tap(await tabs[0].press("go:privacy"), "Sign out everywhere")
    assert (await tabs[0].tap(question, "Cancel"))["title"] == "Account and data"
    assert (await tabs[0].tap(question, "Yes, sign out"))["signed_out"]
    assert [await signed_in(tab) for tab in (*tabs, other)] == [False, False, True]
    for proofs in ({"link": link}, {"telegram": launch}, {"telegram": unused}):
        assert (await site.sign_in(**proofs)).status == 401
    clock.advance(seconds=1)
    assert await signed_in(await site.tab(telegram=site.launch(user=7)))


async def test_thinking_better_of_a_link_or_an_unlink_leads_back_to_the_account(direct, site):
    ann, there = direct.person(), direct.person(platform="telegram")
    tab = await site.tab(ann)
    code = (await there.command("link")).text.split("/link ")[1].split()[0]
    proposal = await tab.press((await tab.press("go:link"))["field"]["press"], text=code)
    assert (await tab.tap(proposal, "Cancel"))["title"] == "Account and data"
    await tab.tap(proposal, "Confirm")
    question = await tab.tap(await tab.press("go:privacy"), "Unlink")
    assert (await tab.tap(question, "Stay linked"))["title"] == "Account and data"


async def test_deleting_ones_data_signs_out_and_an_open_mini_app_cannot_undo_it(direct, site):
    ann, launch = direct.person("7", platform="telegram"), site.launch(user=7)
    tab = await site.tab(telegram=launch)
    asked = await ann.tap(await ann.command("privacy"), "Delete my data")
    await ann.tap(asked, "Yes, delete everything")
    assert not await signed_in(tab)
    assert (await site.sign_in(telegram=launch)).status == 401
    async with direct.database.read() as connection:
        assert not (await connection.execute(select(players))).all()


async def test_the_home_screen_says_who_is_playing(tab):
    assert "Playing as Ann, from Direct." in (await tab.press("go:play")).text


async def test_a_link_code_can_be_typed_on_the_page(direct, tab):
    code = (await direct.person("7", platform="telegram").command("link")).text.split("/link ")[1]
    field = (await tab.press("go:link"))["field"]
    proposal = await tab.press(field["press"], text=code.split()[0])
    assert "Linked!" in (await tab.tap(proposal, "Confirm")).text


async def test_a_link_between_platforms_keeps_sessions_and_unlink_ends_them(direct, site, ann, tab):
    twin = direct.person("Twin", platform="telegram")
    twins = await site.tab(twin)
    code = (await ann.command("link")).text.split("/link ")[1].split()[0]
    await twin.tap(await twin.command("link", code=code), "Confirm")
    await twins.check(await twins.press("go:breaker"), "1122")
    assert (await tab.press("go:breaker")).scene["progress"] == "1/10"
    await ann.tap(await ann.tap(await ann.command("link"), "Unlink"), "Keep it on Direct")
    assert [await signed_in(tab), await signed_in(twins)] == [False, False]


async def test_failed_sign_ins_are_limited_by_address_and_successes_are_not(site, ann, tab, clock):
    for _ in range(25):
        await site.tab(telegram=site.launch())
    guesser = {"X-Forwarded-For": "203.0.113.9"}
    statuses = [(await site.sign_in(guesser, link=f"wrong{n}")).status for n in range(22)]
    assert statuses == [401] * 20 + [429] * 2
    spoofed = {"X-Forwarded-For": "198.51.100.1, 203.0.113.9"}
    assert (await site.sign_in(spoofed, link="wrong")).status == 429
    assert (await site.sign_in(link="wrong")).status == 401
    assert (await site.sign_in(guesser, link=await site.link_for(ann))).status == 200
    assert (await site.sign_in(guesser, telegram=site.launch())).status == 200
    assert (await site.sign_in(guesser, telegram="wrong")).status == 429
    clock.advance(minutes=1)
    assert (await site.sign_in(guesser, link="wrong")).status == 401


async def test_a_whole_class_signs_in_at_once_from_one_address(direct, site):
    proofs = [{"link": await site.link_for(direct.person(f"Pupil {n}"))} for n in range(30)]
    proofs += [{"telegram": site.launch(user=n)} for n in range(1, 31)]
    answers = await asyncio.gather(*(site.sign_in(**proof) for proof in proofs))
    assert [answer.status for answer in answers] == [200] * 60


@pytest.mark.parametrize(
    ("one_client", "another"),
    [
        ("203.0.113.9:{}", "203.0.113.10:80"),
        ("[2001:db8::9]:{}", "[2001:db8:0:1::9]:80"),
        ("2001:db8::9:5{}", "2001:db8:0:1::9"),
        ("[2001:DB8::{}]", "[2001:db8:0:1::]"),
        ("[::ffff:203.0.113.9]:{}", "::ffff:203.0.113.10"),
        ("unknown-{}", "203.0.113.9"),
    ],
)
async def test_an_address_is_limited_however_a_proxy_writes_it(site, one_client, another):
    async def fail(client):
        return (await site.sign_in({"X-Forwarded-For": client}, link="wrong")).status

    assert [await fail(one_client.format(1000 + n)) for n in range(21)] == [401] * 20 + [429]
    assert await fail(another) == 401


async def test_only_the_local_boards_own_page_plays_as_its_owner(serve):
    local, public = await serve(OWNER), await serve()
    port = local.http.port
    assert (await local.sign_in({"Origin": f"http://127.0.0.1:{port}"})).status == 200
    for headers in (
        {},
        {"Origin": "null"},
        {"Origin": f"http://127.0.0.1:{port + 1}"},
        {"Origin": f"http://rebound.test:{port}", "Host": f"rebound.test:{port}"},
    ):
        assert (await local.sign_in(headers)).status == 401, headers
    assert (await public.sign_in({"Origin": f"http://127.0.0.1:{public.http.port}"})).status == 401


@pytest.mark.parametrize("way", ["link", "launch"])
async def test_a_guess_on_the_web_counts_in_the_chat_that_led_there(direct, site, way):
    room = Room("group")
    if way == "link":
        tab = await site.tab(direct.person("Ann", room, platform="telegram"))
    else:
        chat = await direct.service.chat_token("telegram", "group")
        tab = await site.tab(telegram=site.launch(start_param=f"go_web_{chat}"))
        await tab.press(tab.opens, link=True)
    await tab.check(await tab.press("go:fruit"), await direct.code("fruit"))
    today = await direct.person("Bob", room, platform="telegram").command("today")
    assert "1 person played" in today


async def test_a_newcomer_is_not_told_of_a_change_of_language(site):
    german = {"Accept-Language": "de"}
    tab = await site.tab(telegram=site.launch(), headers=german)
    home = await tab.post("/api/act", {"event": "first-event", "button": "go:play"}, **german)
    assert home["language"] == "de"
    assert "switched" not in home.text


async def test_each_ended_session_learns_whether_its_data_was_deleted(direct, site, ann, tab):
    other_device, bob = await site.tab(ann), await site.tab(direct.person("Bob"))
    assert (await other_device.post("/api/whose", {}))["name"] == "Ann"
    account = (await site.sign_in(link=await site.link_for(ann)))["account"]
    await tab.tap(await tab.press("erase:"), "Yes, delete everything")
    await bob.press("signout")
    for each, words in ((tab, "is deleted"), (other_device, "is deleted"), (bob, "signed out")):
        for shown in (await each.press("go:play"), await each.post("/api/whose", {})):
            assert (shown.status, shown["signed_out"], shown["fresh_for"]) == (401, True, None)
            assert words in shown.text
    assert (await site.sign_in(link=await site.link_for(ann)))["account"] != account
