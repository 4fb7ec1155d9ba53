from functools import lru_cache

from hypothesis import strategies as st

from game.rules.options import CHOICES, PRESETS, Rules
from tools.random_play import random_hand

_tossed = st.builds(Rules, **{name: st.sampled_from(values) for name, values in CHOICES.items()})
_tossed = _tossed.map(lambda rules: rules.for_players(rules.players))
_presets = st.builds(
    Rules.for_players,
    st.sampled_from([*PRESETS.values()]),
    players=st.sampled_from(CHOICES["players"]),
)
any_rules = _tossed | _presets
"""Tossing every switch all but never gives a usual table, or one that the first release knew."""
seeds = st.integers(0, 2**32)


@lru_cache(256)
def _before_the_end(rules, seed):
    """The cases of one property draw the same hands."""
    return list(random_hand(rules, seed))[:-1]


@st.composite
def positions(draw, rules=any_rules):
    """Any position of a hand in which someone is to move."""
    history = _before_the_end(draw(rules), draw(seeds))
    return history[draw(seeds) % len(history)]


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=4), inner, max_size=3)
    ),
    max_leaves=6,
)


@st.composite
def with_one_value_changed(draw, document):
    """Replace or drop one value, at any depth of a JSON document."""
    if not isinstance(document, dict | list) or not document or draw(st.integers(0, 9)) == 0:
        return draw(json_values)
    copy = document.copy()
    key = draw(st.sampled_from(list(copy) if isinstance(copy, dict) else range(len(copy))))
    if draw(st.integers(0, 5)) == 0:
        del copy[key]
    else:
        copy[key] = draw(with_one_value_changed(copy[key]))
    return copy
