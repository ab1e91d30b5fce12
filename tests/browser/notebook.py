"""A notebook open in JupyterLab."""

import ast
import textwrap

from tests.browser.stage import Stage

PANEL = "window.jupyterapp.shell.currentWidget"
SESSION = f"{PANEL}.sessionContext"
KERNEL = f"{SESSION}.session.kernel"


class Notebook:
    """`errors` collects the page's uncaught errors."""

    def __init__(self, page, address):
        self.page = page
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.on("dialog", lambda dialog: dialog.accept())
        self.cells = page.locator(".jp-NotebookPanel .jp-Cell")
        page.goto(address)
        self.wait_for_kernel()
        page.evaluate("window.jupyterapp.shell.collapseLeft()")

    def wait_for_kernel(self):
        self.page.wait_for_function(
            """() => {
                const panel = window.jupyterapp?.shell.currentWidget;
                const kernel = panel?.sessionContext?.session?.kernel;
                return kernel?.connectionStatus === "connected" && kernel.status === "idle";
            }"""
        )
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def command(self, name):
        """Run one of JupyterLab's commands to its end."""
        self.page.evaluate("async (name) => { await jupyterapp.commands.execute(name); }", name)

    def select(self, index):
        self.page.evaluate(f"(index) => {{ {PANEL}.content.activeCellIndex = index; }}", index)

    def set_cells(self, *sources):
        """Replace the whole notebook with these code cells."""
        self.page.evaluate(
            f"""(sources) => {{
                const notebook = {PANEL}.content.model;
                const old = [...notebook.cells].map((cell) => cell.id);
                const cells = sources.map((source) => ({{ cell_type: "code", source }}));
                notebook.sharedModel.insertCells(0, cells);
                notebook.sharedModel.deleteCellRange(cells.length, cells.length + old.length);
                notebook.deletedCells.push(...old);
            }}""",
            [textwrap.dedent(source).strip() for source in sources],
        )

    def run(self, index):
        self.select(index)
        self.command("notebook:run-cell")

    def run_all(self):
        self.command("notebook:run-all-cells")

    def show(self, *sources):
        """Make these the notebook's cells and run them. Gives the stages that they put up."""
        self.set_cells(*sources)
        self.run_all()
        return self.stages()

    def stages(self):
        """Every stage that the notebook's outputs hold, once each has its first frame."""
        count = len(self.stage_tags())
        nodes = self.page.locator(".jp-NotebookPanel .arcade-stage")
        return [Stage(nodes.nth(index)).wait_until_loaded() for index in range(count)]

    def stage_tags(self):
        """For each stage, the tags of its cell."""
        return [
            cell["metadata"].get("tags", [])
            for cell in self.saved_cells()
            for output in cell.get("outputs", [])
            if "arcadelib" in output.get("metadata", {})
        ]

    def outputs(self):
        """Every cell's outputs, as they would be saved."""
        return [output for cell in self.saved_cells() for output in cell.get("outputs", [])]

    def saved_cells(self):
        return self.page.evaluate(f"{PANEL}.content.model.toJSON().cells")

    def value(self, expression):
        """The value of a Python expression in the kernel. It must be a literal."""
        result = self.page.evaluate(
            f"""async (value) => {{
                const request = {{ code: "", silent: true, user_expressions: {{ value }} }};
                const reply = await {KERNEL}.requestExecute(request).done;
                return reply.content.user_expressions.value;
            }}""",
            f"repr({expression})",
        )
        assert result["status"] == "ok", result
        return ast.literal_eval(ast.literal_eval(result["data"]["text/plain"]))

    def kernel(self, call):
        """Call a method of the page's connection to the kernel, such as `restart()`."""
        self.page.evaluate(f"async () => {{ await {KERNEL}.{call}; }}")

    def traffic(self):
        """From now on, count widget messages. Call the result for the counts so far."""
        counts = self.page.evaluate_handle(
            f"""() => {{
                const counts = {{ send: 0, recv: 0, most_unanswered: 0 }};
                {KERNEL}.anyMessage.connect((_, {{ msg, direction }}) => {{
                    if (msg.header.msg_type !== "comm_msg") return;
                    counts[direction]++;
                    const unanswered = counts.send - counts.recv;
                    counts.most_unanswered = Math.max(counts.most_unanswered, unanswered);
                }});
                return counts;
            }}"""
        )
        return counts.json_value

    def reload(self):
        self.command("docmanager:save")
        self.page.reload()
        self.wait_for_kernel()
