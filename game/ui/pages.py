"""What the dialog shows: the rules, the settings, the last trick and the questions."""

from collections.abc import Callable, Iterator

from game.formats.settings import PICKS, Settings
from game.i18n.cards import index
from game.i18n.language import LANGUAGES, _, current
from game.i18n.names import Names
from game.i18n.rulebook import chosen_note, rulebook
from game.i18n.switches import rules_name
from game.rules.match import Length
from game.rules.options import CLASSIC, SWITCHES, Rules
from game.table.arrangement import can_sort_by_suit
from game.table.scene import Scene
from game.ui.browser import can_vibrate
from game.ui.card_markup import rule_section
from game.ui.controls import drawn
from game.ui.dialog import Page
from game.ui.dom import Node, h
from game.ui.intents import Confirm, Navigate, OpenAbout, OpenFairness, SettingControl
from game.ui.table.keys import shortcut_list
from game.ui.widgets import avatar, button, card_row, choices, toggle


def rules_page(rules: Rules, length: Length, names: Names) -> Page:
    name, names = rules_name(rules, names.settings), names.under(rules)
    sections = (
        rule_section(part, "h4" if part.key in SWITCHES else "h3", rules, length.scored, names)
        for part in rulebook(rules, length, names)
    )
    return Page(
        _("How to play: {rules}").format(rules=name),
        [
            *map(drawn, sections),
            h("p.help", chosen_note()),
            button(OpenFairness.PAGE, _("Is it fair?"), id="open-trust"),
        ],
    )


def language_choices(id_: str) -> Node:
    return choices(
        id_, _("Language"), LANGUAGES.items(), current(), make=SettingControl("language")
    )


def _for_these_rules(settings: Settings, rules: Rules) -> Iterator[Node]:
    if rules.cut_in:
        no_race = _("Cuts whenever you can, so that you need not be quick.")
        yield toggle("auto_cut", _("Cut in automatically"), settings.auto_cut, no_race)
    if can_sort_by_suit(rules):
        otherwise = _("When off, your hand is sorted by rank.")
        yield toggle("by_suit", _("Sort by suit"), settings.by_suit, otherwise)


def _looks(settings: Settings) -> Iterator[Node]:
    letters = "".join(index(rank, CLASSIC) for rank in "KQJ")
    sets = ((letters, " ".join(letters)) for letters in PICKS["letters"][1:])
    yield choices("letters", _("Letters on the cards"), sets, letters)
    colours = _("Blue diamonds and green clubs.")
    yield toggle("four_colours", _("Four-colour pack"), settings.four_colours, colours)
    yield toggle("low_first", _("Low cards on the left"), settings.low_first)
    as_in_spain = _("The turn goes round anticlockwise, as in Spain.")
    yield toggle("to_the_right", _("Play to the right"), settings.to_the_right, as_in_spain)


def settings_page(settings: Settings, rules: Rules) -> Page:
    """Draw the settings that matter under `rules`."""
    speeds = (("slow", _("Slow")), ("normal", _("Normal")), ("fast", _("Fast")))
    return Page(
        _("Settings"),
        [
            language_choices("language"),
            choices("speed", _("Speed"), speeds, settings.speed),
            toggle(
                "auto_pass",
                _("Pass for me"),
                settings.auto_pass,
                _("When none of your cards can be played."),
            ),
            *_for_these_rules(settings, rules),
            toggle(
                "counter",
                _("Card counter"),
                settings.counter,
                _("Shows how many cards of each rank the others still hold."),
            ),
            toggle(
                "tutor",
                _("Tutor"),
                settings.tutor,
                _("The coach stops you before a bad mistake, but not before a smaller one."),
            ),
            *_looks(settings),
            toggle("sound", _("Sound"), settings.sound),
            *([toggle("vibrate", _("Vibration"), settings.vibrate)] if can_vibrate() else ()),
            toggle("banter", _("Rivals’ remarks"), settings.banter),
            toggle("shortcuts", _("Single-key shortcuts"), settings.shortcuts),
            h(
                "div.actions",
                button(Navigate.KEYS, _("Keyboard shortcuts"), id="open-keys"),
                button(OpenAbout.PAGE, _("About"), id="open-about"),
            ),
        ],
    )


def keys_page(rules: Rules) -> Page:
    return Page(_("Keyboard shortcuts"), [shortcut_list(rules.pack == 40)])


def last_trick_page(scene: Scene, names: Names) -> Page:
    trick, rules = scene.view.table.last_trick, scene.view.rules
    rows = [
        h(
            "li",
            h("span.person", avatar(names.face(seat)), h("b", names.seat(seat))),
            card_row(cards, rules),
        )
        for seat, cards in (trick.plays if trick else ())
    ]
    return Page(_("Last trick"), [h("ol.trick", *rows)], "question")


def question(title_: str, text: str, *answers: Node) -> Page:
    return Page(title_, [h("p", text), h("div.actions", *answers)], "question")


def message(title_: str, text: str) -> Page:
    return question(title_, text, button(Navigate.BACK, _("Close"), id="keep"))


def confirmation(
    title_: str,
    text: str,
    answer: str,
    then: Callable[[], object],
    *,
    refusal: str = "",
    answer_id: str = "confirm",
    forfeits: bool = False,
) -> Page:
    """Ask before doing `then`. `forfeits` adds that it would cost a rated hand."""

    def confirmed(intent: Confirm) -> None:
        then()

    page = question(
        title_,
        text,
        button(Navigate.BACK, refusal or _("Cancel"), id="keep", autofocus=True),
        button(Confirm.YES, answer, kind="primary", id=answer_id),
    )
    page.body[1:1] = forfeit_warning(forfeits)
    return page._replace(handler=confirmed)


def forfeit_warning(forfeits: bool) -> list[Node]:
    text = _("In your rating, the hand that you leave counts as lost.")
    return [h("p.help", text, id="forfeit")] if forfeits else []


def moved_elsewhere_question() -> Page:
    return question(
        _("Open in another tab"),
        _("This match has moved on in another tab. You can pick it up here, where it now stands."),
        button(Navigate.MENU, _("Menu"), id="leave"),
        button(Navigate.TAKE_OVER, _("Play here"), kind="primary", id="take-over", autofocus=True),
    )
