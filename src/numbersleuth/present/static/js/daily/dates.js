// Days as this device's own calendar has them.

const padded = (number, width) => String(number).padStart(width, "0");

/** Not toISOString, which gives the date in Greenwich. */
export const dayOf = (date) =>
  `${padded(date.getFullYear(), 4)}-${padded(date.getMonth() + 1, 2)}-${padded(date.getDate(), 2)}`;

/** Monday is 0. */
export const weekdayOf = (date) => (date.getDay() + 6) % 7;
