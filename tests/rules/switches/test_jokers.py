from game.rules.options import Rules
from game.rules.pack import pack


def test_jokers_are_added_to_either_pack_or_left_out():
    sizes = [len(pack(Rules(pack=size, jokers=n))) for size in (52, 40) for n in (2, 1, 0)]
    assert sizes == [54, 53, 52, 42, 41, 40]
