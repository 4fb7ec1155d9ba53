"""The line on a result that says how the rating moved."""

from game.features.profile.intents import ProfileCommand
from game.features.profile.pages.record import allowance_for_luck, hands_to_a_rating, recalculation
from game.features.profile.rated_hands import RatingChange, rated_hands, rating_change
from game.features.profile.rating import FEWEST_HANDS, rate
from game.features.profile.recalculation import explain_once
from game.formats.hand_record import RATED, hand_id
from game.i18n.language import _
from game.table.scene import Phase, Scene
from game.ui.dom import Child, Node, h
from game.ui.shell import Shell
from game.ui.widgets import button, icon

_SETTLED = 0.3
"""Seconds after a result appears. Nothing is worked out for one that is left at once."""


def show_rating_change(shell: Shell, line: Node, scene: Scene) -> None:
    """Fill `line` with what the hand has done to the rating, or at its end the whole match."""
    is_over, profile = scene.phase is Phase.MATCH_OVER, shell.profile
    numbers = range(scene.sheet.played)[-RATED if is_over else -1 :]

    def is_shown() -> bool:
        return bool(line.element.isConnected)

    async def fill() -> None:
        ids = {hand_id(scene.match.id, number) for number in numbers}
        archive = await profile.history.open()
        moved = await rating_change(profile, archive, ids)
        if not moved.is_rated:
            words: list[Child] = [_("Not rated")]
        elif len(moved.after) < FEWEST_HANDS:
            missing = FEWEST_HANDS - len(await rated_hands(profile, archive))
            words = [hands_to_a_rating(missing) if missing > 0 else _("Before your first rating")]
        else:
            words = _rating_words(moved)
            line.set(title=allowance_for_luck())
        if is_over:
            words = [
                button(ProfileCommand.OPEN, *words, icon("next"), kind="quiet", id="to-profile")
            ]
        is_news = moved.is_rated and is_shown() and explain_once(profile, moved.after)
        line.fill(*words, recalculation() if is_news else None)

    def begin() -> None:
        if is_shown():
            shell.clock.spawn(fill(), is_shown)

    shell.clock.later(_SETTLED, begin)


def _rating_words(moved: RatingChange) -> list[Child]:
    now = round(rate(moved.after).value)
    if len(moved.before) < FEWEST_HANDS:
        return [_("Your first rating"), " ", h("b", str(now))]
    change = now - round(rate(moved.before).value)
    way, sign = ("up", "+") if change > 0 else ("down", "\u2212")
    step = h("span.change", f"{sign}{abs(change)}", data_way=way) if change else None
    return [_("Rating"), " ", h("b", str(now)), " ", step]
