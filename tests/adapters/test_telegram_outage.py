"""How many Telegram players hear of a database outage."""

from storage.database import Outage


async def test_polling_tells_the_first_100_updates_and_the_rest_wait(telegram, monkeypatch):
    def away():
        raise Outage("the database is away")

    server = telegram.server
    users = [server.user(f"Player {number}") for number in range(150)]
    with monkeypatch.context() as outage:
        outage.setattr(telegram.database, "write", away)
        updates = [user.send("/guess 1122 fruit") for user in users]
        await server.until(lambda: all(user.chat.messages for user in users[:100]), 60)
        calls = len(server.calls)
        await server.until(lambda: [m for m, _ in server.calls[calls:]].count("getUpdates") > 1)
        assert all("is delayed" in user.chat.messages[0].text for user in users[:100])
        assert not any(user.chat.messages for user in users[100:])
        assert len(server.pending) == 150
    await server.confirmed(updates[-1], 60)
    await server.until(
        lambda: all(u.chat.messages and "1/5" in u.chat.messages[-1].text for u in users), 60
    )
