// Pyodide with the engine's files in place. PyScript's own [files] would begin to download them
// only once Python had started; here they arrive while it starts, when the link is idle.
import { loadPyodide as load } from "../runtime/pyodide.mjs";

export async function loadPyodide(options) {
  let archive;
  const pyodide = await load({
    ...options,
    indexURL: new URL("../runtime/", import.meta.url).href,
    fsInit: async () => {
      archive = fetch(new URL("engine.zip", import.meta.url)).then((reply) => reply.arrayBuffer());
    },
  });
  pyodide.unpackArchive(await archive, "zip");
  return pyodide;
}
