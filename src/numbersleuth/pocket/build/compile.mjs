// Runs bytecode.py in Pyodide, since only the Python that will load bytecode can write it.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [runtime, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`));
const python = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/pocket", folder);
try {
  python.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
} catch ({ message }) {
  console.error(message); // Node would quote the line that threw, which is a megabyte long
  process.exit(1);
}
