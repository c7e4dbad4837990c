"""A table as a pure state machine: a command and the time go in, and a new table comes out.

It knows seats, readiness and clocks, and no game's rules. `twinboard.server.room` gives it a disk and sockets.
"""
