"""A terminal cannot open an address."""

from adapters.terminal.state import State, after_reply
from bot.chat import Button, Reply


def test_a_button_with_an_address_is_left_out():
    link, menu = Button("Open", url="https://127.0.0.1/"), Button("Menu", "go:play")
    assert after_reply(State(), Reply("Hello", [[link], [link, menu]])).rows == [[menu]]
