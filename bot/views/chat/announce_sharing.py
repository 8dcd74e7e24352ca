"""Where a chat's admins let members' shares go."""

from bot.chat import Button, Reply, Tone
from bot.languages import tr
from bot.service.announce import Posts
from bot.service.publishing import OFF
from bot.views import routes
from bot.views.chat.publishing import where_in
from bot.views.parts.buttons import backward


def sharing_view(posts: Posts, channel: str) -> Reply:
    if posts.sharing is None:
        text = tr("Members' shares, challenges and shared boards go wherever they are sent.")
    elif posts.sharing == OFF:
        text = tr("Members' shares, challenges and shared boards are turned off.")
    else:
        text = tr(
            "Members' shares, challenges and shared boards go to {channel}.",
            channel=where_in(posts.sharing, posts),
        )
    choices = {
        "anywhere": (tr("Anywhere"), None),
        "here": (tr("Only here"), channel),
        "off": (tr("Off"), OFF),
    }
    row = [
        Button(
            label,
            routes.SHARING(channel, choice),
            Tone.HIGHLIGHT if value == posts.sharing else Tone.PLAIN,
        )
        for choice, (label, value) in choices.items()
    ]
    back = Button(backward(tr("Daily post")), routes.POSTED(channel))
    return Reply(text, [row, [back]])
