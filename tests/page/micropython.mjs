// node micropython.mjs NODE_MODULES FOLDER: run FOLDER/main.py beside FOLDER/sources.json.
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";

const [modules, folder] = process.argv.slice(2);
const entry = `${modules}/@micropython/micropython-webassembly-pyscript/micropython.mjs`;
const python = await (await import(pathToFileURL(entry))).loadMicroPython();
const sources = JSON.parse(readFileSync(`${folder}/sources.json`, "utf8"));
for (const [path, source] of Object.entries(sources)) {
  python.FS.mkdirTree(`/${dirname(path)}`);
  python.FS.writeFile(`/${path}`, source);
}
try {
  python.runPython(readFileSync(`${folder}/main.py`, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
