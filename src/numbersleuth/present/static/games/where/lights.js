/** Light up the rooms and numbers that a question is about, and put out the rest. */
export function light(holder, rooms = [], numbers = []) {
  for (const element of holder?.querySelectorAll(
    "[data-room], .squares [data-number], .tray [data-number]",
  ) ?? []) {
    const { room, number } = element.dataset;
    element.classList.toggle("lit", room ? rooms.includes(Number(room)) : numbers.includes(Number(number)));
  }
}
