"""A daily played by quick taps, through the real process and Telegram's limits."""

from bot.engine.variants import VARIANTS
from bot.palettes import peg_of
from tests.process.install import Install, free_port, get


async def test_a_daily_is_won_by_quick_taps_through_a_429_which_is_counted(tmp_path):
    async with Install(tmp_path, rate_limits=True) as install:
        port, telegram = free_port(), install.telegram
        process = await install.serve(HTTP_PORT=port, DISCORD_TOKEN="")
        ann = telegram.user("Ann")
        await install.ask(ann, "/fruit")
        [board] = ann.chat.messages
        [(code,)] = await install.sql("SELECT code FROM puzzles WHERE variant = 'fruit'")
        pegs = [peg_of(VARIANTS["fruit"], digit).emoji for digit in code]

        telegram.fail("editMessageCaption", retry_after=2)
        taps = [ann.press(board, label) for label in pegs]
        await process.says("editMessageCaption with 429")
        await telegram.until(lambda: len(telegram.answers) == len(taps), 30)
        assert telegram.answers[taps[0]["callback_query"]["id"]]["text"].startswith(pegs[0])
        ann.press(board, "Check")
        await telegram.until(lambda: "Solved! Streak 1" in board.text, 30)

        assert telegram.too_many == 0
        _, metrics = await get(port, "/metrics")
        assert 'cluepeg_rate_limited_total{platform="telegram"} 1.0' in metrics
        assert await process.stop() == 0
        assert telegram.token not in process.output
