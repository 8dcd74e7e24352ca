"""What Discord refuses in a message's buttons."""

from tests.standins.discord_api.interactions import Refusal

BUTTON, LINK = 2, 5  # a component's type, and a button's style


def check_buttons(message):
    rows = [row["components"] for row in message.get("components") or ()]
    buttons = [part for row in rows for part in row if part["type"] == BUTTON]
    ids = [button["custom_id"] for button in buttons if "custom_id" in button]
    fits = len(rows) <= 5 and all(1 <= len(row) <= 5 for row in rows)
    if not (fits and len(set(ids)) == len(ids) and all(map(_is_valid, buttons))):
        raise Refusal(400, 50035, "Invalid Form Body\nIn components")


def _is_valid(button):
    if len(button.get("label") or "") > 80:
        return False
    if button["style"] != LINK:
        return "url" not in button and 1 <= len(button.get("custom_id", "")) <= 100
    url = button.get("url", "")
    known = url.startswith(("http://", "https://", "discord://"))
    return known and len(url) <= 512 and "custom_id" not in button
