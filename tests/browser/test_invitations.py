"""Copying an invitation, and pasting it in another browser."""

import pytest

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_copied_invitation_opens_in_a_friends_field(site, tab, new_tab, user):
    await tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    await tab.press("Friends", "Fruit Code")
    await tab.guess("1234")
    await tab.press("Copy the invitation")
    await tab.says("Copied.")
    copied = await tab.page.evaluate("navigator.clipboard.readText()")
    assert f"{site.url}?challenge=" in copied

    friend = await new_tab(site.install)
    await friend.visit(await site.link(user + 500_000))
    await friend.press("Friends")
    await friend.page.get_by_label("paste a friend's invitation").fill(copied)
    await friend.page.keyboard.press("Enter")
    await friend.says("A challenge from")
    await friend.loaded()
    await friend.page.evaluate("() => { navigator.share = ({text}) => { window.sent = text; }; }")
    await friend.guess("1234")
    await friend.press("Share")
    link = (await friend.page.evaluate("sent")).splitlines()[-1]
    assert link.startswith(f"{site.url}?challenge=")
    assert f"{link}\n" in copied
