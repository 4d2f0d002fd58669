"""Statements that repeat or contradict each other."""
