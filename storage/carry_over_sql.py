"""What `carry_over` runs on a backup.

A backup is restored at its own revision, so this is plain SQL, and each statement has the first
revision that it applies to. Whatever hangs on a player or a chat goes by its foreign key.
"""

from collections.abc import Sequence

from storage.erasures import ALL_SIGNED_OUT

Statements = Sequence[tuple[str, str]]

_ON_THE_PLATFORM = "chat_id IN (SELECT id FROM chats WHERE platform = :platform)"


def _count_out(which_chats: str = "true") -> Statements:
    """As `storage.attendance.count_out` does."""
    played = f"""(chat_id, day) IN (SELECT chat_id, day FROM members JOIN games USING (player_id)
        WHERE player_id = :id AND day >= since AND outcome <> '.' AND {which_chats})"""
    return [
        ("0010", f"UPDATE chat_days SET players = players - 1, solves = '{{}}' WHERE {played}"),
        ("0010", f"DELETE FROM chat_days WHERE players <= 0 AND {played}"),
    ]


_THEIRS = "SELECT fingerprint(platform, id) FROM identities WHERE player_id = :id"
ERASE_PLAYER: Statements = [
    ("0001", f"DELETE FROM group_rows WHERE who IN ({_THEIRS})"),
    ("0001", f"UPDATE group_guesses SET who = '', name = '' WHERE who IN ({_THEIRS})"),
    ("0003", f"UPDATE group_games SET started_by = '' WHERE started_by IN ({_THEIRS})"),
    ("0003", f"DELETE FROM live_messages WHERE chat IN ({_THEIRS})"),
    *_count_out(),
    ("0001", "DELETE FROM players WHERE id = :id"),
]
ERASE_CHAT: Statements = [
    (
        "0001",
        """DELETE FROM group_games
        WHERE (platform, chat) IN (SELECT platform, external_id FROM chats WHERE id = :id)""",
    ),
    (
        "0002",
        """UPDATE players SET kept_zones = (SELECT zones FROM chats WHERE id = :id)
        WHERE home_chat_id = :id AND kept_zones = '[]'""",
    ),
    ("0001", "DELETE FROM chats WHERE id = :id"),
]
UNLINK: Statements = [
    *_count_out(_ON_THE_PLATFORM),
    ("0001", f"DELETE FROM members WHERE player_id = :id AND {_ON_THE_PLATFORM}"),
    ("0001", "DELETE FROM schedules WHERE player_id = :id AND platform = :platform"),
    (
        "0014",
        f"""DELETE FROM share_lines WHERE player_id = :id
        AND list_id IN (SELECT id FROM share_lists WHERE {_ON_THE_PLATFORM})""",
    ),
    # If the link was made after the backup, this is still their only account.
    (
        "0001",
        """DELETE FROM identities WHERE player_id = :id AND platform = :platform
        AND EXISTS (SELECT 1 FROM identities WHERE player_id = :id AND platform <> :platform)""",
    ),
]

# These leave no record of their own, so they are read off the latest state, attached as `later`.
# `now_player` and `now_chat` give the id that a row has there, which a merge may have changed.
WITHDRAWN: Statements = [
    (
        "0003",
        """UPDATE main.members AS saved SET name = NULL WHERE name IS NOT NULL
        AND EXISTS (SELECT 1 FROM later.members WHERE name IS NULL
            AND chat_id = now_chat(saved.chat_id) AND player_id = now_player(saved.player_id))""",
    ),
    (
        "0001",
        """UPDATE main.schedules AS saved SET minute = NULL, due_at = NULL WHERE minute IS NOT NULL
        AND EXISTS (SELECT 1 FROM later.schedules WHERE minute IS NULL
            AND (id = saved.id OR player_id = now_player(saved.player_id)))""",
    ),
    # Someone who has only played together is no player, so the board alone shows that they left.
    (
        "0001",
        """UPDATE main.group_guesses SET who = '', name = ''
        WHERE (game_id, turn, who) NOT IN (SELECT game_id, turn, who FROM later.group_guesses)""",
    ),
    (
        "0001",
        """DELETE FROM main.group_rows
        WHERE (game_id, who) NOT IN (SELECT game_id, who FROM later.group_rows)""",
    ),
    (
        "0003",
        """UPDATE main.group_games SET started_by = ''
        WHERE (id, started_by) NOT IN (SELECT id, started_by FROM later.group_games)""",
    ),
    (
        "0004",
        "REPLACE INTO main.web_sign_outs (who, at) SELECT who, at FROM later.web_sign_outs",
    ),
]
_UNDONE_SOLVES = """FROM later.games AS solve WHERE player_id = now_player(saved.id)
    AND finished_at > :made - 2 * 86400 AND day IS NOT NULL AND outcome NOT IN ('.', '-', '!')
    AND NOT EXISTS (SELECT 1 FROM main.games
        WHERE player_id = saved.id AND key = solve.key AND outcome = solve.outcome)"""
# What people have been told since, which a restore cannot take back. Also read off `later`.
TOLD: Statements = [
    # Nobody plays again what they have solved, and the gap may be too short to count as an outage.
    (
        "0009",
        f"""UPDATE main.players AS saved
        SET excuses = excusing(excuses, (SELECT json_group_array(day) {_UNDONE_SOLVES}))
        WHERE EXISTS (SELECT 1 {_UNDONE_SOLVES})""",
    ),
    ("0001", "REPLACE INTO main.install SELECT * FROM later.install WHERE name = 'excused_days'"),
    # A day with no players still counts for the chat's streak.
    (
        "0010",
        """INSERT OR IGNORE INTO main.chat_days (chat_id, day, players)
        SELECT saved.id, day, 0 FROM main.chats AS saved
        CROSS JOIN later.chat_days ON chat_id = now_chat(saved.id)""",
    ),
    # Solves that were counted again would differ by the results of those who are missing.
    (
        "0010",
        """UPDATE main.chat_days AS saved SET (told, solves) = (
            SELECT told, CASE players WHEN saved.players THEN solves ELSE '{}' END
            FROM later.chat_days WHERE chat_id = now_chat(saved.chat_id) AND day = saved.day)
        WHERE NOT told AND EXISTS (SELECT 1 FROM later.chat_days
            WHERE chat_id = now_chat(saved.chat_id) AND day = saved.day AND told)""",
    ),
    (
        "0001",
        """UPDATE main.schedules AS saved SET last_day = max(last_day,
            coalesce((SELECT last_day FROM later.schedules WHERE id = saved.id), 0))""",
    ),
    # Or the next share would post a second list, or take the later lines off the first.
    (
        "0014",
        """REPLACE INTO main.share_lists SELECT * FROM later.share_lists
        WHERE chat_id IN (SELECT id FROM main.chats)""",
    ),
    (
        "0016",
        """REPLACE INTO main.share_lines SELECT * FROM later.share_lines
        WHERE list_id IN (SELECT id FROM main.share_lists)
        AND player_id IN (SELECT id FROM main.players)""",
    ),
]
# Moments far ahead come from a wrong clock.
LAST_ACTIVE = """SELECT round(max(at), 3) FROM (
    SELECT CAST(value AS REAL) AS at FROM install WHERE name = 'alive_at'
    UNION ALL SELECT seen_at FROM events) WHERE at < :now + 86400"""
# Up to this revision a deletion left no record but a sign-out, which stayed for a day.
UNRECORDED = "0005"
SIGNED_OUT = "SELECT who, at FROM web_sign_outs WHERE at >= ?"
HAS_PLAYER = "SELECT 1 FROM players WHERE id = ?"
UNEXPLAINED = """SELECT count(*) FROM main.players AS saved
    WHERE NOT EXISTS (SELECT 1 FROM later.players WHERE id = now_player(saved.id))"""
END_SESSIONS: Statements = [
    ("0001", "DELETE FROM link_codes"),
    ("0004", "DELETE FROM web_sessions"),
    ("0001", f"INSERT OR REPLACE INTO install VALUES ('{ALL_SIGNED_OUT}', :now)"),
]
