const isDigit = (point) => /\p{Nd}/u.test(String.fromCodePoint(point));

/** Unicode keeps every script's digits in runs from 0 to 9. */
function digitValue(digit) {
  let first = digit.codePointAt(0);
  while (isDigit(first - 1)) first--;
  return (digit.codePointAt(0) - first) % 10;
}

/** As the server reads a code: no spaces, dashes or unseen marks, and any script's digits made plain. */
export const symbolsOf = (text) =>
  text
    .normalize("NFKC")
    .replace(/[\s,.\-–—−_/;،、\p{Cf}\p{Me}\p{Variation_Selector}]/gu, "")
    .replace(/\p{Nd}/gu, digitValue)
    .toUpperCase();
