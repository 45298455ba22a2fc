// node pyodide_run.mjs NODE_MODULES FOLDER SCRIPT: run a Python script with FOLDER as /exchange.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [modules, folder, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${modules}/pyodide/pyodide.mjs`));
// A fixed seed makes the bytecode reproducible, and it is smaller without column numbers.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/exchange", folder);
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
