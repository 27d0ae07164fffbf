// Sends a chosen file byte for byte, since an editor may have changed its encoding.

import { Refusal } from "./api.js";
import { act } from "./forms.js";
import { send } from "./site.js";

/** `use` is given the reply. `tooBig` is said of a file beyond the chooser's `data-size-limit`. */
export function uploadTo(path, tooBig, use) {
  const chooser = document.querySelector("input[type=file]");

  async function upload(file) {
    if (file.size > Number(chooser.dataset.sizeLimit)) throw new Refusal("too_big", tooBig);
    let reply;
    try {
      reply = await (await send(path, { method: "POST", body: file })).json();
    } catch {
      throw new Refusal("offline", "That file couldn’t be sent. Check the Wi-Fi, then try again.");
    }
    if (reply.error) throw new Refusal(reply.error, reply.message);
    use(reply);
  }

  chooser.onchange = async () => {
    const [file] = chooser.files;
    if (file) await act(chooser, () => upload(file));
    // Otherwise choosing the same file again, once mended, would do nothing.
    chooser.value = "";
  };
  // On a slow network, a file may be chosen before this script arrives.
  chooser.onchange();
}
