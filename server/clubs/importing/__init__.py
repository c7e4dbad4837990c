"""Bringing a file of results into a club's ledger."""
