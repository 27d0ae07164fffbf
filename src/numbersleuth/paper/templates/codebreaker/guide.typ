#import "../guide.typ": *
#import "parts.typ": code-words, digits, example-code, in-line, places, ring, smiley
#show: sheet

#let repeats = data.rules.repeats
#let code = example-code.join()
#let swapped = "21" + code.slice(2)
#let choices(available) = range(places).map(place => if repeats { available } else { available - place })
#let (spare, all-codes) = (digits.len() - places, choices(digits.len()))
#let beginning = all-codes.product() <= 60 // there is no smaller game to warm up with

#let no-match = if repeats or spare >= places {
  (
    [#code earns no match. Is that bad news?],
    [It rules out #number-word(places) digits everywhere. Of the #thousands(all-codes.product()) codes, #worked-product(choices(spare)) are left.],
  )
} else {
  ([Can a guess earn no match?], [Never. It leaves out only #number-word(spare) digits, and the code has #number-word(places).])
}

#let listing = if places == 3 {
  ([123 earns three circles. What could the code be?], [Only 231 or 312. Ask how they know that they have found them all.])
} else {
  (
    [#code earns #number-word(places - 2) smileys and two circles. What could the code be?],
    [Two digits have swapped, as in #swapped. There are #calc.binom(places, 2) ways. Ask how they know that they have found them all.],
  )
}

#let (first, second, third) = range(places, places + 3).map(last => code.slice(0, -1) + str(last))
#let test-guess = code.slice(0, -2) + second.last() + first.last()

#guide(
  audience: [ages 7 and up],
  aim: [Children draw conclusions from clues, say what must be true and why, and choose a guess for what it will tell them.],
  needs: [a charts sheet and a pencil for each pair or trio, or a tablet between them; a board or projector; a class set of puzzles.],
  rules: [
    The codemaker hides a code of #code-words. The others guess it. Each guess earns a smiley #in-line(smiley) for every
    right digit in the right place, and a circle #in-line(ring) for every right digit in the wrong place. Give the totals only.
    #if repeats [
      A digit of the code earns one mark at most: against #code, the guess #("1" * places) earns one smiley, and
      #("2" + "1" * (places - 1)) earns two circles.
    ] else [
      A guess can’t repeat a digit either. Against #code, the guess #swapped earns #number-word(places - 2)
      #if places == 3 [smiley] else [smileys] and two circles.
    ]
    Each side makes a code, and fewer guesses wins.
  ],
  plan: (
    (10, [Crack one together], [Hide a beginner code: three of 1 to 5, no repeats. Chart the class’s guesses. After each clue, ask what we know now.]),
    (10, [Play in teams], [Teams play the beginner game. Watch the codemakers: working out a clue is half of the maths.]),
    (10, [Stop and talk], [
      Put up a guess and its clue, and list every code that still fits.
      #if not beginning [Then bring in the full game, with the example above.]
    ]),
    (15, if beginning [Play again] else [Play the full game], [One rule for teams: before you guess, tell each other what you hope to find out.]),
    (10, [Look back], [Show one team’s chart, a row at a time. What did they know here? What would you try next?]),
    (5, [Take one home], [Hand out the puzzles. They are all different.]),
  ),
  prompts: (
    no-match,
    listing,
    ([Can a guess earn #number-word(places - 1) smileys and a circle?], [Never. With #number-word(places - 1) digits in place, the last has nowhere else to go.]),
    ([Would you ever guess a code that you know is wrong?], [Yes, to test. If the code is #first, #second or #third, then #test-guess tells you which.]),
    ([Was that a good guess or a lucky one?], [Judge a guess by all the clues it might have earned, and not by the one it did.]),
  ),
  support: [#if not beginning [Stay with the beginner game.] Lay out digit cards and take away those ruled out. Change one digit at a time, and ask what the new clue says about it.],
  stretch: [How many codes are there? (#worked-product(all-codes).) Perfect play cracks any beginner code in 4 guesses. Can they write a plan that never needs more than 5?],
)
