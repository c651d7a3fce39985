// Runs in an isolated world, which shares the document with the widget but none of its objects.
// It alone holds the channel to the host, and passes on nothing but bounded strings.
function startRelay({ maxRequestLength, maxWaiting, theme }) {
  const host = new Promise((resolve) => {
    new QWebChannel(qt.webChannelTransport, ({ objects }) => {
      objects.host.answered.connect((id, answer) => {
        waiting -= 1;
        deliver(id, answer);
      });
      resolve(objects.host);
    });
  });
  let waiting = 0;

  function deliver(id, answer) {
    dispatchEvent(new CustomEvent("stillroom-answer", { detail: JSON.stringify([id, answer]) }));
  }

  addEventListener("stillroom-call", ({ detail }) => {
    const prefix = typeof detail === "string" && /^\d{1,9} /.exec(detail);
    if (!prefix) return;
    const id = Number(prefix[0]);
    if (waiting >= maxWaiting) {
      const error = `Too many calls: ${maxWaiting} are waiting for an answer.`;
      deliver(id, JSON.stringify({ error }));
      return;
    }
    waiting += 1;
    // One character too many is enough for the gate to refuse it, and to say so.
    const request = detail.slice(prefix[0].length, prefix[0].length + maxRequestLength + 1);
    host.then((host) => host.call(id, request.toWellFormed()));
  });

  // The person can copy what they select, but the widget cannot put something else in its place.
  for (const type of ["copy", "cut"]) {
    addEventListener(type, (event) => event.stopImmediatePropagation(), true);
  }

  document.addEventListener("readystatechange", () => {
    if (document.readyState !== "complete") return;
    requestAnimationFrame(() => setTimeout(() => host.then((host) => host.report_paint())));
  });

  // With no specificity, so that the widget's own styles win. It is a sheet of its own, since
  // replacing this rule at a change of theme crashes the renderer.
  const defaults = new CSSStyleSheet();
  defaults.replaceSync(`:where(:root) {
    color: var(--text); font: var(--font-size) var(--font); color-scheme: var(--color-scheme);
  }`);
  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets = [defaults, sheet];
  window.setTheme = (variables) => {
    sheet.replaceSync(":root {}");
    for (const [name, value] of Object.entries(variables)) {
      sheet.cssRules[0].style.setProperty(name.startsWith("--") ? name : `--${name}`, value);
    }
    dispatchEvent(new Event("stillroom-theme"));
  };
  setTheme(theme);
}
