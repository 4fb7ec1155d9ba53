"""Figures drawn from the history."""
