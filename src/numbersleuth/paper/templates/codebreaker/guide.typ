#import "../guide.typ": *
#import "parts.typ": in-line, ring, smiley
#show: sheet

#guide(
  audience: [ages 7 and up],
  aim: [Children draw conclusions from clues, say what must be true and why, and choose a guess for what it will tell them.],
  needs: [a charts sheet and a pencil for each pair or trio, or a tablet between them; a board or projector; a class set of puzzles.],
  rules: [
    The codemaker hides a three-digit code, and the others guess it. Each guess earns a smiley #in-line(smiley) for every
    right digit in the right place, and a circle #in-line(ring) for every right digit in the wrong place. Give the totals only.
    A digit of the code earns one mark at most: against 123, the guess 111 earns one smiley, and 211 earns two circles.
    Each side makes a code, and fewer guesses wins.
  ],
  plan: (
    (10, [Crack one together], [Hide a beginner code: three of 1 to 5, no repeats. Chart the class’s guesses. After each clue, ask what we know now.]),
    (10, [Play small], [Teams play the beginner game. Watch the codemakers: working out a clue is half of the maths.]),
    (10, [Stop and talk], [Put up a guess and its clue, and list every code that still fits. Then bring in 0 to 9 and repeats, with 111 and 211.]),
    (15, [Play the full game], [One rule for teams: before you guess, tell each other what you hope to find out.]),
    (10, [Look back], [Show one team’s chart, a row at a time. What did they know here? What would you try next?]),
    (5, [Take one home], [Hand out the puzzles. They are all different.]),
  ),
  prompts: (
    ([123 earns no match. Is that bad news?], [It rules out three digits everywhere. Of the 1,000 codes, 7~×~7~×~7~=~343 are left.]),
    ([123 earns three circles. What could the code be?], [Only 231 or 312. Ask how they know that they have found them all.]),
    ([Can a guess earn two smileys and a circle?], [Never. With two digits in place, the third has nowhere else to go.]),
    ([Would you ever guess a code that you know is wrong?], [Yes, to test. If the code is 124, 125 or 126, then 754 tells you which.]),
    ([Was that a good guess or a lucky one?], [Judge a guess by all the clues it might have earned, and not by the one it did.]),
  ),
  support: [Stay with the beginner game. Lay out digit cards and take away those ruled out. Change one digit at a time, and ask what the new clue says about it.],
  stretch: [Try four digits. Perfect play cracks any beginner code in 4 guesses, and any three-digit code in 7. Can they write a plan that never needs more than 5 for beginner?],
)
