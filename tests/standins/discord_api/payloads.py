"""The least that discord.py needs to see in each kind of object."""

BOT_ID = "900000000000000001"
EPHEMERAL, LOADING = 64, 128
# View Channel, Send Messages, Embed Links, Attach Files, Read Message History, Use Commands,
# Send Messages in Threads, Use External Apps.
MEMBER_PERMISSIONS = sum(1 << bit for bit in (10, 11, 14, 15, 16, 31, 38, 50))
ALL_PERMISSIONS = (1 << 53) - 1
OPTION_TYPES = {str: 3, int: 4, bool: 5, float: 10}
CHANNEL_OPTION = 7


def user(user_id):
    return {"id": str(user_id), "username": f"user{user_id}", "discriminator": "0", "avatar": None}


BOT = user(BOT_ID) | {"username": "Cluepeg", "bot": True}
APPLICATION = {
    "id": BOT_ID,
    "name": "Cluepeg",
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": user(1),
    "verify_key": "",
    "flags": 0,
    "integration_types_config": {"0": {}, "1": {}},  # to servers, and to users
}
ENTRY_POINT = 4


def member(person, permissions=MEMBER_PERMISSIONS):
    body = {"user": person, "roles": [], "joined_at": "2020-01-01T00:00:00+00:00", "flags": 0}
    return body | {"permissions": str(permissions)}


def text_channel(channel_id, guild_id):
    body = {"id": str(channel_id), "guild_id": str(guild_id), "type": 0, "name": "puzzles"}
    return body | {"position": 0, "permissions": str(MEMBER_PERMISSIONS)}


def dm_channel(channel_id, user_id):
    return {"id": str(channel_id), "type": 1, "recipients": [user(user_id)]}


def guild(guild_id, channel_ids):
    everyone = {"id": str(guild_id), "name": "@everyone", "permissions": str(MEMBER_PERMISSIONS)}
    return {
        "id": str(guild_id),
        "name": "Club",
        "owner_id": "1",
        "unavailable": False,
        "member_count": 1,
        "roles": [everyone],
        "members": [member(BOT)],
        "channels": [text_channel(channel_id, guild_id) for channel_id in channel_ids],
    }


def message(message_id, channel_id):
    """A message by the bot with nothing in it yet."""
    body = {"id": str(message_id), "channel_id": str(channel_id), "author": BOT, "type": 0}
    return body | {"content": "", "components": [], "embeds": [], "attachments": [], "flags": 0}


def edited(old, body):
    """A copy of a message with a request's fields; who can see it never changes."""
    keys = ("content", "components", "embeds")
    new = old | {key: body[key] or type(old[key])() for key in keys if key in body}
    kept = {str(file["id"]): file for file in old["attachments"]}
    # An id that the message no longer has brings nothing back.
    files = (
        file.get("upload") or kept.get(str(file["id"])) for file in body.get("attachments") or ()
    )
    if "attachments" in body:
        new["attachments"] = [file for file in files if file]
    flags = body.get("flags") or old["flags"]
    return new | {"flags": flags & ~(LOADING | EPHEMERAL) | old["flags"] & EPHEMERAL}


def command(sent, command_id, version):
    """A command as Discord stores it, with defaults filled in and empty fields dropped."""
    stored = {"type": 1, "nsfw": False, "dm_permission": True, "integration_types": [0]}
    stored |= dict.fromkeys(["contexts", "default_member_permissions"])
    stored |= {key: value for key, value in trimmed(sent).items() if value is not None}
    if stored["default_member_permissions"] is not None:
        stored["default_member_permissions"] = str(stored["default_member_permissions"])
    return stored | {"id": str(command_id), "application_id": BOT_ID, "version": str(version)}


def trimmed(sent):
    optional = ("options", "choices", "required", "autocomplete")
    stored = {key: value for key, value in sent.items() if value or key not in optional}
    if "options" in stored:
        stored["options"] = [trimmed(option) for option in stored["options"]]
    return stored


def invocation(commands, name, values, guild_id):
    """The data of a slash command; `name` may go on to a subcommand, as in "admin setup"."""
    top, *path = name.split()
    definition = named(commands, top)
    data = level = {"id": definition.get("id", "1"), "name": top, "type": 1}
    for part in path:
        definition = named(definition.get("options", []), part)
        level["options"] = [{"name": part, "type": 1 if part == path[-1] else 2}]
        level = level["options"][0]
    level["options"], channels = [], {}
    for key, value in values.items():
        kind = named(definition.get("options", []), key).get("type", OPTION_TYPES[type(value)])
        if kind == CHANNEL_OPTION:
            value = str(value)
            channels[value] = text_channel(value, guild_id)
        level["options"].append({"name": key, "type": kind, "value": value})
    return data | ({"resolved": {"channels": channels}} if channels else {})


def named(items, name):
    return next((item for item in items if item["name"] == name), {})
