"""The weekly code in `cluepeg play`."""


async def test_the_weekly_code_is_on_the_menu_and_takes_typed_guesses(launch):
    async with launch() as terminal:
        await terminal.click("Weekly code")
        await terminal.enter("78781")
        assert "Weekly code #25 · 1/10" in terminal.screen
