"""Grading a class: intake, the sandbox, records, reports and exports. See docs/grading.md."""
