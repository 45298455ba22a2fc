// node pyodide_run.mjs NODE_MODULES FOLDER SCRIPT: run a Python script with FOLDER as /work.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [modules, folder, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${modules}/pyodide/pyodide.mjs`));
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/work", folder);
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
