"""What the readers of the hosts' own records share. Only `usage` imports this."""
