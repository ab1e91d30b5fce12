"""The places a game can run: a notebook, a web page, or no screen at all."""
