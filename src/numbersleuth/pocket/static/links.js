// What a browser does with a page's links and forms, for a page that is in a frame.

async function download(site, path) {
  const response = await site.send(path);
  if (!response.ok) return site.visit(path); // which shows why
  const link = document.createElement("a");
  link.download = response.headers.get("Content-Disposition").split('"')[1];
  link.href = URL.createObjectURL(await response.blob());
  link.click();
}

/** On the window, so that the page's own scripts hear first. */
export function followLinks({ contentWindow: page, site }) {
  page.addEventListener("click", (event) => {
    const link = event.target.closest("a[href^='#/']");
    if (!link || event.defaultPrevented) return;
    const path = link.getAttribute("href").slice(1);
    const saving = link.hasAttribute("download");
    if (!saving && (event.ctrlKey || event.metaKey || event.shiftKey)) return; // it opens in a new tab
    event.preventDefault();
    if (saving) download(site, path);
    else if (link.target) site.visitAside(path);
    else site.visit(path);
  });
  page.addEventListener("submit", (event) => {
    const { target: form, submitter } = event;
    if (event.defaultPrevented || form.method === "dialog") return;
    event.preventDefault();
    const query = new URLSearchParams(new FormData(form));
    if (submitter?.name) query.set(submitter.name, submitter.value);
    site.visit(`${form.getAttribute("action")?.slice(1) ?? site.here}?${query}`);
  });
}
