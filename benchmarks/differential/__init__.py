"""Runs real hosts, offline against a mock model, and compares what they load with what vault-audit says."""
