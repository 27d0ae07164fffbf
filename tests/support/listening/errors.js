// Keeps what would show as an error in the console, from page to page, for a driver that can't read it.

function keepError(words) {
  sessionStorage.errors = `${sessionStorage.errors ?? ""}${location.pathname}: ${words}\n`;
}

addEventListener("error", ({ message, target }) => keepError(message ?? target.outerHTML), true);
addEventListener("unhandledrejection", ({ reason }) => keepError(reason));
addEventListener("securitypolicyviolation", ({ violatedDirective }) => keepError(violatedDirective));
console.error = keepError;
