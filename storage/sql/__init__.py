"""The queries, writes and checks that SQLite and PostgreSQL share."""
