// Python in a worker: as the table, which answers requests, or as the thinker, which does heavy jobs for it.

import { connect, scriptAddress } from "./calls.js";
import { textOf, unpack } from "./unpack.js";

const HOME = "/pocket";
const RUNTIME = "runtime:/";
let table;
let work;

/** Safari lets this worker load no blob, even its own. The other way takes more memory. */
function load(files, name) {
  const blob = new Blob([files.get(name)], { type: "text/javascript" });
  const inAddress = () => import(scriptAddress(`${textOf(files.get(name))}\n//# sourceURL=${name}`));
  return import(URL.createObjectURL(blob)).catch(inAddress);
}

async function install(pack, disk) {
  for (const [name, bytes] of await unpack(pack)) {
    disk.mkdirTree(`${HOME}/${name}`.replace(/\/[^/]*$/, ""));
    disk.writeFile(`${HOME}/${name}`, bytes, { canOwn: true });
  }
}

async function startPython(runtimePack, packs) {
  const runtime = await unpack(runtimePack);
  // Left to compile this itself, Pyodide would wait for ever in a browser that can't.
  const module = await WebAssembly.compile(runtime.get("pyodide.asm.wasm")).catch((fault) => {
    throw fault instanceof WebAssembly.CompileError ? new Error("too old") : fault;
  });
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  // It asks for its other files by address. This answers, and leaves it no way to ask the network.
  self.fetch = async (address) =>
    new Response(String(address).endsWith(".wasm") ? "" : runtime.get(String(address).replace(RUNTIME, "")));
  const { loadPyodide } = await load(runtime, "pyodide.mjs");
  const python = await loadPyodide({
    indexURL: RUNTIME,
    createPyodideModule: (await load(runtime, "pyodide.asm.mjs")).default,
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
