"""Reading nights' results from the files in which people keep them. Nothing here knows of a club."""
