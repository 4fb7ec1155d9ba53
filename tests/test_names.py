import ast
from collections import defaultdict
from pathlib import Path

GAME = Path(__file__).parents[1] / "game"


def test_no_class_name_is_used_twice():
    """A leading underscore does not make it another name."""
    places = defaultdict(list)
    for path in GAME.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ClassDef):
                places[node.name.lstrip("_")].append(f"{path.relative_to(GAME)}:{node.lineno}")
    assert "Card" in places
    assert {name: found for name, found in places.items() if len(found) > 1} == {}
