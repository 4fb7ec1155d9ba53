"""One module for each optional or house rule that changes the play.

`game.rules.table` and `game.rules.judge` ask each one its question and test no switch themselves.
The switches that change the cards live in `pack` and `ranking`, and `players` in `titles`.
"""
