#import "../guide.typ": *
#import "parts.typ": across, limited, numbers, pictures, room-limit, turn-limit
#show: sheet

#let rooms = 2 * across
#let small = rooms == 4 and numbers <= 4 // there is no smaller game to warm up with
#let warm-up = [1 to #calc.min(numbers, 4) in four rooms]
#let total = range(numbers + 1).sum()
#let (kind, of-kind) = if numbers > 3 { ("even", calc.quo(numbers, 2)) } else { ("odd", 2) }

#if pictures {
  guide(
    audience: [ages 5 to 7],
    aim: [Children ask yes/no questions, use words of position, sort people and pets into groups, and learn something from a No.],
    needs: [a picture house for each side with its pieces cut out, or a tablet between two; one more house for the front of the class.],
    rules: [
      Each side hides #if small [Grandma, the cat and the dog] else [eight people and pets] in #number-word(rooms) rooms, upstairs and downstairs. They can share a room, and rooms can be
      empty. #room-limit Ask any yes/no question. After a Yes you ask again; a No ends your turn. #turn-limit To win, ask where each one is, and get
      #number-word(numbers) Yeses in one turn.
    ],
    plan: (
      (5, [Meet everyone], [Name the people, the pets and the rooms. Sort the pieces: #if small [people and pets] else [grown-ups, children, pets].]),
      (10, [Find the cat], [Hide only the cat. The class asks, and you cover each room that is ruled out. Then hide the cat and the dog.]),
      (15, [Play in pairs], [Two against two, so that there is someone to talk to. They cross out little faces on THEIRS, and put a piece down once its room is known.]),
      (5, [Stop and talk], [Collect favourite questions. Which ones helped most?]),
      (5, [Swap roles], [A child hides the pieces and you ask. Think aloud, and let them catch your mistakes.]),
    ),
    prompts: (
      ([“Is the cat upstairs?” No. What do we know?], [It is downstairs. A No can tell us just as much as a Yes.]),
      ([Why is “Where is Grandma?” no good?], [It can’t be answered with yes or no. Ask them to mend it.]),
      ([The dog is downstairs, but not in the kitchen#if not small [ or the living room]. Do we need to ask?], [No. Only the garage is left. Listen for “it must be”.]),
      ([Can one question be about two of them?], [Try “Are both pets upstairs?” and “Is Grandma with the dog?”.]),
      ([Are you sure, or are you guessing?], [Ask which answer made them sure.]),
    ),
    support: [Give a sentence to finish: “Is … upstairs?”. Find one piece at a time, and cross out its face in each room where it can’t be.],
    stretch: [Ask about groups: “Is there a pet in the kitchen?”. Can they ask a question that will nearly always get a Yes, and still learn something?],
  )
} else {
  guide(
    audience: [ages 8 and up],
    aim: [Children invent their own questions from what they know of numbers, turn a question round, and reason together about what must be true.],
    needs: [a fold-up stand and a pencil for each team of two or three, or a tablet; a board or projector; a class set of puzzles.],
    rules: [
      Each side hides the numbers 1 to #numbers in a house of #number-word(rooms) rooms. Rooms can be shared or empty. #room-limit Ask any yes/no question at all.
      After a Yes you ask again; a No ends your turn. #turn-limit To win, ask for the room of each number, one at a time, and get #number-word(numbers)
      Yeses in one turn. “Next to” means sharing a wall, 1 is not prime, and an empty room adds up to 0.
    ],
    plan: (
      (10, [Find yours together], [Hide #warm-up\. Take questions from the class, and show how to cross out and ring.]),
      (10, [Play in teams], [Teams play with #warm-up\. They must agree on a question before they ask it.]),
      (10, [Stop and talk], [Put two questions side by side: “Is 3 in the bottom right?” and “Is 3 anywhere but the bottom right?”.]),
      (20, if small [Play again] else [Play the full game], [#capital(number-word(numbers)) numbers, #number-word(rooms) rooms. Walk round and collect questions that surprise you.]),
      (5, [Look back], [Show one team’s notes. What did they know here? What would you ask next?]),
      (5, [Take one home], [Hand out the puzzles. They are all different.]),
    ),
    prompts: (
      ([Which of those two questions is better?], [They find out the same thing. But with #number-word(rooms) rooms, the second gets a Yes #number-word(rooms - 1) times in #number-word(rooms), and keeps the turn.]),
      ([Is a question that is sure to get a Yes any use?], [No: it tells you nothing. The best ones are likely to get a Yes, and still rule something out.]),
      ([“Are all the #kind numbers on top?” What does Yes tell you? And No?], [Yes gives the floor of #number-word(of-kind) numbers. No says only that at least one is below.]),
      ([Must some room hold more than one number?], if numbers > rooms [
        Yes: there are #number-word(numbers) numbers and only #number-word(rooms) rooms.
      ] else if numbers < rooms [No. But some room must be empty, since there are more rooms than numbers.] else [Only if a room is empty, since there are as many rooms as numbers.]),
      ([The top floor adds up to an even number. What about the bottom?], [#if calc.even(total) [Even too] else [Odd], since 1 to #numbers add up to #total.]),
    ),
    support: [#if not small [Stay with the small house.] Hunt one number at a time: first its floor, then its room. After each answer, ask “What can we cross out?”.],
    stretch: [Ban questions that name a number, so that they need primes, sums and multiples. How many ways are there to fill the house#if limited [, if a room could hold them all]? (#rooms#super[#numbers]~=~#thousands(calc.pow(rooms, numbers)).)],
  )
}
