"""What one answer may use."""

from dataclasses import dataclass

MEGABYTE = 1_000_000
MEMORY_BYTES = 1000 * MEGABYTE
FILE_BYTES = 16 * MEGABYTE
WRITTEN_BYTES = 128 * MEGABYTE
REPLY_BYTES = 32 * MEGABYTE
OPEN_FILES = 64
SCRATCH_FILES = 1000


@dataclass(frozen=True)
class TimeLimits:
    allowance: float = 2
    """Times what `check` allows, since the grader's machine may be slower than the student's."""
    loading: float = 20
    """Processor seconds for the statements that define an answer."""
    asleep: float = 12
    """Seconds spent waiting for something other than a processor."""
    backstop: float = 600
    """Seconds by the clock. Only a stalled machine gets this far, so it costs no marks."""
