// Fetching the build's large packs. Each is kept, so that a tab needs no host, nor any cache, once it has them.

import { notice, showProgress } from "./notices.js";

const RETRY = 3000;
const packs = new Map();
const parsed = new Promise((resolve) =>
  document.readyState === "loading" ? addEventListener("DOMContentLoaded", resolve) : resolve(),
);
let [arrived, expected] = [0, 0];

async function download({ src, size }) {
  let counted = 0;
  const counting = new TransformStream({
    transform(chunk, onwards) {
      counted += chunk.length;
      arrived += chunk.length;
      showProgress(arrived / expected);
      onwards.enqueue(chunk);
    },
  });
  try {
    const pack = await new Response((await fetch(src)).body.pipeThrough(counting)).blob();
    if (pack.size === Number(size)) return pack;
  } catch {
    // It is tried again, as one that is missing or cut short is.
  }
  arrived -= counted;
  notice("download", location.protocol === "file:" ? "wrong file" : "no signal");
  await new Promise((resolve) => setTimeout(resolve, RETRY));
  return download({ src, size });
}

async function get(name) {
  await parsed;
  const holder = document.getElementById(`pack-${name}`);
  if (!holder.dataset.src) return files.embedded(holder);
  expected += Number(holder.dataset.size);
  const pack = await download(holder.dataset);
  if (arrived === expected) notice("download", null);
  return pack;
}

export function pack(name) {
  if (!packs.has(name)) packs.set(name, get(name));
  return packs.get(name);
}

export async function downloadAll() {
  await parsed;
  for (const { id } of document.querySelectorAll("script[data-src]")) await pack(id.replace("pack-", ""));
}
