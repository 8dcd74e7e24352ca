"""Players and games to and from table rows."""

from bot.engine.days import Calendar
from bot.engine.games import Game
from bot.engine.rows import Row, RowLog
from bot.engine.streaks import Record
from bot.engine.variants import VARIANTS
from bot.service.core.players import (
    Aids,
    Chat,
    Excuses,
    KeptGuess,
    Logic,
    Player,
    Question,
    Style,
    Tally,
)
from storage.statements import StoredRow, Values


def chat_from(row: StoredRow) -> Chat:
    return Chat(row.id, row.platform, row.external_id, row.zones)


def player_from(row: StoredRow) -> Player:
    column = row._mapping
    excused, judged, told = column["excuses"]
    return Player(
        id=column["id"],
        calendar=Calendar(
            column["zone"],
            column["zone_changed_at"],
            column["earliest_day"],
            column["earliest_day_began"],
            tuple(column["excused_days"]),
            column["previous_day"],
            column["previous_day_began"],
        ),
        zone_chosen=column["zone_chosen"],
        zone_offered=column["zone_offered"],
        home=_home_from(row) if column["home_id"] else None,
        current=column["current_game"],
        shown_at=column["shown_at"],
        kept=tuple(map(KeptGuess._make, column["kept_guesses"])),
        records={key: Record(*record) for key, record in column["records"].items()},
        weeks=Record(*column["weeks"]),
        practice={key: Tally(*tally) for key, tally in column["practice"].items()},
        chosen_style=column["style"] and Style(column["style"]),
        colorblind=column["colorblind"],
        aids=Aids(Logic(column["logic"]), column["notes"]),
        pardoned=column["pardoned_days"],
        excuses=Excuses(tuple(excused), judged, told),
        link_tries=tuple(column["link_tries"]),
        question=Question(*asked) if (asked := column["question"]) else None,
        kept_zones=column["kept_zones"] or (),
        came_from=column["came_from"],
        reminder_offered=column["reminder_offered"],
        reminder_paused=column["reminder_paused"],
        welcomed_day=column["welcomed_day"],
        guessed_day=column["guessed_day"],
        guessed_alone=column["guessed_alone"],
        chosen_language=column["chosen_language"],
        app_language=column["app_language"],
        language_told=column["language_told"],
    )


def _home_from(row: StoredRow) -> Chat:
    return Chat(row.home_id, row.home_platform, row.home_external_id, row.home_zones)


def player_values(player: Player) -> Values:
    calendar = player.calendar
    return {
        "id": player.id,
        "home_chat_id": player.home and player.home.id,
        "zone": calendar.zone,
        "zone_chosen": player.zone_chosen,
        "zone_offered": player.zone_offered,
        "zone_changed_at": calendar.changed_at,
        "earliest_day": calendar.earliest,
        "earliest_day_began": calendar.earliest_began,
        "excused_days": calendar.excused,
        "previous_day": calendar.previous,
        "previous_day_began": calendar.previous_began,
        "current_game": player.current,
        "shown_at": player.shown_at,
        "kept_guesses": player.kept,
        "records": player.records,
        "weeks": player.weeks,
        "practice": player.practice,
        "style": player.chosen_style,
        "colorblind": player.colorblind,
        "pardoned_days": player.pardoned,
        "excuses": player.excuses,
        "link_tries": player.link_tries,
        "question": player.question or (),
        "kept_zones": player.kept_zones,
        "came_from": player.came_from,
        "reminder_offered": player.reminder_offered,
        "reminder_paused": player.reminder_paused,
        "welcomed_day": player.welcomed_day,
        "guessed_day": player.guessed_day,
        "guessed_alone": player.guessed_alone,
        "chosen_language": player.chosen_language,
        "app_language": player.app_language,
        "language_told": player.language_told,
        **player.aids._asdict(),
        "hints": True,  # no longer a choice, but a released field of the export
    }


def game_from(row: StoredRow) -> Game:
    column = row._mapping
    return Game(
        key=column["key"],
        variant=VARIANTS[column["variant"]],
        code=column["code"],
        row=Row(column["row"], column["slot"]),
        touched_at=column["touched_at"],
        day=column["day"],
        guesses=tuple(column["guesses"].split()),
        outcome=column["outcome"],
        finished_at=column["finished_at"],
        hinted=column["hinted"],
        row_log=RowLog(*map(int, column["row_log"].split())),
        given=tuple(column["given"].split()),
    )


def game_values(player_id: int, game: Game) -> Values:
    return {
        "player_id": player_id,
        "key": game.key,
        "variant": game.variant.key,
        "day": game.day,
        "code": game.code,
        "guesses": " ".join(game.guesses),
        "row": game.row.pegs,
        "slot": game.row.slot,
        "outcome": game.outcome,
        "touched_at": game.touched_at,
        "finished_at": game.finished_at,
        "hinted": game.hinted,
        "row_log": " ".join(map(str, game.row_log)),
        "given": " ".join(game.given),
    }
