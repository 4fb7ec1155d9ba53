"""The pages of “How do you play at home?”. Each is a page of the dialog, so Back retraces them."""

from collections.abc import Callable
from enum import auto
from functools import partial

from game.features.setup.choices import rule_value
from game.features.setup.form import rule_control, table_sizes
from game.formats.settings import same_game
from game.i18n.declared import say
from game.i18n.language import _
from game.i18n.presets import preset_line
from game.i18n.switches import form, preset_name, rule_tags, set_name_fault, too_many_sets
from game.match.typed_names import tidy_name
from game.rules.home import answered, asked, preset_answering, to_ask
from game.rules.options import PRESETS, Rules, Value, preset_of
from game.storage.profile import Profile
from game.ui.card_markup import example, plays_in_turn
from game.ui.controls import drawn, tie
from game.ui.dialog import Dialog, Page
from game.ui.dom import Node, by_id, flag, h
from game.ui.intents import Command, DataIntent, Handler
from game.ui.widgets import button, typed_name


class _GiveAnswer(DataIntent):
    key: str
    answer: str


class _SetRule(DataIntent):
    rule: str
    value: str | bool


class _RuleControl(DataIntent):
    """A rule's control that is yet to be given its value."""

    rule: str

    def __call__(self, value: str | bool) -> _SetRule:
        return _SetRule(self.rule, value)


class _NameRules(DataIntent):
    text: str


class _AnswersCommand(Command):
    USE = auto()
    SAVE_AND_USE = auto()
    ONLY_THE_ANSWERS = auto()


class _Finish(Command):
    QUESTIONS = auto()


_AT_THE_TABLE = ("packs", "deal", "first_lead", "opening")
"""The rules that the last page asks about, with the number of players."""


class HomeQuestions:
    """Asks the questions, and keeps the answers and the typed name while the page lives."""

    def __init__(
        self, profile: Profile, dialog: Dialog, take_up: Callable[[Rules, str], None]
    ) -> None:
        self._profile, self._dialog, self._take_up = profile, dialog, take_up
        self._given: dict[str, str] = {}
        self._table: dict[str, Value] = {}
        self._name: str | None = None

    def open(self) -> None:
        self._dialog.open(partial(self._question, to_ask(self._given)[0]))

    def _question(self, key: str) -> Page:
        question, keys, rules = asked(key, self._given), to_ask(self._given), answered(self._given)
        answers = (
            button(
                _GiveAnswer(key, name),
                drawn(plays_in_turn(answer.picture, answered({**self._given, key: name})))
                if answer.picture
                else None,
                h("span", say(answer.text, rules)),
                kind="answer",
                id=f"answer-{name}",
                aria_pressed=flag(self._given.get(key) == name),
            )
            for name, answer in question.answers.items()
        )
        body = [_heading(say(question.text, rules), self._count(keys.index(key) + 1))]
        if picture := question.picture:
            body.append(drawn(example(picture.plays, say(picture.caption, rules), rules)))
        body.append(h("div.answers", *answers, role="group", aria_labelledby="home-heading"))
        return _page(body, self._answer)

    def _answer(self, intent: _GiveAnswer) -> None:
        key = intent.key
        self._given[key] = intent.answer
        keys = to_ask(self._given)
        left = keys[keys.index(key) + 1 :]
        self._dialog.open(partial(self._question, left[0]) if left else self._last_question)

    def _count(self, number: int) -> str:
        return _("Question {n} of {total}").format(n=number, total=len(to_ask(self._given)) + 1)

    def _at_the_table(self, rules: Rules) -> Rules:
        players = {"players": self._profile.settings.rules.players}
        return rules.with_changes(players | self._table).effective

    def _guess(self) -> Rules:
        """Give the preset that the answers point to, or else just them, at the player's table."""
        preset = preset_answering(self._given)
        return self._at_the_table(PRESETS[preset] if preset else answered(self._given))

    def _last_question(self) -> Page:
        rules, count = self._guess(), self._count(len(to_ask(self._given)) + 1)
        body = [
            _heading(_("How many are you, and how do you begin?"), count),
            table_sizes(rules, _RuleControl("players")),
            *(
                rule_control(control, _RuleControl(control.rule))
                for control in form(rules)
                if control.rule in _AT_THE_TABLE and len(control.labels) > 1
            ),
        ]
        done = button(_Finish.QUESTIONS, _("Continue"), kind="primary", id="home-done")
        return _page(body, self._set_the_table)._replace(footer=(done,))

    def _set_the_table(self, intent: _SetRule | _Finish) -> None:
        if isinstance(intent, _SetRule):
            self._table[intent.rule] = rule_value(intent.rule, intent.value)
            self._dialog.refresh()
        else:
            self._dialog.open(self._verdict)

    def _verdict(self) -> Page:
        rules, said = self._guess(), self._at_the_table(answered(self._given))
        if (preset := preset_of(rules)) is None:
            return self._own_rules(rules)
        body = [_heading(preset_name(preset), _("Your game is")), h("p", preset_line(preset))]
        if rules != said:
            unasked = [tag for tag in rule_tags(rules) if tag not in rule_tags(said)]
            body += [
                h("p", _("It also has these rules, which you were not asked:")),
                _tags(unasked),
            ]
        body.append(_use_button())
        if rules != said:
            body.append(
                button(
                    _AnswersCommand.ONLY_THE_ANSWERS,
                    _("Keep only what I answered"),
                    id="only-answers",
                )
            )
        return _page(body, self._handler(rules, ""))

    def _own_rules(self, rules: Rules) -> Page:
        name = self._profile.settings.set_called(rules)
        later = _("Every other rule is as in Classic. You can change any under More rules.")
        body = [
            _heading(name or _("House rules"), _("Your game is")),
            _tags(rule_tags(rules)),
            h("p.help", later),
        ]
        return _page(
            [*body, _use_button() if name else self._naming()], self._handler(rules, name or "")
        )

    def _handler(self, rules: Rules, set_name: str) -> Handler:
        def act(intent: _AnswersCommand | _NameRules) -> None:
            match intent:
                case _AnswersCommand.USE:
                    self._take_up(rules, set_name)
                case _AnswersCommand.SAVE_AND_USE:
                    self._save(rules)
                case _AnswersCommand.ONLY_THE_ANSWERS:
                    said = self._at_the_table(answered(self._given))
                    self._dialog.open(partial(self._own_rules, said))
                case _NameRules():
                    self._name = typed_name("home-name")

        return act

    def _naming(self) -> Node:
        box = h("input", id="home-name", value=self._shown_name(), data_input=tie(_NameRules))
        box.set(autocomplete="off", aria_describedby="home-error", enterkeyhint="done")
        return h(
            "form.field",
            h("label.row", h("span", _("Save these rules as")), box),
            h("p.help.error", id="home-error", role="alert"),
            h("button.button.primary", _("Save and use"), id="save-home"),
            button(
                _AnswersCommand.USE,
                _("Use without saving"),
                kind="quiet",
                id="use-home",
                type="button",
            ),
            data_submit=tie(_AnswersCommand.SAVE_AND_USE),
        )

    def _shown_name(self) -> str:
        return _("At home") if self._name is None else self._name

    def _save(self, rules: Rules) -> None:
        profile, name, error = self._profile, tidy_name(self._shown_name()), by_id("home-error")
        profile.refresh_settings()
        if fault := set_name_fault(name):
            error.text(fault)
        elif not same_game(dict(profile.settings.rule_sets).get(name, rules), rules):
            error.text(_("Other rules are saved under that name."))
        elif not profile.keep_rules(name, rules):
            error.text(too_many_sets())
        else:
            self._take_up(rules, name)


def _page(body: list[Node], handler: Handler) -> Page:
    return Page(_("How do you play at home?"), body, handler=handler)


def _heading(text: str, above: str) -> Node:
    """Draw a question's heading, which takes the focus since the dialog's title stays."""
    return h(
        "h3.asked", h("small", above), " ", text, id="home-heading", tabindex=-1, autofocus=True
    )


def _tags(tags: list[str]) -> Node:
    return h("ul.rule-tags", *(h("li", tag) for tag in tags))


def _use_button() -> Node:
    return button(_AnswersCommand.USE, _("Use these rules"), kind="primary", id="use-home")
