"""The Pineapple bot."""
