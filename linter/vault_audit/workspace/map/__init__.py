"""The reading map: which agent reads what, when and why."""
