"""One function for each request type. Importing a module registers its routes."""

from twinboard.server.handlers import books, club, entry, play, review, study, suggest

__all__ = ["books", "club", "entry", "play", "review", "study", "suggest"]
