"""Use cases: remembering what the bot has just asked a player."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat import Request
from bot.engine.days import is_recent
from bot.service.core.players import Question
from bot.service.core.state import State
from storage import players

QUESTION_TTL = 600  # seconds


def ask(state: State, about: str) -> None:
    state.update(question=Question(state.request.platform, about, state.arrived))


def drop(state: State) -> None:
    if state.player.question:
        state.update(question=None)


async def pending(connection: AsyncConnection, request: Request) -> Question | None:
    """The question that was open when this request was sent."""
    stored = await players.question_of(connection, request.platform, request.user)
    question = Question(*stored) if stored else None
    return (
        question
        if question and is_recent(question.asked_at, request.sent_at, QUESTION_TTL)
        else None
    )
