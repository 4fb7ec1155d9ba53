"""The faces that a seat may have. Settings and rooms store one by its position: only append."""

CAST = ("lion", "fox", "owl", "bear", "bull", "cat", "duck", "panda", "rabbit", "koala")
"""Each is drawn in img/faces/. Unless faces are chosen, a seat has the one of its number."""
FACES = len(CAST)
