// Usage: node pack.mjs PYODIDE FOLDER FUNCTION [ARGUMENT...]
// Calls a function of FOLDER/packing.py in Pyodide, where FOLDER is /job.

import { pathToFileURL } from "node:url";

const [pyodideFolder, folder, name, ...words] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodideFolder}/pyodide.mjs`));
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/job", folder);
try {
  pyodide.runPython("import runpy; runpy.run_path('/job/packing.py')").get(name)(...words);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
