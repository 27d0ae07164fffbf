// A pack is gzipped: a line of JSON with each file's name and size, and then the files.

export const textOf = (bytes) => new TextDecoder().decode(bytes);

export async function unpack(pack) {
  const unzipped = new Response(new Response(pack).body.pipeThrough(new DecompressionStream("gzip")));
  const bytes = new Uint8Array(await unzipped.arrayBuffer());
  const files = new Map();
  let at = bytes.indexOf("\n".charCodeAt()) + 1;
  for (const [name, size] of JSON.parse(textOf(bytes.subarray(0, at)))) {
    files.set(name, bytes.subarray(at, at + size));
    at += size;
  }
  return files;
}
