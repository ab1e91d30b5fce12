// Usage: node pack.mjs PYODIDE FOLDER. Runs FOLDER/packing.py in Pyodide, with FOLDER as /job.

import { pathToFileURL } from "node:url";

const [pyodideFolder, root] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodideFolder}/pyodide.mjs`));
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/job", root);
try {
  pyodide.runPython("import runpy; runpy.run_path('/job/packing.py', run_name='__main__')");
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
