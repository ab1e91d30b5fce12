"""Checking the answers to exercises."""
