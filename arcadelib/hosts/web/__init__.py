"""The host for a static web page: Pyodide runs the Python in a worker, and the page paints.

A page has no kernel that remembers what has run. To run a cell, `needs` picks the earlier
statements that it depends on, and `cells` runs them afresh and collects what the cell shows.
Building the book runs the same code in CPython, to get the outputs that a page starts with.
"""
