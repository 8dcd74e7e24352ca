"""Where a chat's admins let members' shares go."""

from bot.chat import Button, Reply, Tone
from bot.languages import tr
from bot.service.announce import Posts
from bot.service.publishing import OFF
from bot.views import routes
from bot.views.chat.publishing import where_in
from bot.views.parts.buttons import backward, in_rows
from bot.views.parts.phrases import paragraphs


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
    chosen = {None: "anywhere", channel: "here", OFF: "off"}.get(posts.sharing)
    if posts.list_channel is not None:
        chosen = "list" if posts.list_channel == channel else None
        gathered = tr(
            "Each day's results are gathered in one message in {channel}, in alphabetical order.",
            channel=where_in(posts.list_channel, posts),
        )
        text = paragraphs(gathered, _the_rest(posts))
    labels = {
        "anywhere": tr("Anywhere"),
        "here": tr("Only here"),
        "list": tr("One list"),
        "off": tr("Off"),
    }
    choices = [
        Button(
            label,
            routes.SHARING(channel, choice),
            Tone.HIGHLIGHT if choice == chosen else Tone.PLAIN,
        )
        for choice, label in labels.items()
    ]
    back = Button(backward(tr("Daily post")), routes.POSTED(channel))
    return Reply(text, [*in_rows(choices, 2), [back]])


def _the_rest(posts: Posts) -> str:
    if posts.sharing is None:
        return tr("Other games, challenges and shared boards go wherever they are sent.")
    channel = where_in(posts.sharing, posts)
    return tr("Other games, challenges and shared boards go to {channel}.", channel=channel)
