"""A Sphinx extension that lists the book's parts for the sidebar.

Sphinx's own `toctree()` copies every heading in the book for each page, which takes half the build.
"""

from sphinx.addnodes import toctree


def list_parts(app, environment):
    app.config.html_context["parts"] = {
        part["caption"]: {page: environment.titles[page].astext() for _, page in part["entries"]}
        for part in environment.tocs[app.config.root_doc].findall(toctree)
    }


def setup(app):
    app.connect("env-updated", list_parts)
