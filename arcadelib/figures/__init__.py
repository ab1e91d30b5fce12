"""The live figures of the lessons, a module for each lesson."""
