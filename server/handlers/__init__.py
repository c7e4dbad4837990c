"""One function for each request type. Importing a module registers its routes."""

from twinboard.server.handlers import club, entry, play, review

__all__ = ["club", "entry", "play", "review"]
