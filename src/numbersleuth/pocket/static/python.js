// The two workers. The thinker starts after the table, which the first move needs.

import { connect, scriptAddress } from "./calls.js";
import { during, notice } from "./notices.js";
import { pack } from "./packs.js";
import { keep, news } from "./records.js";

async function start(how, names, offered) {
  const worker = new Worker(scriptAddress(files.text("/pocket/worker.js")), { type: "module" });
  const call = connect(worker, offered);
  // In Safari, a worker can't read the page's blobs.
  await call(how, ...(await Promise.all(names.map(async (name) => (await pack(name)).arrayBuffer()))));
  return { worker, call };
}

let thinker;

function wakeThinker() {
  thinker ??= start("startThinker", ["runtime", "python", "numpy"]);
  return thinker;
}

/** A job's own faults come back as its result. If the worker itself fails, the next job gets a new one. */
async function think(job) {
  const used = wakeThinker();
  try {
    return await (await used).call("think", job);
  } catch (fault) {
    if (thinker === used) thinker = undefined;
    (await used).worker.terminate();
    throw fault;
  }
}

/** Nothing more can be answered, so whatever was asked goes on waiting. */
function stop(fault) {
  notice("python", fault.message === "too old" ? "too old" : "stopped");
  document.body.classList.add("stopped");
  if (fault.message !== "too old") console.error(fault);
  return new Promise(() => {});
}

const offered = { news, keep, think: (job) => during("thinking", think(job)) };
export const started = during("starting", start("startTable", ["runtime", "python"], offered)).catch(stop);
started.then(wakeThinker);

export async function answer(method, path, body, forPage) {
  return (await started).call("answer", method, path, body, forPage).catch(stop);
}
