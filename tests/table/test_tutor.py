from game.features.coach.grades import Grade, judge
from game.formats.settings import Settings
from game.i18n.names import Names
from game.rules.cards import PASS
from game.rules.options import CLASSIC
from game.table.coaching import TutorWarning
from game.table.prompts import prompt
from tests.fakes import Tab
from tools.random_play import random_hand

WAY_OUT = next(
    hand
    for seed in range(100)
    for hand in random_hand(CLASSIC, seed)
    if PASS in hand.view(0).legal_moves()[1:]
    and judge(hand.view(0), PASS).grade is Grade.BAD_MISTAKE
)
"""It is searched for, so that it holds whatever the network."""


def held_pass():
    tab = Tab(tutor=True).sit(WAY_OUT)
    tab.table.pass_()
    assert isinstance(tab.scene.remark, TutorWarning)
    return tab


def test_a_held_pass_says_how_to_confirm_it():
    assert prompt(held_pass().scene, Names(Settings())).text.endswith("Pass again to confirm.")


def test_a_move_is_held_once_whatever_is_tried_in_between():
    tab = held_pass()
    tab.table.tap(WAY_OUT.view(0).legal_moves()[0][0])
    tab.table.clear()
    tab.table.hint()
    tab.table.pass_()
    assert tab.game.state.hand.moves[-1] == PASS
    tab.table.undo()
    assert tab.game.state.hand == WAY_OUT
    tab.table.pass_()
    assert tab.game.state.hand.moves[-1] == PASS
