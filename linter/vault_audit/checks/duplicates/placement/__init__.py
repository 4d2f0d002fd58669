"""Finds the text that `misplaced-content` reports."""
