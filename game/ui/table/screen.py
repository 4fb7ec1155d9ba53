"""The table as a whole: it builds the parts once for a match, and updates them for each scene."""

from dataclasses import replace

from game.i18n.language import _, pgettext
from game.i18n.names import Names
from game.rules.events import Events
from game.rules.moves import Cut
from game.table import chairs
from game.table.arrangement import can_sort_by_suit
from game.table.coaching import OffScript, TutorWarning
from game.table.occasions import outcome
from game.table.prompts import advice, prompt
from game.table.scene import Phase, Scene
from game.ui.dom import Node, flag, h
from game.ui.intents import ToggleSetting
from game.ui.table import focus
from game.ui.table.bar import TopBar
from game.ui.table.counter import CardCounter
from game.ui.table.cover import Cover
from game.ui.table.felt import TWO_LINES, Felt
from game.ui.table.hand import HandView
from game.ui.table.intents import TableCommand
from game.ui.table.match_view import MatchView
from game.ui.widgets import button, icon

_USELESS_FOCUS = ":focus:disabled, :focus[hidden]"
_CROWDED = 7
_ONE_ROW = 10
"""At a crowded table, a hand of no more cards than this leaves its second row to the seats."""
_FEW_UNSEEN = 10
"""So many unseen cards fit in the counter side by side."""


def _beyond_the_hand(scene: Scene) -> Scene:
    return replace(scene, selection=(), tapped=(), refused=None, remark=None, advised=None)


def _sorter(scene: Scene, names: Names) -> Node | None:
    if not can_sort_by_suit(scene.view.rules):
        return None
    label, on = _("Sort by suit"), flag(names.settings.by_suit)
    sorter = button(
        ToggleSetting.SORT, icon("suits"), kind="round.hint", id="sort", aria_pressed=on
    )
    return sorter.set(aria_label=label, title=label)


class TableScreen:
    """Holds the parts of one match's table."""

    def __init__(self, scene: Scene, names: Names, view: MatchView) -> None:
        rules = scene.view.rules
        self._names, self._view = names, view
        self._shown_to = (scene.view.seat, scene.face_down)
        self._cover = Cover(scene, names)
        self._bar = TopBar(scene, view, muted=not names.settings.sound)
        may_count = scene.match.allows_help or not scene.match.kind.is_remote
        self._counting = (names.settings.counter and may_count) or view.shows_unseen_cards(scene)
        self.hand, self._counter = HandView(names.settings), CardCounter()
        self._hint = button(TableCommand.HINT, icon("bulb"), kind="round.hint", id="hint")
        self._hint.set(aria_label=_("Hint"), title=_("Hint"), hidden=not scene.match.allows_help)
        self.tools = h("div.tools", self._hint)
        self._felt = Felt(scene, names, self.hand, _sorter(scene, names), self.tools)
        self.seats, self.animations = self._felt.seats, self._felt.animations
        self._prompt_text = h("span")
        self._prompt = h("p.prompt", icon("warning"), self._prompt_text, id="prompt")
        self._pass = button(TableCommand.PASS, id="pass", aria_describedby="prompt")
        self._play = button(TableCommand.PLAY, kind="primary", id="play", aria_describedby="prompt")
        self._skip = button(TableCommand.SKIP, _("Skip to the result"), id="skip")
        self._result = h("section.result", id="result", aria_labelledby="result-title")
        self._drawn: Scene | None = None

        self._dock = h(
            "div.dock",
            self._counter.node,
            self._prompt,
            self.hand.node,
            self.seats[scene.view.seat].node,
            h("div.actions", self._pass, self._play, self._skip),
            self._cover.node,
        )
        self.node = h("div", self._bar.node, self._felt.node, self._dock, self._result, id="table")
        self.node.set(data_players=rules.players, data_exercise=bool(scene.exercise))
        is_crowded, is_large = rules.players >= _CROWDED, rules.players >= chairs.LARGE
        self.node.set(data_crowded=is_crowded and not is_large, data_large=is_large)
        self.node.set(data_one_row=is_crowded and max(scene.view.table.dealt) <= _ONE_ROW)
        self.node.style(seats=rules.players)

    def is_for(self, scene: Scene) -> bool:
        """Tell whether this table was built for whoever `scene` is meant for."""
        return self._shown_to == (scene.view.seat, scene.face_down)

    def would_only_select(self, scene: Scene) -> bool:
        return not scene.remark and _beyond_the_hand(scene) == self._drawn

    def select(self, scene: Scene) -> None:
        """Lift the cards selected, and no more. `show` must follow after the next frame."""
        self.hand.mark(scene)
        self._play.set(disabled=not scene.can_confirm)

    def was_answered(self, scene: Scene) -> bool:
        """Tell whether `scene` follows the move that the player was asked for, and not a cut."""
        asked, last = self._drawn and self._drawn.phase is Phase.TURN, scene.view.table.moves[-1:]
        return bool(asked) and not any(isinstance(move.cards, Cut) for move in last)

    def acknowledge(self, played: bool) -> None:
        """Show that the player's move is taken, by what needs no new layout."""
        if played:
            self.hand.release()
        self._play.set(disabled=True)
        self._pass.set(disabled=True)

    def count_cards(self, scene: Scene) -> None:
        """Keep the seats' markers true while the drawing is behind."""
        for seat, size in zip(self.seats, scene.view.table.sizes, strict=True):
            seat.node.set(data_cards=size)

    def move_cards(self, scene: Scene) -> None:
        """Draw only the cards that move. `show` and `tidy` must follow once they land."""
        self._felt.move_cards(scene)
        self.hand.rearrange(scene)
        self._felt.options.show(scene)

    def would_change_hands(self, scene: Scene) -> bool:
        """Tell whether `scene` follows a result or an exchange, and so brings many new cards."""
        before = self._drawn and self._drawn.phase
        return before in (Phase.HAND_OVER, Phase.EXCHANGE) and scene.phase is not before

    def see_off(self) -> None:
        """Start the result or the gift on its way out. `show` must follow once it has gone."""
        if self._drawn and self._drawn.phase.is_result:
            self._result.set(data_leaving=True)
        else:
            self.acknowledge(played=self._drawn is not None and self._drawn.phase is Phase.EXCHANGE)

    def show(self, scene: Scene, events: Events) -> None:
        self._result.set(data_leaving=scene.leaving)
        if (beyond_the_hand := _beyond_the_hand(scene)) != self._drawn:
            self._show_table(scene, events)
            self._drawn = beyond_the_hand
        self.hand.show(scene)
        self._felt.options.show(scene)
        self._show_commands(scene)

    def tidy(self, scene: Scene) -> None:
        """Close the gap in the hand, and move the focus if what had it can no longer be used."""
        self.hand.lay_out(measure=False)
        if focus.is_on_a_banner():
            return
        if scene.phase.is_result:
            if not self.node.focused or self._dock.focused or self._felt.node.focused:
                Node(self._result.element.querySelector(".primary")).focus()
        elif scene.phase is Phase.COVERED:
            if not self._bar.node.focused and not self._cover.node.focused:
                self._cover.reveal.focus()
        elif scene.can_skip and (self._dock.focused or not self.node.focused):
            self._skip.focus()
        elif not self.node.focused or self.node.element.querySelector(_USELESS_FOCUS):
            self.hand.focus()

    def _show_table(self, scene: Scene, events: Events) -> None:
        names, view = self._names, scene.view
        self._felt.move_cards(scene, flying=bool(events))
        self.node.set(data_reversed=view.table.reversed, data_hurried=scene.hurried)
        self._bar.show(scene, names)
        self._show_result(scene)
        self._cover.show(scene, names)
        self._dock.set(data_changing_hands=scene.phase is Phase.COVERED)
        by_suit = self._view.shows_unseen_cards(scene) and view.rules.shapes.apart
        if by_suit and len(view.unseen_cards()) <= _FEW_UNSEEN:
            self._counter.show_cards(view)
        else:
            self._counter.show(view, self._counting)
        self._felt.show(scene, events, self._view.task(scene, names))

    def _show_commands(self, scene: Scene) -> None:
        line = prompt(scene, self._names)
        self._prompt_text.text(line.text)
        self._prompt.set(data_long=len(line.text) > TWO_LINES)
        self._felt.advise(advice(scene, self._names))
        self._felt.offer_why_not(scene)
        self._prompt.set(data_warning=line.warning, data_asks=scene.phase.asks)
        giving, out = scene.phase is Phase.EXCHANGE, not scene.view.hand
        refused = scene.refused or isinstance(scene.remark, OffScript)
        risky = line.warning and scene.can_confirm and not refused
        usual = pgettext("button", "Cut in!") if isinstance(scene.ready, Cut) else _("Play")
        self._play.text(_("Give") if giving else _("Play anyway") if risky else usual)
        held = isinstance(scene.remark, TutorWarning) and not scene.remark.cards
        declining = _("No cut") if scene.can_let_cut_go else pgettext("button", "Pass")
        self._pass.text(_("Pass anyway") if held else declining)
        self._pass.set(data_advised=bool(scene.hint and not scene.hint.cards))
        self._hint.set(disabled=not scene.can_hint)
        self._play.set(disabled=not scene.can_confirm, hidden=out or held)
        self._pass.set(disabled=not (scene.can_pass or scene.can_let_cut_go), hidden=out or giving)
        self._skip.set(hidden=not scene.can_skip)

    def _show_result(self, scene: Scene) -> None:
        over = scene.phase.is_result
        if self._drawn is None or scene.phase is not self._drawn.phase:
            self._result.fill(self._view.result(scene, self._names) if over else None)
            felt = outcome(scene)
            self._result.set(data_outcome=felt and felt.value)
            if felt and self._drawn:
                self.animations.celebrate(felt, self._result)
        self._result.set(hidden=not over)
        self._felt.node.set(inert=over)
        self._dock.set(inert=over)
