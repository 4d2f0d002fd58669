"""`usage`: what the agents really opened, from their hosts' own records."""
