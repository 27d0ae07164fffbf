// <copy-link>: copies a link or other text, and says so only if it did. Plain HTTP has no clipboard API.

import { linkTo } from "./links.js";

/** The pocket edition has no address of its own but the one that it was opened at. */
export const pocketAddress = () => parent.location.href.split("#")[0] + linkTo("");

async function copy(input) {
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

class CopyLink extends HTMLElement {
  connectedCallback() {
    const input = this.querySelector("input, textarea");
    this.querySelector("button").onclick = async () => {
      input.focus();
      input.setSelectionRange(0, input.value.length);
      const copied = await copy(input);
      this.querySelector("[role=status]").textContent = copied
        ? "Copied."
        : `The ${input.matches("input") ? "link" : "text"} is selected. Now copy it yourself.`;
    };
  }
}

customElements.define("copy-link", CopyLink);
