// Runs first in every page, and tells the test what a person could see and touch. It knows no screen.

(() => {
  const CONTROLS = "a[href], button, input, select, summary, textarea, [role=button]";
  const SPOTS = [0.5, 0.2, 0.8].flatMap((x) => [0.5, 0.2, 0.8].map((y) => [x, y]));
  const SHIELD_LASTS = 2000; // after this, whatever guards against a double tap is simply in the way
  const all = (selector) => [...document.querySelectorAll(selector)];
  const edited = new Set();
  let modals = [];
  let controls = [];
  let requests = 0;
  let leaving = false;
  let known;
  let tapped = 0;

  const { fetch } = window;
  window.fetch = async (...parts) => {
    requests++;
    try {
      const response = await fetch(...parts);
      await response.clone().arrayBuffer();
      return response;
    } finally {
      setTimeout(() => requests--, 10);
    }
  };
  // In the pocket edition this page is in a frame, and the page round it makes the requests.
  const shellIsBusy = () => top !== window && (frameElement?.id !== "page" || top.document.body.ariaBusy !== "false");
  navigation.addEventListener("navigate", ({ destination, downloadRequest }) => {
    leaving = !destination.sameDocument && downloadRequest === null;
  });
  const { showModal } = HTMLDialogElement.prototype;
  HTMLDialogElement.prototype.showModal = function () {
    modals = [...modals.filter((other) => other !== this), this];
    showModal.call(this);
  };
  for (const type of ["click", "load"]) addEventListener(type, () => (tapped = Date.now()), true);
  addEventListener("input", ({ target }) => edited.add(target), true);
  addEventListener("reset", ({ target }) => [...target.elements].map((field) => edited.delete(field)), true);

  /** A field is touched through its label. */
  const faceOf = (control) => control.closest("label") ?? control;

  function shown(element) {
    if (!element.checkVisibility({ visibilityProperty: true })) return false;
    const { width, height } = element.getBoundingClientRect();
    return width > 1 && height > 1;
  }

  function nameOf(element) {
    const words = element.ariaLabel || faceOf(element).textContent.trim() || element.name || "";
    return `${element.localName}${element.id && `#${element.id}`} “${words.replace(/\s+/g, " ").slice(0, 40)}”`;
  }

  /** Controls of one kind do the same sort of thing, such as all the keys of a pad. */
  const kindOf = (control) => `${control.localName} ${control.classList[0]} ${Object.keys(control.dataset)}`;

  const passing = (element) => element?.matches(known.shield) && Date.now() - tapped < SHIELD_LASTS;

  function* touches(face) {
    for (const { left, top, width, height } of face.getClientRects()) {
      for (const [across, down] of SPOTS) {
        const point = [left + across * width, top + down * height];
        yield { point, hit: document.elementsFromPoint(...point).find((element) => !passing(element)) };
      }
    }
  }

  /** Scroll as a person can, which a box that clips its contents doesn't allow. Gives the way to undo it. */
  function scrollTo(face, block) {
    const boxes = [];
    for (let box = face; box; box = box.parentElement) boxes.push([box, box.scrollLeft, box.scrollTop]);
    face.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
    for (const [box, left, top] of boxes) {
      const { overflowX, overflowY } = getComputedStyle(box);
      if (overflowX === "hidden") box.scrollLeft = left;
      if (overflowY === "hidden") box.scrollTop = top;
    }
    return () => boxes.map(([box, left, top]) => box.scrollTo({ left, top, behavior: "instant" }));
  }

  /** A `point` that hits the control, or else what is `over` it. */
  function reach(control, { stay = false } = {}) {
    const face = faceOf(control);
    let over;
    for (const block of [null, "center", "start", "end"]) {
      const undo = block && scrollTo(face, block);
      const touch = touches(face).find(({ hit }) => face.contains(hit));
      if (!touch && block === "center") over = touches(face).find(({ hit }) => hit)?.hit;
      if (undo && !(touch && stay)) undo();
      if (touch) return { point: touch.point };
    }
    return { over };
  }

  function describe(control, index) {
    return {
      index,
      name: nameOf(control),
      kind: kindOf(control),
      roles: Object.keys(known.roles).filter((role) => control.matches(known.roles[role])),
      options: control.options?.length ?? 0,
      link: control.href ?? null,
    };
  }

  function fields() {
    const typed = all("textarea, input:not([type=radio], [type=checkbox], [type=file], [data-json])");
    return typed.map((field) => ({
      name: `${field.closest("dialog")?.id ?? "page"}/${field.name}`,
      value: field.dataset.draft ?? field.value,
      edited: edited.has(field),
      lasting: field.matches(known.lasting),
      // A dialog may not fill its fields until it is first opened.
      unopened: Boolean(field.closest("dialog")) && !modals.includes(field.closest("dialog")),
    }));
  }

  window.impatient = {
    /** `overlays` may cover controls, since a tap puts them away. Says which of the `parts` are on show. */
    look(screens) {
      known = screens;
      const { overlays, parts, main } = known;
      if (requests || leaving || shellIsBusy() || document.readyState !== "complete") return null;
      const modal = modals.findLast((dialog) => dialog.matches(":modal"));
      const visible = all(CONTROLS).filter((control) => !control.disabled && shown(faceOf(control)));
      const blocked = [];
      controls = visible.filter((control) => {
        if (modal && shown(modal) && !modal.contains(control)) return false;
        const { point, over } = reach(control);
        const covered = over?.closest(overlays) && !over.closest(overlays).contains(control);
        const excused = covered || control.matches(known.resting);
        if (!point && !excused) blocked.push([nameOf(control), over ? nameOf(over) : "the edge"]);
        return point;
      });
      const among = (test) => Object.keys(parts).filter((name) => all(parts[name]).some(test));
      return {
        url: top.location.href,
        is_page: document.contentType === "text/html",
        modal: modal ? { name: nameOf(modal), shown: shown(modal) } : null,
        controls: controls.map(describe),
        blocked,
        shown: among(shown),
        present: among(() => true),
        in_reach: among((element) => controls.includes(element)),
        fields: fields(),
        data: { ...document.querySelector(main)?.dataset, snapshot: null },
        key: document.querySelector("meta[name=bearer]")?.content ?? null,
      };
    },

    forgetEdits: () => edited.clear(),

    control: (index) => controls[index],

    /** Bring a control from the last look into view, and wait until a tap would count. Null if it has gone. */
    async aim(index) {
      for (;;) {
        const point = controls[index]?.isConnected && reach(controls[index], { stay: true }).point;
        if (!point || !passing(document.elementFromPoint(...point))) return point || null;
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
    },
  };
})();
