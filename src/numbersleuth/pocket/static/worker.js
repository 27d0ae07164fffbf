// Python in a worker: as the table, which answers requests, or as the thinker, which does heavy jobs for it.

import { connect } from "./calls.js";
import { unpack } from "./unpack.js";

const HOME = "/pocket";
const RUNTIME = "runtime:/";
let table;
let work;

const load = (script) => import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));

async function install(pack, disk) {
  for (const [name, bytes] of await unpack(pack)) {
    disk.mkdirTree(`${HOME}/${name}`.replace(/\/[^/]*$/, ""));
    disk.writeFile(`${HOME}/${name}`, bytes, { canOwn: true });
  }
}

async function startPython(runtimePack, packs) {
  const runtime = await unpack(runtimePack);
  // Pyodide would wait for ever.
  if (!WebAssembly.validate(runtime.get("pyodide.asm.wasm"))) throw new Error("too old");
  // It asks for its files by address. This answers, and leaves it no way to ask the network.
  self.fetch = async (address) =>
    new Response(runtime.get(String(address).replace(RUNTIME, "")), {
      headers: { "Content-Type": "application/wasm" },
    });
  const { loadPyodide } = await load(runtime.get("pyodide.mjs"));
  const python = await loadPyodide({
    indexURL: RUNTIME,
    createPyodideModule: (await load(runtime.get("pyodide.asm.mjs"))).default,
    env: { PYTHONPATH: HOME, PYTHONOPTIMIZE: "2" },
    stderr: console.error,
    fsInit: (disk) => Promise.all(packs.map((pack) => install(pack, disk))),
  });
  runtime.clear();
  return python;
}

function taken(proxy) {
  const value = proxy.toJs();
  proxy.destroy();
  return value;
}

const shell = connect(self, {
  async startTable(runtime, ...packs) {
    table = (await startPython(runtime, packs)).pyimport("numbersleuth.pocket.table").Table({
      news: () => shell("news"),
      keep: (records) => shell("keep", records),
      think: (job) => shell("think", job.toJs()),
    });
  },

  async answer(...request) {
    const answering = table.answer(...request);
    const [body, status, fileName, packed, location] = taken(await answering);
    return { body, status, fileName, packed, location };
  },

  async startThinker(runtime, ...packs) {
    work = (await startPython(runtime, packs)).pyimport("numbersleuth.pocket.thinker").work;
  },

  think: (job) => taken(work(job)),
});
