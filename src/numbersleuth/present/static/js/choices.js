// The parts of a claim or a final answer that were named by hand, in the order that they were named.

export class Choices {
  #named = new Map();

  name(slot, value) {
    this.#named.delete(slot);
    this.#named.set(slot, value);
  }

  /** A draft has one entry for each slot. Anything but one of the `values` is a gap. */
  restore(draft, values) {
    const entries = [...draft].map((value, slot) => [slot, String(value)]);
    this.#named = new Map(entries.filter(([, value]) => [...values].includes(value)));
  }

  /** A newer note that says otherwise wins. */
  giveWayTo(cells) {
    for (const [cell, mark] of Object.entries(cells)) {
      const [slot, value] = cell.split(":");
      const same = this.#named.get(Number(slot)) === value;
      if (mark === (same ? "no" : "yes")) this.#named.delete(Number(slot));
    }
  }

  over(symbols) {
    return symbols.map((symbol, slot) => this.#named.get(slot) ?? symbol);
  }

  order(slots) {
    const named = [...this.#named.keys()].filter((slot) => slot < slots);
    return [...[...Array(slots).keys()].filter((slot) => !named.includes(slot)), ...named];
  }
}
