"""A stored review: a model's verdicts, and replaying them with no model."""
