"""Rules about what the agents really opened."""
