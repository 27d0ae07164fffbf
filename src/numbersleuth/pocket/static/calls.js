// Calls between the shell and a worker, either way.

/** From a file, Chrome will start a module worker at no other kind of address. */
export const scriptAddress = (script) => `data:text/javascript,${encodeURIComponent(script)}`;

/** Serves `offered` to the other side, and gives the way to call what that offers. */
export function connect(port, offered) {
  const waiting = new Map();
  let sent = 0;
  port.onmessage = async ({ data: { id, name, values, result, error } }) => {
    if (name) {
      try {
        port.postMessage({ id, result: await offered[name](...values) });
      } catch (fault) {
        port.postMessage({ id, error: String(fault.message ?? fault) });
      }
      return;
    }
    const [resolve, reject] = waiting.get(id);
    waiting.delete(id);
    if (error === undefined) resolve(result);
    else reject(new Error(error));
  };
  // A worker that can't run its script never answers.
  port.addEventListener("error", ({ message }) => {
    for (const [, reject] of waiting.values()) reject(new Error(message));
  });
  return (name, ...values) =>
    new Promise((resolve, reject) => {
      waiting.set(++sent, [resolve, reject]);
      const handedOver = values.filter((value) => value instanceof ArrayBuffer);
      port.postMessage({ id: sent, name, values }, handedOver);
    });
}
