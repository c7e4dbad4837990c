"""The web client: HTML, CSS and ES modules, served as they are."""
