#import "../guide.typ": *
#import "parts.typ": clue-words, code-words, counting, digits, example-code, in-line, paperless, places, ring, score, smiley
#show: sheet

#let repeats = data.rules.repeats
#let code = example-code.join()
#let (one, two) = counting.slice(0, 2)
#let swapped = two + one + code.slice(2)
#let earns(guess) = [#guess earns #clue-words(..score(example-code, guess.clusters()), numeral: number-word)]
#let choices(available) = range(places).map(place => if repeats { available } else { available - place })
#let (spare, all-codes) = (digits.len() - places, choices(digits.len()))
#let beginner = (places, digits.first(), digits.last(), repeats) == (3, "1", "5", false)
#let beginning = all-codes.product() <= 60 // there is no smaller game to warm up with

#let no-match = if repeats or spare >= places {
  let (guess, used) = if spare > 0 { (code, places) } else { (one * places, 1) }
  let left = choices(digits.len() - used)
  (
    [#guess earns no match. Is that bad news?],
    [It rules out #so-many(used, "digit") everywhere. Of the #thousands(all-codes.product()) codes, #worked-product(left) #if left.product() == 1 [is] else [are] left.],
  )
} else {
  ([Can a guess earn no match?], [Never. It leaves out #if spare > 0 [only] #so-many(spare, "digit"), and the code has #number-word(places).])
}

#let listing = if places == 2 {
  ([#code earns two circles. What could the code be?], [Only #swapped. Ask how they know that nothing else fits.])
} else if places == 3 and spare >= 0 {
  let (left, right) = (1, 2).map(turn => code.slice(turn) + code.slice(0, turn))
  ([#code earns three circles. What could the code be?], [Only #left or #right. Ask how they know that they have found them all.])
} else {
  let swaps = example-code.map(digit => example-code.filter(other => other > digit).len()).sum()
  (
    [#code earns #so-many(places - 2, "smiley") and two circles. What could the code be?],
    [Two digits have swapped, as in #swapped. There are #swaps ways. Ask how they know that they have found them all.],
  )
}

#let testing = if spare < 2 [Only if its clue would tell you more than a code that could be right. Ask them to look for such a case.] else {
  let (first, second, third) = counting.slice(places - 1, count: 3).map(last => code.slice(0, -1) + last)
  [Yes, to test. If the code is #first, #second or #third, then #(code.slice(0, -2) + second.last() + first.last()) tells you which.]
}

#guide(
  audience: [ages 7 and up],
  aim: [Children draw conclusions from clues, say what must be true and why, and choose a guess for what it will tell them.],
  needs: [a charts sheet and a pencil for each pair or trio, or a tablet between them; a board or projector; a class set of puzzles.],
  rules: [
    The codemaker hides a code of #code-words. The others guess it. Each guess earns a smiley #in-line(smiley) for every
    right digit in the right place, and a circle #in-line(ring) for every right digit in the wrong place. Give the totals only.
    #if repeats [
      A digit of the code earns one mark at most: against #code, the guess #earns(one * places), and
      #earns(two + one * (places - 1)).
    ] else [
      A guess can’t repeat a digit either. Against #code, the guess #earns(swapped).
    ]
    Each side makes a code, and fewer guesses wins. #paperless
  ],
  plan: (
    (10, [Crack one together], [Hide #if beginning and not beginner [a code] else [a beginner code: three of 1 to 5, no repeats]. Chart the class’s guesses. After each clue, ask what we know now.]),
    (10, [Play in teams], [Teams play the #if beginning [same] else [beginner] game. Watch the codemakers: working out a clue is half of the maths.]),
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
    ([Can a guess earn #so-many(places - 1, "smiley") and a circle?], [Never. With #so-many(places - 1, "digit") in place, the last has nowhere else to go.]),
    ([Would you ever guess a code that you know is wrong?], testing),
    ([Was that a good guess or a lucky one?], [Judge a guess by all the clues it might have earned, and not by the one it did.]),
  ),
  support: [#if not beginning [Stay with the beginner game.] Lay out digit cards and take away those ruled out. Change one digit at a time, and ask what the new clue says about it.],
  stretch: [How many codes are there? (#worked-product(all-codes).) #if beginning and not beginner [Can they write a plan that cracks every one in as few guesses as possible?] else [Perfect play cracks any beginner code in 4 guesses. Can they write a plan that never needs more than 5?]],
)
