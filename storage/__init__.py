"""One SQLite file: clubs, tables in play, and each club's signed ledger."""
