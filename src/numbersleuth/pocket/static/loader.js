// Gives the build's files addresses, and starts the shell. A single file has no others beside it, so the pages'
// scripts, styles and pictures are all blobs. Wherever one is named, the build has put a mark before its path.

import { textOf, unpack } from "./unpack.js";

const MENTION = /file-5e1f7a(\/[\w./-]+)/g;
const TYPES = {
  css: "text/css",
  js: "text/javascript",
  pdf: "application/pdf",
  png: "image/png",
  svg: "image/svg+xml",
};

const files = new Map();
const addresses = new Map();

function address(path) {
  if (!addresses.has(path)) addresses.set(path, URL.createObjectURL(blob(path)));
  return addresses.get(path);
}

function blob(path) {
  const content = /\.(js|css)$/.test(path) ? link(text(path)) : files.get(path);
  return new Blob([content], { type: TYPES[path.split(".").pop()] });
}

const text = (path) => files.has(path) && textOf(files.get(path));
const link = (text) => text.replace(MENTION, (mention, path) => (files.has(path) ? address(path) : mention));

async function add(pack) {
  for (const [path, bytes] of await unpack(pack)) files.set(path, bytes);
}

/** A pack that is in the page. Its text is let go, since it is megabytes long. */
async function embedded(holder) {
  const pack = await (await fetch(`data:application/gzip;base64,${holder.text}`)).blob();
  holder.remove();
  return pack;
}

if (!document.body.matches(".stopped")) {
  await add(await embedded(document.getElementById("pack-front")));
  window.files = { add, blob, embedded, link, text };
  await import(address("/pocket/shell.js"));
}
