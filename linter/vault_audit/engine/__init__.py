"""The run: a session, its checks, and the filters over what they found."""
