"""The store on a PostgreSQL database, which any number of servers may share."""
