"""The websocket server, its command line, and a Python client for it."""
