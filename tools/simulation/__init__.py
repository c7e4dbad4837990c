"""A seeded simulation of whole clubs: the real server code on a fake clock, disk and network.

python -m tools.simulation [HANDS [FIRST_SEED]]
"""
