// Making elements. Strings go in as text, never as markup.

export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** One of the drawings in templates/icons.html. */
export function icon(name) {
  const holder = document.createElement("span");
  holder.innerHTML = `<svg class="icon icon-${name}" aria-hidden="true"><use href="#i-${name}"/></svg>`;
  return holder.firstChild;
}
