"""What each command does, apart from its arguments and the console."""
