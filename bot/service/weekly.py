"""Use cases: the weekly code, this week's and past ones."""

from bot.engine.weeks import WEEKLY, week_of
from bot.service import play
from bot.service.core.boards import Board
from bot.service.core.state import State


def open_weekly(state: State) -> Board:
    state.visit()
    board = play.show(state, play.current_puzzle(state, WEEKLY))
    there = week_of(play.day_in_chat(state))
    return board._replace(chats_day=None if there == board.game.week else there)
