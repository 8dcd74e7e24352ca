"""A guided game in `cluepeg play`."""


async def test_a_lesson_and_its_keypad_fit_the_screen(launch):
    async with launch() as terminal:
        for label in ("Help", "Learn Code Breaker"):
            await terminal.click(label)
        await terminal.enter("1111")
        for shown in ("(guided) · 1/10", "Right place.", "it belongs elsewhere", "Check"):
            assert shown in terminal.screen
