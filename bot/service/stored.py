"""Players and games to and from table rows."""

from bot.engine.days import Calendar
from bot.engine.games import Game
from bot.engine.rows import Row
from bot.engine.streaks import Record
from bot.engine.variants import VARIANTS
from bot.service.players import Aids, Chat, KeptGuess, Logic, Player, Style, Tally
from storage.statements import Found, Values


def chat_from(row: Found) -> Chat:
    return Chat(row.id, row.platform, row.external_id, row.zones)


def player_from(row: Found) -> Player:
    home = row.home_id and Chat(
        row.home_id, row.home_platform, row.home_external_id, row.home_zones
    )
    return Player(
        id=row.id,
        calendar=Calendar(
            row.zone,
            row.zone_changed_at,
            row.earliest_day,
            row.earliest_day_began,
            tuple(row.excused_days),
        ),
        zone_chosen=row.zone_chosen,
        zone_offered=row.zone_offered,
        home=home,
        current=row.current_game,
        kept=tuple(KeptGuess(*kept) for kept in row.kept_guesses),
        records={variant: Record(*record) for variant, record in row.records.items()},
        practice={variant: Tally(*tally) for variant, tally in row.practice.items()},
        chosen_style=row.style and Style(row.style),
        aids=Aids(Logic(row.logic), row.notes, row.hints),
        pardoned=row.pardoned_days,
        link_tries=tuple(row.link_tries),
    )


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
        "current_game": player.current,
        "kept_guesses": player.kept,
        "records": player.records,
        "practice": player.practice,
        "style": player.chosen_style,
        "pardoned_days": player.pardoned,
        "link_tries": player.link_tries,
        **player.aids._asdict(),
    }


def game_from(row: Found) -> Game:
    return Game(
        key=row.key,
        variant=VARIANTS[row.variant],
        code=row.code,
        row=Row(row.row, row.slot),
        touched_at=row.touched_at,
        day=row.day,
        guesses=tuple(row.guesses.split()),
        outcome=row.outcome,
        finished_at=row.finished_at,
        hinted=row.hinted,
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
    }
