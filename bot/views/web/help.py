"""Help: a page for each game and mode."""

from bot.chat import Button, Reply, Tone
from bot.engine.variants import DAILIES, VARIANTS, Variant
from bot.languages import tr
from bot.views import routes
from bot.views.chat import guides, tips
from bot.views.parts import buttons, tutorials
from bot.views.parts.modes import mode_name
from bot.views.parts.phrases import lines, paragraphs
from bot.views.parts.symbols import MARK_NAMES
from bot.views.web import scenes, text


def help_view(variant: Variant, key: str, colorblind: bool, drill: bool = False) -> Reply:
    """`key` is the game whose board it was opened from, if any. Each page leads back to that."""
    example = guides.example(variant)
    in_front = [v for v in VARIANTS.values() if v in DAILIES or v is variant]
    tabs = {
        v: scenes.Tab(name=mode_name(v), press=routes.RULES(v, key), current=v is variant)
        for v in VARIANTS.values()
    }
    scene = scenes.Help(
        kind="help",
        games=[tabs[v] for v in in_front],
        modes=[tab for v, tab in tabs.items() if v not in in_front],
        rules=text.rich(paragraphs(guides.summary(variant), guides.goal(variant, drill))),
        legend=text.marks(variant, "".join(MARK_NAMES)),
        positional=variant.positional,
        colorblind=colorblind,
        pegs=text.pegs(variant),
        code=example.code,
        guess=text.guess(variant, example.guess, example.marks),
        why=example.why,
        playing=text.rich(_playing(variant)),
        tips=text.rich(lines(*tips.tips(variant))),
        questions=[(asks, answer) for asks, answer in tips.questions(variant)],
        keys=_keys(variant),
    )
    title = tr("Help: {game}", game=tr(variant.name))
    onward = [[_onward(variant, key), *tutorials.for_help(variant)]]
    return Reply("", onward, title=title, here=routes.RULES(variant, key), scene=scene)


def _onward(variant: Variant, key: str) -> Button:
    if key:
        return Button(tr("See the board"), routes.OPEN(key), Tone.GO)
    if variant in DAILIES:
        return buttons.play(variant)
    return buttons.go(tr("Practice"), "practice", Tone.GO, variant.key)


def _playing(variant: Variant) -> str:
    daily = variant in DAILIES
    return paragraphs(
        guides.how_to_play() if daily else tr("Fill the row, then Check."),
        lines(
            tr("• Tap a slot to select it, and again to clear it."),
            tr("• Tap an earlier row to copy it."),
            tr("• Tap Cross out, the pencil, to mark pegs that you have ruled out."),
        ),
        tr("No points, no ranking, just your own streak.") if daily else None,
    )


def _keys(variant: Variant) -> list[tuple[str, str]]:
    return [
        (f"1–{variant.choices}", tr("Place a peg")),
        ("← →", tr("Select a slot")),
        # Translators: the key on a keyboard.
        (tr("Backspace"), tr("Delete")),
        # Translators: the key on a keyboard.
        (tr("Enter"), tr("Check")),
        ("X", tr("Cross out")),
    ]
