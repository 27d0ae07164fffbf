#import "../guide.typ": *
#import "parts.typ": digits, letters, span
#show: sheet

#let (top-digit, top-letter) = (digits.last(), letters.last())
#let zero = "0" in digits
#let smallest = letters.len() == 4 // there is no smaller game to warm up with
#let warm-up = if smallest { span } else [1 to 4]

#guide(
  audience: [ages 9 and up],
  aim: [Children reason about unknown numbers from how they behave, meet what is special about #if zero [0 and] 1, and take a first step into algebra.],
  needs: [a game sheet and a pencil for each team of two or three, or a tablet; a board or projector; a class set of puzzles.],
  rules: [
    Each side secretly gives the digits #span to the letters A to #top-letter, one each. Take turns to ask a calculation with two different
    letters and one of +~−~×~÷. The answer is the letter of the result, or “not a letter” if the result is negative, over #top-digit
    #if zero [or a fraction, or for a division by zero] else [or a fraction]. Once in a game, in place of a question, you may name every letter’s digit: all right wins, and
    any wrong loses.
  ],
  plan: (
    (10, [Unmask yours together], [Hide #warm-up behind A to D. Take calculations from the class. After each answer, ask what can be crossed out.]),
    (10, [Play in teams], [Teams play with A to D. Two people check every answer, since one slip spoils the game.]),
    (10, [Stop and talk], [Who has found #if zero and smallest [0 or] 1? How? Collect the answers that gave a digit away.]),
    (20, if smallest [Play again] else [Play the full game], [A to #top-letter. #if zero and not smallest [Let them discover the tricks of 0.] Before the final guess, teams check their code against every line of their log.]),
    (5, [Look back], [Show one team’s log, a line at a time. Where could they first be sure of a letter?]),
    (5, [Take one home], [Hand out the puzzles. They are all different.]),
  ),
  prompts: (
    ..if zero {
      (
        ([A + B = A. What do you know?], [B is 0. It tells you nothing else about A.]),
        ([A × B = A. Is B sure to be 1?], [No: A could be 0. Ask for a question that would settle it.]),
      )
    } else {
      (
        ([A × B = A. What do you know?], [B is 1. Ask whether A ÷ B = A would tell them the same.]),
        ([Could A + B = A?], [Not in this game. Ask which digit it would take, and what else that digit could do.]),
      )
    },
    ([A − B is not a letter. Was that a wasted turn?], [No. A is less than B, so A isn’t #top-digit and B isn’t #digits.first().]),
    if "6" not in digits {
      ([Could A × B = C, all different?], [No. #if zero [0 and 1 give] else [1 gives] back A or B, and even 2 × 3 is over #top-digit.])
    } else if "8" not in digits {
      ([A × B = C, all different. What could C be?], [Only 6 (2 × 3). So A and B are 2 and 3, in some order.])
    } else {
      ([A × B = C, all different. What could C be?], [Only 6 (2 × 3) or 8 (2 × 4). So A or B is 2.])
    },
    ([You have found 1 and 2. How could you find the rest?], [Add them to get 3, then keep adding 1. Is there a quicker way?]),
  ),
  support: [#if not smallest [Stay with A to D.] Try each answer with real numbers: “Which two digits could do that?”. Keep a list of pairs, and cross them off.],
  stretch: [Which sign makes the best first question, and why? How few questions can they manage? How many codes are there? (#letters.len() × #(letters.len() - 1) × … × 1 = #thousands(calc.fact(letters.len())).)],
)
