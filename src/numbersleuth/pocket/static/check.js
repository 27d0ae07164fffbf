// It runs in any browser, so that one that is too old for the rest can say so.

if (!(window.WebAssembly && window.DecompressionStream && window.Worker)) {
  document.getElementById("too-old").hidden = false;
  document.body.className = "stopped";
}
