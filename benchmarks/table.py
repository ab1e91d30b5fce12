"""Timings as Markdown tables, printed a row at a time as the results come in."""

import time


def seconds(function, *arguments, **options):
    began = time.perf_counter()
    function(*arguments, **options)
    return time.perf_counter() - began


def print_row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_heading(title, *columns):
    print(f"\n{title}\n")
    print_row(*columns)
    print_row(*["---"] * len(columns))


def print_times(name, *times):
    print_row(name, *(f"{taken:.3f}" if taken < 1 else f"{taken:.1f}" for taken in times))
