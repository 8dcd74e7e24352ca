"""The web board's colour-blind switch, beside the chat's board style."""

import pytest

from bot.chat import Button
from bot.commands.targets import addressed


async def switch(tab, to):
    off, on = (await tab.press("go:settings")).controls["colorblind"]["choices"]
    return await tab.press((on if to == "on" else off)["press"])


async def numbered(tab):
    """Whether the board and the review have numbers on their pegs."""
    [answer] = {(await tab.press(f"go:{name}")).scene["colorblind"] for name in ("fruit", "review")}
    return answer


@pytest.mark.parametrize("style", ["Words", "Emoji"])
async def test_a_chat_style_without_pictures_is_kept_and_so_is_the_switch(ann, tab, style):
    await ann.win("fruit")
    await ann.command("settings", style=style)
    for to in ("on", "off", "on"):
        assert "The chat keeps its own style" in (await switch(tab, to)).text
        assert await numbered(tab) == (to == "on")
        assert f"style is {style}" in await ann.command("settings")
    await ann.command("settings", style="words")
    assert await numbered(tab)
    [[back]] = addressed([[Button("Back to pictures", "unspoken:")]], ann.request())
    await ann.send(ann.request(button=back.data))
    assert "style is Colour-blind" in await ann.command("settings")


async def test_with_pictures_in_the_chat_the_two_go_together(ann, tab):
    await ann.win("fruit")
    for to, style in (("on", "Colour-blind"), ("off", "Picture")):
        assert "here and in the chat" in (await switch(tab, to)).text
        assert f"style is {style}" in await ann.command("settings")
    for style in ("colorblind", "picture"):
        await ann.command("settings", style=style)
        assert await numbered(tab) == (style == "colorblind")
