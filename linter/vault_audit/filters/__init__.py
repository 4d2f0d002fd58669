"""What is done to an audit before it is shown: a stored review, allow comments, and the baseline."""
