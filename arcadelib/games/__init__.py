"""The five finished games."""
