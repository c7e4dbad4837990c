"""Setting thirteen cards at once."""
