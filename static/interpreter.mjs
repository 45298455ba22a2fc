// Pyodide with the engine's files in place. PyScript's own [files] would begin to download them
// only once Python had started; here they arrive while it starts, when the link is idle.
export async function loadPyodide(options) {
  passForAnIPad();
  reportFailureToCompile();
  const { loadPyodide: load } = await import("../runtime/pyodide.mjs");
  let archive;
  const pyodide = await load({
    ...options,
    indexURL: new URL("../runtime/", import.meta.url).href,
    fsInit: async () => {
      archive = fetch(new URL("engine.zip", import.meta.url)).then((reply) => reply.arrayBuffer());
    },
  });
  pyodide.unpackArchive(await archive, "zip");
  writeSources(pyodide.FS);
  return pyodide;
}

// The archive's sources.txt holds a path, its source, the next path and so on.
function writeSources(FS) {
  const pieces = new TextDecoder().decode(FS.readFile("sources.txt")).split("\f");
  const made = new Set(); // a folder that exists costs an exception
  for (let index = 0; index < pieces.length; index += 2) {
    const path = FS.cwd() + pieces[index];
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!made.has(folder)) FS.mkdirTree(folder);
    made.add(folder);
    FS.writeFile(path, new TextEncoder().encode(pieces[index + 1]));
  }
}

// WebAssembly GC can crash on iOS, so Pyodide 314.0.7 does without it there (314.0.8 does not).
// It knows an iPad as a Mac with touch points, which a worker cannot see. So Safari on any Mac
// claims some.
function passForAnIPad() {
  if (navigator.platform === "MacIntel" && !/Chrome\/|Firefox\//.test(navigator.userAgent)) {
    Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
  }
}

// Pyodide only logs this failure, and then waits for ever.
function reportFailureToCompile() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...values) =>
    instantiate(...values).catch((error) => {
      const kind = error instanceof TypeError ? "download" : "webassembly";
      // The page may not be listening yet. It ends this worker once it has heard.
      setInterval(() => postMessage(JSON.stringify({ id: 0, error: { kind } })), 100);
      throw error;
    });
}
