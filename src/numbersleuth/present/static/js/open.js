// Sends a saved game to the server byte for byte, since an editor may have changed its encoding.

import { Refusal } from "./api.js";
import { act } from "./forms.js";
import { send, visit } from "./site.js";

const chooser = document.querySelector("input[type=file]");

async function open(file) {
  if (file.size > Number(chooser.dataset.sizeLimit)) {
    throw new Refusal(
      "too_big",
      "This file is too big to be a saved game. Choose a file saved from a review.",
    );
  }
  let reply;
  try {
    reply = await (await send("/api/reviews/load", { method: "POST", body: file })).json();
  } catch {
    throw new Refusal("offline", "That file couldn’t be sent. Check the Wi-Fi, then try again.");
  }
  if (reply.error) throw new Refusal(reply.error, reply.message);
  visit(`/r/${reply.review}`);
}

chooser.onchange = async () => {
  const [file] = chooser.files;
  if (file) await act(chooser, () => open(file));
  // Otherwise choosing the same file again, once mended, would do nothing.
  chooser.value = "";
};
// On a slow network, a file may be chosen before this script arrives.
chooser.onchange();
