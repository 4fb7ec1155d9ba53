"""The questions about how one plays at home, and the rules that their answers come to."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from game.rules.cards import Card, cards_named
from game.rules.moves import Lay, Move, Run
from game.rules.options import CLASSIC, PRESETS, Rules, Value
from game.rules.words import N_, Illustration, Text


class Answer(NamedTuple):
    """One answer to a question, and the rules that it changes."""

    text: Text
    changes: dict[str, Value]
    picture: tuple[Move, ...] = ()
    """Plays laid one after another, where the question has no picture of its own."""


class Question(NamedTuple):
    """A question about the player's rules, with its answers by key."""

    text: Text
    picture: Illustration | None
    answers: dict[str, Answer]


Answers: TypeAlias = Mapping[str, str]
"""The key of the answer given, by that of the question."""


def _cards(cards: str) -> tuple[Move, ...]:
    return (Lay(cards_named(cards)),)


def _runs(*runs: str) -> tuple[Move, ...]:
    """Make runs, each written as its ranks and then its suit."""
    return tuple(Run.showing(run[:-1], (Card(rank + run[-1]) for rank in run[:-1])) for run in runs)


QUESTIONS = {
    "pack": Question(
        N_("Which cards do you play with?"),
        None,
        {
            "jokers": Answer(N_("52 cards and the jokers"), {}, _cards("Ks Qh *r")),
            "plain": Answer(N_("52 cards, no jokers"), {"jokers": 0}, _cards("Ks Qh Jc")),
            "spanish": Answer(N_("Spanish pack"), {"pack": 40, "jokers": 0}, _cards("Ks Qh Ad")),
            "short": Answer(N_("32 cards"), {"pack": 32, "jokers": 0}, _cards("As Th 7d")),
        },
    ),
    "joker": Question(
        N_("What does a joker do?"),
        None,
        {
            "beats": Answer(
                N_("It beats anything, on its own"), {}, _cards("Kc Kh") + _cards("*r")
            ),
            "wild": Answer(
                N_("It stands for any card"), {"wild": "jokers"}, _cards("6c 6h") + _cards("7d *r")
            ),
        },
    ),
    "equal": Question(
        N_("May you lay the same rank again?"),
        Illustration("7c, 7h", N_("A seven on a seven.")),
        {
            "no": Answer(N_("No, you must go higher"), {}),
            "yes": Answer(N_("Yes, and play goes on"), {"equal": "allowed"}),
            "skips": Answer(N_("Yes, and the next player is skipped"), {"equal": "skips"}),
            "binds": Answer(
                N_("Yes, and the next player must do so too, or pass"), {"equal": "or_nothing"}
            ),
        },
    ),
    "top": Question(
        N_("Jokers aside, which card is the best?"),
        None,
        {
            "two": Answer(N_("The two"), {}, _cards("As") + _cards("2h")),
            "closes": Answer(
                N_("The two, and it ends the trick"),
                {"top_rank": "closes"},
                _cards("Kc") + _cards("2h"),
            ),
            "single": Answer(
                N_("The two, and one is enough against a pair"),
                {"top_rank": "single"},
                _cards("Kc Kh") + _cards("2h"),
            ),
            "master": Answer(
                N_("The {card}, which beats everything").format(card=Card("2d")),
                {"master_card": "2d"},
                _cards("2c 2h") + _cards("2d"),
            ),
            "ace": Answer(N_("The ace"), {"aces_high": True}, _cards("Kc") + _cards("Ah")),
        },
    ),
    "four": Question(
        N_("What does four of a kind do?"),
        Illustration("7c 7d 7s 7h", N_("Four sevens are on the table.")),
        {
            "nothing": Answer(N_("Nothing special"), {}),
            "closes": Answer(N_("It ends the trick"), {"four_closes": True}),
            "cuts": Answer(
                N_("It ends the trick, and you may complete it out of turn"),
                {"four_closes": True, "cut_in": True},
            ),
            "reverses": Answer(N_("A revolution: low cards now win"), {"revolution": True}),
        },
    ),
    "runs": Question(
        N_("May you lay a run of one suit?"),
        None,
        {
            "no": Answer(N_("No, only cards of one rank"), {}, _cards("7c 7d 7h")),
            "higher": Answer(
                N_("Yes, and any higher run beats it"), {"runs": "higher"}, _runs("456c", "567h")
            ),
            "above": Answer(
                N_("Yes, and the next must start above it"),
                {"runs": "above"},
                _runs("456c", "JQKh"),
            ),
        },
    ),
}

_WITH_32_CARDS: dict[str, dict[str, tuple[Text | None, tuple[Move, ...]]]] = {
    "top": {
        "two": (N_("The ace"), _cards("Kc") + _cards("Ah")),
        "closes": (N_("The ace, and it ends the trick"), _cards("Kc") + _cards("Ah")),
        "single": (N_("The ace, and one is enough against a pair"), _cards("Kc Kh") + _cards("Ah")),
    },
    "runs": {
        "no": (None, _cards("7c 7d 7h")),
        "higher": (None, _runs("789c", "89Th")),
        "above": (None, _runs("789c", "QKAh")),
    },
}
"""The answers on offer where there are no low cards, each with any new text, and its picture."""

_ASKED = {
    rule
    for question in QUESTIONS.values()
    for one in question.answers.values()
    for rule in one.changes
}


def asked(key: str, given: Answers) -> Question:
    """Give a question as it is put after the answers `given`, in the cards of their pack."""
    question = QUESTIONS[key]
    if answered(given).pack != 32 or key not in _WITH_32_CARDS:
        return question
    answers = {
        name: Answer(text or question.answers[name].text, question.answers[name].changes, picture)
        for name, (text, picture) in _WITH_32_CARDS[key].items()
    }
    return question._replace(answers=answers)


def answered(given: Answers) -> Rules:
    """Give Classic with what the answers say, and nothing else."""
    changes: dict[str, Value] = {}
    for question, answer in given.items():
        changes |= QUESTIONS[question].answers[answer].changes
    return CLASSIC.with_changes(changes).effective


def to_ask(given: Answers) -> list[str]:
    """List the questions, less those whose answer cannot matter after the ones `given`."""
    return [
        key
        for key, question in QUESTIONS.items()
        if len({answered({**given, key: answer}) for answer in question.answers}) > 1
    ]


def preset_answering(given: Answers) -> str | None:
    """Name the preset whose players would answer so. It may have rules that were not asked."""
    rules = answered(given)
    alike = (
        name
        for name, preset in PRESETS.items()
        if all(preset.value(rule) == rules.value(rule) for rule in _ASKED)
    )
    return next(alike, None)
