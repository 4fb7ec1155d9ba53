"""Each rule that a table may change, declared once: its values, its effect and its words.

`game.rules.options` lists them. They import `Rules` and `View` for their types alone, since those
are built on them.
"""
