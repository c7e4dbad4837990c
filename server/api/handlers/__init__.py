"""One function for each request type. Importing a module registers its routes."""

from twinboard.server.api.handlers import (
    bookkeeping,
    devices,
    imports,
    leaks,
    ledger_queries,
    membership,
    nights,
    owner,
    sign_in,
    solver,
    suggestions,
    table_play,
)

__all__ = [
    "bookkeeping",
    "devices",
    "imports",
    "leaks",
    "ledger_queries",
    "membership",
    "nights",
    "owner",
    "sign_in",
    "solver",
    "suggestions",
    "table_play",
]
