"""What lies over the hand while a shared device goes from one person to the next."""

from game.i18n.language import _
from game.i18n.names import Names
from game.rules.events import Gave
from game.rules.exchange import gifts_due
from game.table.announcements import announce
from game.table.scene import Phase, Scene
from game.ui.dom import h
from game.ui.table.intents import TableCommand
from game.ui.widgets import avatar, button


def whose_turn(scene: Scene, names: Names) -> str:
    return _("Pass the device to {name}").format(name=names.seat(scene.view.seat))


def catching_up(scene: Scene, names: Names) -> list[str]:
    """Tell the next person what they have missed, in words that anyone may read."""
    view = scene.view
    if scene.missed:
        return [announce(event, scene.reader, names) for event in scene.missed]
    if view.table.moves:
        return []
    made = (Gave(gift.seat, gift.to, gift.count) for gift in gifts_due(view.rules, view.titles))
    gifts = [announce(gift, scene.reader, names) for gift in made][: view.move_count]
    return gifts or [_("The cards are dealt.")]


class Cover:
    """Names the next person, with the button that shows their cards."""

    def __init__(self, scene: Scene, names: Names) -> None:
        self._heading = h("h2", id="cover-title")
        self._missed = h("ol", id="missed", tabindex=0, aria_label=_("Since your last turn"))
        self.reveal = button(TableCommand.REVEAL, _("Show my cards"), kind="primary", id="reveal")
        head = h("header", avatar(names.face(scene.view.seat)), self._heading)
        self.node = h("section.cover", head, self._missed, self.reveal, id="cover")
        self.node.set(aria_labelledby="cover-title")

    def show(self, scene: Scene, names: Names) -> None:
        covered = scene.phase is Phase.COVERED
        self.node.set(hidden=not covered)
        if covered:
            self._heading.text(whose_turn(scene, names))
            self._missed.fill(*(h("li", line) for line in catching_up(scene, names)))
