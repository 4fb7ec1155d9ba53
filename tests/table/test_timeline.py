from hypothesis import given, settings
from hypothesis import strategies as st

from game.formats.settings import Settings
from game.i18n.names import Names
from game.match.pace import INSTANT, SPEEDS
from game.match.players import Sharing
from game.rules.cards import Card
from game.rules.events import Passed, Played
from game.rules.options import PRESETS
from game.table.prompts import prompt
from game.table.scene import Phase
from tests.fakes import Tab
from tests.helpers import players_of, position
from tools.random_play import random_start

INTENTS = ("confirm", "pass_", "clear", "reveal", "next_hand", "skip_to_result", "undo", "redo")
steps = st.one_of(
    st.tuples(st.just("wait"), st.sampled_from([0.01, 0.1, 0.3, 1, 5])),
    st.tuples(st.just("move"), st.integers(1, 12)),
    st.tuples(st.just("intent"), st.sampled_from(INTENTS)),
    st.tuples(st.just("dialog"), st.booleans()),
    st.tuples(st.just("speed"), st.sampled_from([INSTANT, *SPEEDS.values()])),
    st.tuples(st.just("hidden tab"), st.sampled_from([1, 60])),
    st.tuples(st.just("auto_pass"), st.booleans()),
)


def redraw(scene):
    """Do what a resize or a change of settings does: work the scene on show out in full."""
    prompt(scene, Names(Settings()))
    assert len(scene.titles or scene.view.table.sizes) == len(scene.sheet.scores())
    assert not scene.phase.is_result or len(scene.view.table.finished) == len(
        scene.view.table.sizes
    )


def move(tab):
    """Make one move if the table offers one, without waiting for anything."""
    scene = tab.scene
    if scene.state is Phase.TURN and (play := scene.view.legal_moves()[0]):
        tab.table.clear()
        tab.table.tap(play[0])
    {Phase.COVERED: tab.table.reveal, Phase.HAND_OVER: tab.table.next_hand}.get(
        scene.state, tab.table.confirm if tab.scene.selection else tab.table.pass_
    )()


@settings(max_examples=60)
@given(
    st.sampled_from(list(PRESETS)),
    st.integers(0, 50),
    st.integers(1, 4),
    st.lists(steps, min_size=20),
)
def test_whatever_interrupts_it_the_table_ends_on_the_referees_position(
    preset, seed, humans, script
):
    players = players_of(*[""] * humans, *["beginner"] * (4 - humans))
    tab = Tab(pace=SPEEDS["normal"])
    tab.sit(random_start(PRESETS[preset], seed), players=players, sharing=Sharing(helps=True))
    covered = False
    for kind, value in script:
        if kind == "wait":
            tab.clock.wait(value)
        elif kind == "dialog":
            tab.table.hold(covered := value)
        elif kind == "speed":
            tab.pace = value
        elif kind == "auto_pass":
            tab.auto_pass = value
        elif kind == "hidden tab":
            tab.clock.time += value
        elif kind == "intent" and not covered:
            getattr(tab.table, value)()
        elif kind == "move" and not covered:
            for _ in range(value):
                tab.clock.run()
                move(tab)
        redraw(tab.scene)
        if tab.scene.state.asks:
            assert tab.scene.view == tab.game.state.hand.view(tab.scene.view.seat)
    tab.table.hold(False)
    tab.clock.run()
    scene, state = tab.scene, tab.game.state
    assert (scene.view.table, scene.view.gift) == (state.hand.table, state.hand.gift)
    assert scene.face_down or scene.view == state.hand.view(scene.view.seat)
    assert scene.sheet == state.score_sheet
    assert scene.state is not Phase.WAITING


def test_the_game_goes_on_behind_a_dialog_and_every_move_is_then_shown_in_order_and_at_pace():
    tab = Tab(pace=SPEEDS["normal"]).sit(position("3AA 45 67 89", "3"))
    tab.table.hold(True)
    tab.clock.run()
    assert (tab.game.state.hand.turn, tab.scene.view.turn) == (0, 1)
    tab.table.hold(False)
    tab.table.tap(Card("Ac"))
    assert (tab.scene.phase, tab.scene.selection) == (Phase.WAITING, ())
    tab.clock.run()
    moves = [(time, events[0]) for time, _, events in tab.shown if events]
    assert [(type(e) in (Played, Passed), e.seat) for _, e in moves] == [
        (True, s) for s in (1, 2, 3)
    ]
    assert moves[2][0] - moves[0][0] > SPEEDS["normal"].beat
    assert tab.scene.phase is Phase.TURN


def test_a_result_on_its_way_out_is_still_a_whole_result():
    tab = Tab(pace=SPEEDS["normal"]).sit().play_to(Phase.HAND_OVER)
    result = tab.scene
    tab.table.next_hand()
    tab.table.next_hand()
    assert (tab.scene.state, tab.scene.view, tab.scene.sheet) == (
        Phase.WAITING,
        result.view,
        result.sheet,
    )
    assert len(tab.game.state.sheet.results) == 1
