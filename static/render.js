// Turns the JSON of wordle/page/core/render.py into Preact's nodes, and events into calls back.
(() => {
  const { h, render, Fragment } = preact;
  const parts = new Map(); // the nodes of kept parts: Preact skips a node that it has seen
  const root = document.getElementById("app");
  let hasDrawn = false;

  // What an event hands to its action. Any other event hands over nothing.
  const VALUES = {
    input: ({ target }) => target.value,
    change: ({ target }) => {
      if (target.type !== "file") return target.type === "checkbox" ? target.checked : target.value;
      const [file] = target.files;
      target.value = ""; // so that the same file can be picked again
      return file;
    },
    submit: (event) => {
      event.preventDefault();
      return JSON.stringify(Object.fromEntries(new FormData(event.target)));
    },
    toggle: ({ target }) => target.open,
    keydown: (event) => {
      if (!event.currentTarget.dataset.keys.split(" ").includes(event.key)) return undefined;
      event.preventDefault();
      event.stopPropagation();
      return event.key;
    },
  };

  const listener = ([part, index]) => (event) => {
    const value = VALUES[event.type] ? VALUES[event.type](event) : null;
    if (value !== undefined) glue.onEvent(part, index, event.type, value);
  };

  // A dialog is open for as long as it is in the tree. Closing it gives the focus back.
  // Preact keeps a ref's clean-up on the function itself, so each dialog needs a ref of its own.
  const opened = [];
  const refs = new Map();
  function asModal(key) {
    const ref = (dialog) => {
      opened.push(dialog);
      return () => (refs.delete(key), dialog.close());
    };
    if (!refs.has(key)) refs.set(key, ref);
    return refs.get(key);
  }

  function nodeOf(tree) {
    if (!Array.isArray(tree)) return tree === "" ? null : tree;
    const [tag, attributes, children] = tree;
    if (typeof tag === "number") {
      if (tree.length > 1) parts.set(tag, nodeOf(children));
      return parts.get(tag);
    }
    const props = tag === "dialog" ? { ref: asModal(attributes.key) } : {};
    for (const [name, value] of Object.entries(attributes ?? {})) {
      if (name.startsWith("on_")) props[`on${name.slice(3)}`] = value && listener(value);
      else props[name === "cls" ? "class" : name.replaceAll("_", "-")] = value;
    }
    return h(tag || Fragment, props, children.map(nodeOf));
  }

  // When the focused control leaves the page, the keyboard goes on from where it stood.
  function keepingFocus(change) {
    const around = [];
    for (let at = document.activeElement; root.contains(at); at = at.parentElement) around.push(at);
    change();
    if (!around.length || document.activeElement !== document.body) return;
    const nearest = around.find((element) => element.isConnected && element.offsetParent);
    if (nearest) glue.focus(nearest, { preventScroll: true });
  }

  glue.draw = (json) => {
    const [tree, gone] = JSON.parse(json);
    if (!hasDrawn) {
      root.replaceChildren(); // the first paint
      document.getElementById("stalled").hidden = true;
    }
    hasDrawn = true;
    keepingFocus(() => {
      render(nodeOf(tree), root);
      for (const dialog of opened.splice(0)) dialog.showModal();
    });
    for (const number of gone) parts.delete(number);
  };

  glue.focus = (element, options) => {
    if (element.tabIndex < 0) element.tabIndex = -1;
    element.focus(options);
  };

  // A toolbar is one tab stop, within which the arrow keys move.
  document.addEventListener("keydown", ({ key, target }) => {
    const buttons = [...(target.closest?.("[role=toolbar]")?.querySelectorAll("button") ?? [])];
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
    if (step && buttons.length) buttons.at((buttons.indexOf(target) + step) % buttons.length).focus();
  });

  // Enter makes a new line in a text area, so Ctrl+Enter or Cmd+Enter sends its form.
  document.addEventListener("keydown", ({ key, ctrlKey, metaKey, target }) => {
    if (key === "Enter" && (ctrlKey || metaKey) && target.tagName === "TEXTAREA") target.form?.requestSubmit();
  });

  // Plays the CSS animation of [data-motion]. The state never waits for it.
  glue.animate = (selector, motion) => {
    for (const element of document.querySelectorAll(selector)) {
      if (element.dataset.motion) {
        delete element.dataset.motion;
        element.getBoundingClientRect(); // a layout in between restarts the animation
      }
      element.dataset.motion = motion;
      const ends = element.getAnimations({ subtree: true }).map((running) => running.finished);
      Promise.all(ends).then(() => delete element.dataset.motion, () => {});
    }
  };

  // A screen reader hears only what is inside the dialog on top.
  glue.announce = (text) => {
    const line = Object.assign(document.createElement("p"), { textContent: text });
    [...document.querySelectorAll(".announcer")].at(-1).append(line);
    setTimeout(() => line.remove(), 7000);
  };
})();
