"""Wording, and the mask that keeps secrets out of it."""
