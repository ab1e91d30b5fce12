"""A Sphinx extension that typesets formulas during the build, so that they need no scripts."""

import json
import subprocess

from docutils import nodes

TYPESET = """
const katex = require(process.argv[1]);
const formulas = JSON.parse(require("fs").readFileSync(0, "utf8"));
const html = formulas.map(([tex, displayMode]) => katex.renderToString(tex, { displayMode }));
console.log(JSON.stringify(html));
"""


def typeset(app, page, name):
    found = list(page.findall(lambda node: isinstance(node, (nodes.math, nodes.math_block))))
    if not found:
        return
    formulas = [(node.astext(), isinstance(node, nodes.math_block)) for node in found]
    command = ["node", "--eval", TYPESET, app.config.katex_folder]
    done = subprocess.run(command, input=json.dumps(formulas).encode(), capture_output=True)
    if done.returncode:
        raise ValueError(f"KaTeX refused a formula in {name}: {done.stderr.decode()}")
    for node, html in zip(found, json.loads(done.stdout), strict=True):
        node.replace_self(nodes.raw("", html, format="html"))


def setup(app):
    app.add_config_value("katex_folder", "", "html")
    app.add_css_file("katex/katex.min.css")
    app.connect("doctree-resolved", typeset)
