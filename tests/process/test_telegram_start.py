"""`cluepeg run` when Telegram's start goes wrong."""

from tests.process.install import WEBHOOK, free_port


async def test_it_outlasts_a_booting_proxy_and_names_a_token_revoked_later(install):
    telegram = install.telegram
    telegram.proxy_status = 404
    process = await install.start("run", DISCORD_TOKEN="")
    await process.says("getMe got HTTP 404")
    telegram.proxy_status = None
    assert "0/5" in await install.ask(telegram.user("Ann"), "/fruit")
    assert "TELEGRAM_TOKEN" not in process.output
    telegram.revoke()
    assert await process.exit_status() == 1
    assert "Telegram refused TELEGRAM_TOKEN" in process.output
    assert telegram.token not in process.output
    assert "Traceback" not in process.output


async def test_it_outlasts_a_failed_look_up_of_the_webhook(install):
    install.telegram.resolves_hosts = False
    settings = {"TELEGRAM_WEBHOOK_URL": WEBHOOK, "HTTP_PORT": free_port(), "DISCORD_TOKEN": ""}
    process = await install.start("run", **settings)
    await process.says("failed to resolve host")
    install.telegram.resolves_hosts = True
    await process.says("Telegram is ready")
    assert install.telegram.webhook["url"] == WEBHOOK
