# The words in which people say who scored in a quick round: "Sam 3 and 2, one for Priya, done".
# They may come in any order, so these are lists and not templates. Names, numbers and squares are
# known already. A sentence with any other word in it is confirmed first.

# What a cone is worth, other than by its number.
points:
  3: [bullseye, bull's eye, spot on, bang on, dead on, exact, exactly right, on the target,
      on target, hit the target, got the target, on it, nailed it, a direct hit, direct hit,
      in the middle, in the centre, in the center, dead centre, dead center, got it exactly]
  2: [inside, inside the frame, in the frame, in the box, one away, one off, one square away,
      one square off, 1 away, 1 off, next to it, next to the target, adjacent,
      missed by one, missed by 1, off by one, off by 1]
  1: [a point, outside, just outside, outside the frame, on the edge, two away, two off,
      two squares away, two squares off, 2 away, 2 off, a single point, missed by two,
      missed by 2, off by two, off by 2, on the border, on the rim, touching the frame]
  0: [nothing, none, nil, nought, nada, zip, no points, missed, a miss, didn't score, did not score,
      didn't get any, didn't get anything, way off, miles off, three away, three off, 3 away,
      3 off, three squares away, three squares off]
# Two cones that are worth the same.
pairs:
  3: [two threes, double three, three twice, 3 twice]
  2: [two twos, double two, two twice, 2 twice, a pair of twos, both inside, both in the frame]
  1: [two ones, double one, one twice, 1 twice, a pair of ones, both outside]

kinds:
  # These change nothing.
  padding: [a, an, and, plus, then, the, point, points, pts, pt, he, she, they, here, 1 st,
            got, get, gets, has, had, have, is, was, were, are, scored, scores, score, with, "on",
            at, cone, cones, first, his, her, their, both, each, apiece, all,
            give, put, down, it's, that's, only, just, um, uh, er, erm, hmm, oh,
            okay, ok, so, well, right, alright, yeah, please, thanks, i think, row, column]
  # Somebody has not been counted.
  missed: [what about, how about, you forgot, we forgot, you missed, you've forgotten, don't forget,
           you left out, same for, same here, so did, me too, scored too, got the same]
  # A single value joins the cone that the player has.
  adding: [also, too, as well, another, other, second, 2 nd]
  # A single value is all that the player scored.
  totalling: [in total, total, altogether]
  # The points before it go to the name after it.
  giving: [for, to]
  speaker: [i, me, my, i'm, i've, mine]
  # The report replaces what the player had.
  amending: ["no", nope, sorry, actually, correction, oops, wait, i said, i meant, i mean, said,
             meant, make that, make it, change, correct, should be, should have, instead]
  # The next value is not meant.
  denying: [not, didn't get, did not get, instead of, rather than]
  closing: [done, we're done, finished, that's all, that's it, that's everyone, that's everybody,
            that is all, that is it, nobody, no one, noone, nobody else, no one else, nobody did,
            no one did, no more, nothing else, none of us, we all missed, everyone missed,
            everybody missed, everyone else missed, nothing for the rest, the rest nothing,
            everyone else nothing, everybody else nothing, next round, that's the lot,
            we are done]
  # With one of these it is a question or a remark, whatever else it holds.
  remarks: [who, what, why, how, where, when, did, does, do, would, could, if, almost, nearly, never,
            bet, hope, needs, need, ahead, behind, last, can't, don't, doesn't, wasn't, isn't, or,
            target]

# A recogniser can't tell "one for Sam" from "one four Sam", nor "and two" from "and to".
heard_for: {four: for, to: two, for: four}

# What a recogniser is shown, and how many times over. {points} is one, two or three.
phrases:
  "{player} {points}": 24
  "{points} {player}": 24
  "{player} got {points}": 12
  "{player} has {points}": 12
  "{points} for {player}": 12
  "{points} and {points}": 150
  "i got {points}": 100
  "no {player}": 4
  "correction {player}": 4
  "{points} and a {points}": 4
  "{player} {number}": 2
  "{number} {player}": 2
  "{player} got {number}": 1
  "{player} has {number}": 1
  "{player} had {number}": 1
  "{player} scored {number}": 1
  "{player} gets {number}": 1
  "{number} for {player}": 1
  "{number} points for {player}": 1
  "{number} and {player}": 1
  "{player} nothing": 1
  "{player} got nothing": 1
  "{player} {row}": 1
  "and {row}": 1
  "got {row}": 1
  "has {row}": 1
  "yes": 150
  "no": 150
  done: 150
  nobody: 150
  no one: 150
  that's all: 150
  that's it: 150
