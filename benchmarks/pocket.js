// Plays the pocket edition from inside its tab, so that no driver's delay is in the times. All are milliseconds.

if (window === top) {
  const page = () => document.getElementById("page")?.contentDocument;
  const find = (selector) => page()?.querySelector(selector);
  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const atRest = () => document.body.matches("[aria-busy=false]:not(.thinking, .starting)");
  const longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: "longtask" });

  async function until(look) {
    for (;;) {
      const found = typeof look === "string" ? find(look) : look();
      if (found) return found;
      await pause(2);
    }
  }

  async function timed(action, done) {
    const began = performance.now();
    action();
    await until(done);
    await painted();
    return performance.now() - began;
  }

  function type(text) {
    const field = find(".asking .entry input");
    field.value = text;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    return field;
  }

  async function post(path, body) {
    const sent = document
      .getElementById("page")
      .site.send(path, { method: "POST", body: JSON.stringify(body) });
    return (await sent).json();
  }

  async function start(order) {
    const { code } = await post("/api/matches", order);
    location.hash = `/m/${code}`;
    await until(`main[data-code=${code}]`);
    return code;
  }

  window.bench = {
    /** Both from when the tab began to open, with no time to think. */
    async opening() {
      const play = await until("[data-start*=codebreaker]");
      await painted();
      const home = performance.now();
      play.click();
      await painted();
      find("dialog[open] [data-start]")?.click(); // a newcomer is offered the path first
      await until("main[data-duty=ask]");
      type("123").form.requestSubmit();
      await until(".row .told");
      await painted();
      return { home, clue: performance.now() };
    },

    /** From Ask to the answer on screen, and from Hint to its first step. A player reads for a second first. */
    async solo([game, questions]) {
      const times = { move: [], hint: [] };
      await start({ game });
      await pause(1000);
      for (const question of questions) {
        if (!find("main[data-duty=ask]")) break;
        const { form } = type(question);
        await until(() => !find("question-box.reading"));
        const { seq } = find("main").dataset;
        times.move.push(await timed(() => form.requestSubmit(), `main:not([data-seq="${seq}"])`));
        if (!find("main[data-duty=ask]")) break;
        times.hint.push(await timed(() => find("[data-hint]").click(), ".helping:not([hidden])"));
        find("[data-step=close]").click();
        await until(atRest);
      }
      return times;
    },

    /** From the request to its reply. The page first waits for a pause in the typing. */
    async readBacks(texts) {
      const code = await start({ game: "where" });
      await until(atRest);
      const times = [];
      for (const text of texts) {
        const began = performance.now();
        await post(`/api/matches/${code}/readings`, { text });
        times.push(performance.now() - began);
      }
      return { "read-back": times };
    },

    /** The time between one of the expert's moves on screen and the next, as it finds a secret. */
    async computer([game, hide]) {
      const code = await start({ game, mode: "stump", answers: "automatic" });
      const times = [];
      await post(`/api/matches/${code}/moves`, { id: "hide", move: hide });
      await until("main[data-phase=play], main[data-phase=finished]");
      while (!find("main[data-phase=finished]")) {
        times.push(await timed(() => {}, `main:not([data-seq="${find("main").dataset.seq}"])`));
      }
      return { "computer move": times };
    },

    /** Gives the time to the home screen, once the site works offline. */
    async installed() {
      await until("[data-start]");
      const home = performance.now();
      await until(".offline-ready:not([hidden])");
      localStorage.setItem("#pace", '"0"');
      await pause(5000); // for the second worker to start
      return home;
    },

    settle: () => until(() => page() && atRest()),
    longestBlock: () => Math.max(0, ...longTasks.splice(0).map(({ duration }) => duration)),

    /** A fixed piece of work in a worker, to show how far the browser has really been slowed. */
    yardstick: () =>
      new Promise((resolve) => {
        const work = "const t = performance.now(); let x = 0; for (let i = 0; i < 2e8; i++) x ^= i * i;";
        const worker = new Worker(`data:text/javascript,${work} postMessage([performance.now() - t, x])`);
        worker.onmessage = ({ data }) => resolve(data[0]);
      }),
  };
}
