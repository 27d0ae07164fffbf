// How a page reaches the rest of the site. The pocket edition has its own version of this module, and of no other.
// A path starts at the home page, which is "/" wherever the site is hosted.

import { root } from "./links.js";

export const here = location.pathname.slice(root.length) || "/";
export const wasReloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";

export const send = (path, options) => fetch(root + path, options);
export const listen = (path) => new WebSocket(location.origin.replace(/^http/, "ws") + root + path);

export const visit = (path) => location.assign(root + path);
export const visitInstead = (path) => location.replace(root + path);
/** Change the address of the page on show, which stays as it is. */
export const rename = (path) => history.replaceState(history.state, "", root + path);
export const reload = () => location.reload();
export const onLeaving = (handler) => addEventListener("pagehide", handler);
