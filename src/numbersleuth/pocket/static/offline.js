// Working with no signal, and taking up a new version.

import { downloadAll } from "./packs.js";

const { serviceWorker } = navigator; // plain HTTP has none
const isSite = Boolean(document.querySelector("link[rel=manifest]"));

/** Whether a newer version has been stored since this page was loaded. */
export let outdated = false;

async function install() {
  const hadOne = Boolean(serviceWorker?.controller);
  serviceWorker?.addEventListener("controllerchange", () => (outdated = hadOne));
  // These come first, so that the service worker finds them in the browser's cache.
  await downloadAll();
  if (!serviceWorker) return false;
  const check = () => serviceWorker.register("service-worker.js").then((known) => known.update());
  const checkQuietly = () => document.hidden || check().catch(() => {}); // with no signal, it can wait
  // An app on a home screen may stay open for weeks.
  document.addEventListener("visibilitychange", checkQuietly);
  addEventListener("online", checkQuietly);
  checkQuietly();
  await serviceWorker.ready;
  // Firefox asks the player first, so this waits until they have shown that they mean to keep it.
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage.persist();
  return true;
}

/** Resolves once it is known whether this works offline. */
export const makeOffline = async () =>
  isSite ? install().catch(() => false) : !location.protocol.startsWith("http");
