// Takes the place of js/site.js in the pages. The shell gives each page's frame its `site`.

export const { here, wasReloaded, send, listen, visit, visitInstead, rename, reload } = frameElement.site;

// The frame stays on show until the next page has loaded, so its own "pagehide" would come too late.
export const onLeaving = (handler) => addEventListener("leaving", handler);
