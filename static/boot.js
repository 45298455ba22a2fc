// Runs before Python: paints the first view, and wraps the calls that MicroPython cannot make.
(() => {
  const root = document.documentElement;
  const LOOK_KEY = "wordpath:look";

  // MicroPython cannot catch a JavaScript exception, so this returns {value} or {error}.
  const attempt = (action) => {
    try {
      return { value: action() ?? null, error: null };
    } catch (error) {
      return { value: null, error: error.name || "Error" };
    }
  };

  window.glue = {
    app: new URL(".", document.currentScript.src).href,
    runtime: new URL(".", document.querySelector("script[type=module]").src).href,
    lookKey: LOOK_KEY,
    // The view, the contrast and the theme, and with that the colour of a phone's status bar.
    setLook: (look) => {
      for (const name of ["view", "theme", "contrast"]) {
        if (typeof look[name] === "string") root.dataset[name] = look[name];
        else delete root.dataset[name];
      }
      for (const colour of document.querySelectorAll("meta[name=theme-color]")) {
        const [own, chosen] = [colour.dataset.theme, root.dataset.theme];
        colour.media = chosen ? (own === chosen ? "all" : "not all") : `(prefers-color-scheme: ${own})`;
      }
    },
    // `wordle serve` sets this cookie, and no other host does.
    servedHistory: attempt(() => document.cookie).value?.includes(`wordpath-history-${location.port}=`)
      ? `${location.origin}/user-history.json`
      : "",
    hasShareSheet: () => Boolean(navigator.share),
    // attempt("localStorage.setItem", key, text)
    attempt: (path, ...values) =>
      attempt(() => {
        const names = path.split(".");
        const method = names.pop();
        return names.reduce((object, name) => object[name], window)[method](...values);
      }),
    // Hands Python a plain value or an error's name, never undefined or an exception.
    settle: (promise, onValue, onError) => {
      promise.then((value) => onValue(value ?? null), (error) => onError(error.name || "Error"));
    },
    hasServiceWorkers: Boolean(attempt(() => navigator.serviceWorker).value),
    // Settles once the newest service worker has stored the site, or has failed to.
    install: async (url) => {
      const registration = await navigator.serviceWorker.register(url);
      if (!registration.installing) await registration.update();
      const worker = registration.installing;
      while (worker?.state === "installing") {
        await new Promise((changed) => (worker.onstatechange = changed));
      }
      if (worker?.state === "redundant") throw Error();
      // After a forced reload the site is stored, but this page does not use the copy.
      if (!navigator.serviceWorker.controller) registration.active?.postMessage("claim");
    },
    base64: (file) =>
      new Promise((resolve, reject) => {
        const reader = new FileReader();
        reader.onload = () => resolve({ base64: reader.result.split(",")[1] ?? "" });
        reader.onerror = () => reject(reader.error);
        reader.readAsDataURL(file);
      }),
    // An image knows its size once it has loaded, and is decoded only when it is needed.
    openPicture: (file) =>
      new Promise((resolve, reject) => {
        const image = new Image();
        image.onload = image.onerror = ({ type }) => {
          URL.revokeObjectURL(image.src);
          type === "load" ? resolve(image) : reject(Error());
        };
        image.src = URL.createObjectURL(file);
      }),
    // The image at this size as RGBA, in the form {base64}.
    pixels: async (image, width, height) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const pen = canvas.getContext("2d", { willReadFrequently: true });
      pen.imageSmoothingQuality = "high";
      pen.drawImage(image, 0, 0, width, height);
      return glue.base64(new Blob([pen.getImageData(0, 0, width, height).data]));
    },
    head: async (file, count) => [...new Uint8Array(await file.slice(0, count).arrayBuffer())],
    // The text or the file that the service worker holds from a share.
    shared: async () => (await (await fetch("shared")).formData()).get("shared"),
    // Adds to a request's args what MicroPython would take minutes to write as JSON.
    postWith: (worker, text, attached) => {
      const request = JSON.parse(text);
      Object.assign(request.args, typeof attached === "string" ? { content: attached } : attached);
      worker.postMessage(JSON.stringify(request));
    },
    fetchText: (url, method) =>
      fetch(url, { method }).then((reply) => {
        if (reply.status === 404) glue.missFile();
        return reply.ok ? reply.text() : Promise.reject(Error());
      }),
    // Has renew.js look whether a newer version has taken this one's place.
    missFile: () => dispatchEvent(new Event("missingfile")),
  };

  if (location.protocol === "file:") {
    root.dataset.page = "unserved";
    return;
  }
  document.getElementById("unserved").remove();

  const look = attempt(() => JSON.parse(localStorage.getItem(LOOK_KEY))).value ?? {};
  const paintOf = (name) => document.getElementById(`${name}-view`);
  const view = [location.hash.match(/^#([a-z]*)/)?.[1], look.view, "play"].find(paintOf);
  const tabs = [...document.querySelectorAll("#views a")];
  (tabs.find((tab) => tab.hash === `#${view}`) ?? tabs[0]).setAttribute("aria-current", "page");
  glue.setLook({ ...look, view });
  document.getElementById("view").append(paintOf(view).content);

  // If Python itself never arrives, nobody else is left to say so.
  const stalled = document.getElementById("stalled");
  const unsupported = document.getElementById("unsupported");
  const giveUp = (event) => {
    if (root.dataset.page === "ready") return;
    // MicroPython's loader keeps only the name of the error, within a text of its own.
    if (!window.WebAssembly || /CompileError/.test(event?.reason)) {
      unsupported.hidden = false;
      root.dataset.engine = "failed";
    }
    stalled.hidden = !unsupported.hidden;
    glue.missFile();
  };
  if (!window.WebAssembly) giveUp();
  stalled.querySelector("button").addEventListener("click", () => location.reload());
  addEventListener("unhandledrejection", giveUp);
  addEventListener("error", giveUp, true);
  setTimeout(giveUp, 20000);
})();
