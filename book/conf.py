"""Sphinx's settings. `arcadelib book` copies this folder, adds the chapters and runs Sphinx."""

import json
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parent))

project = "arcadelib"
extensions = ["myst_parser", "sphinx.ext.autodoc", "maths", "sidebar"]
# Many of the library's functions are the answers to exercises.
if "solutions" in tags:  # noqa: F821 - Sphinx provides it
    extensions.append("sphinx.ext.viewcode")

myst_enable_extensions = ["attrs_block", "colon_fence", "deflist", "dollarmath"]
myst_heading_anchors = 4
myst_dmath_double_inline = True
smartquotes_action = "q"  # options such as --out keep their two hyphens
suppress_warnings = ["misc.highlighting_failure"]  # a listing in an unknown language stays plain
default_role = "literal"

autodoc_default_options = dict.fromkeys(["members", "undoc-members", "no-value"], True)
autodoc_member_order = "bysource"
autodoc_typehints = "none"
autodoc_use_type_comments = False
autodoc_preserve_defaults = True
autodoc_inherit_docstrings = False
add_module_names = False
toc_object_entries_show_parents = "hide"

html_theme = "theme"
html_theme_path = ["."]
html_title = "arcadelib"
html_copy_source = False
html_domain_indices = html_use_index = False
html_permalinks_icon = "#"
html_context = {"exercises": json.loads(Path("chapters.json").read_bytes())}
