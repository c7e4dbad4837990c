"""From text as people paste it to labelled lines and rows of cards. docs/notation.md lists what is read."""
