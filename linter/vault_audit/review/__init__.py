"""`review`: packets for a model to judge, and recording its answers."""
