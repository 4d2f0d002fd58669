"""`tidy`: the moves that bring memory back within its tiers and budgets."""
