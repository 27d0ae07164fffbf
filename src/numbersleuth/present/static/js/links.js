// Between a path and a link's `href`, which also says where the site is hosted.

export const { root } = document.documentElement.dataset;

export const linkTo = (path) => root + path;
export const pathOf = (link) => link.getAttribute("href").slice(root.length);
