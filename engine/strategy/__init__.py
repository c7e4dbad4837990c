"""Solvers and bots. This file imports nothing, so that NumPy loads only where it is used."""
