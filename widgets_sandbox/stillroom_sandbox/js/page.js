// Runs in the widget's own world, before its code. Nothing here is trusted by the host.
(() => {
  const waiting = new Map();
  let lastId = 0;

  addEventListener("stillroom-answer", ({ detail }) => {
    const [id, answer] = JSON.parse(detail);
    waiting.get(id)?.(JSON.parse(answer));
    waiting.delete(id);
  });

  async function call(method, args) {
    const id = ++lastId;
    const request = JSON.stringify({ method, arguments: args ?? {} });
    // Made here, so that its stack holds the caller's line.
    const refusal = new Error();
    const answer = await new Promise((resolve) => {
      waiting.set(id, resolve);
      dispatchEvent(new CustomEvent("stillroom-call", { detail: `${id} ${request}` }));
    });
    if ("error" in answer) throw Object.assign(refusal, { message: answer.error });
    return answer.value;
  }

  Object.defineProperty(window, "stillroom", { value: Object.freeze({ call }) });

  // The host is given only the text of a message, which for an object is "[object Object]".
  function readable(value) {
    try {
      const isData = typeof value === "object" && !(value instanceof Error);
      return isData ? JSON.stringify(value) : value;
    } catch {
      return value;
    }
  }
  for (const level of ["debug", "log", "info", "warn", "error"]) {
    const write = console[level];
    console[level] = (...values) => write(...values.map(readable));
  }

  for (const name of Object.getOwnPropertyNames(window)) {
    if (/^(webkit)?RTC/.test(name)) delete window[name];
  }
  // After a click, it could write to the clipboard whatever the engine's settings say.
  delete Document.prototype.execCommand;
})();
