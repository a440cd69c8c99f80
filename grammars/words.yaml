# The pieces that moves.yaml and commands/ are built from.
#
# In a template, (a|b) is a choice, [a] may be left out, <name> is one of the `rules` below, and
# {name} is one of the `lists`. The host adds these lists itself: {row}, {column}, {number},
# {player}, {other} (a second player) and {text} (anything).

# May come before anything, and before the wake word.
fillers: [um, uh, er, erm, hmm, oh, okay, ok, so, well, right, alright, all right, hey, and]
# May come after anything.
tails: [please, thanks, thank you, i think, i guess, then, for me]

# Typed alone where a cue or a name is expected, these are commands; any other word is the answer.
reserved: [pass, undo, redo, repeat, help, scores, score, pause, resume, challenge, overrule,
           abandon, quit, exit, goodbye, recap, rematch, correction, standings, continue, cancel,
           faster, slower, louder, quieter, wait, pardon, hello, "yes", "no"]
# Typed at a yes-or-no question.
short_answers: {"y": "yes", ok: "yes", okay: "yes", sure: "yes", yup: "yes", of course: "yes",
                "n": "no", nah: "no", allow: allow, allowed: allow}
# What the square model knows as yes and no.
plain_answers: {"yes": "yes", "no": "no", yeah: "yes", yep: "yes", nope: "no"}

# Columns that may be the start of another, each kind after a longer pause than the one before:
# "fif-teen", "one, five" and "twenty ... one".
growing_columns: [4, 5, 6, 7, 8, 9]
leading_digits: [1, 2]
opening_columns: [20]

# For each letter, the word that the host says, and then the others that it takes.
alphabet:
  A: [alpha, alfa]
  B: [bravo]
  C: [charlie]
  D: [delta]
  E: [echo]
  F: [foxtrot]
  G: [golf]
  H: [hotel]
  I: [india]
  J: [juliet, juliett]
  K: [kilo]
  L: [lima]
  M: [mike]
  "N": [november]
  O: [oscar]
  P: [papa]
  Q: [quebec]
  R: [romeo]
  S: [sierra]
  T: [tango]
  U: [uniform]
  V: [victor]
  W: [whiskey, whisky]
  X: [x ray, xray]
  "Y": [yankee]
  Z: [zulu, zed]

rules:
  square: "([row] {row} [column] {column}|column {column} [row] {row}|{column} row {row})"
  from_square: "{row:from_row} {column:from_column}"
  half: "([row] {row}|[column] {column})"
  guessing: >-
    (i'll (go with|go for|go|take|say|try|guess|pick)|i (say|guess|think|choose|pick)|i'm going (with|for)
    |let's (go with|go|say|try)|(my|the) guess is|put me on|give me)
  revealing: "([the|my] target [is|was]|it (is|was)|it's)"
  cue: "(cue|clue)"
  cues: "(cues|clues)"
  giving: "((my|the) [first|second|next|new] <cue> is|[second] <cue> is)"
  spelling: "([<giving>] (spell|spelled|spelt|spelling)|i'll spell it)"
  fixing: "(correction|correct|sorry)"
  where: "(where is|where's|where are)"
  what: "(what is|what's|what are)"
  points: "(point|points)"

# A value, and the ways to say it.
lists:
  place:
    1: [first]
    2: [second]
    3: [third]
    4: [fourth]
  # How a total of 2 was made.
  cone_count:
    1: [one, "1", one cone, 1 cone, just one, a single cone, the one cone]
    2: [two, "2", two cones, 2 cones, both, both cones, one and one, 1 and 1, one each]
  no_points:
    0: [nothing, no points]
  rules:
    standard: [standard, normal, usual]
    summary: [summary]
  variant:
    whole-board: [whole board]
    one-circuit: [one circuit]
    objects-and-memories: [objects and memories]
  # What a question about the rules may be about. A single word is listed so that it can't be a cue.
  rule:
    names: [names, a name, titles, movie title, film title, brands, brand name, made up words]
    words: [phrases, a phrase, two words]
    colours: [colours, colors, a colour, colour names]
    compounds: [compound words]
    repeats: [repeats, the same cue, the same clue]
    languages: [other languages, another language, foreign words]
    gestures: [gestures]
    room: [things in the room]
    positions: [directions, positions]
    moving: [moving cones]
    edge: [the edge, diagonals]
    giver: [the giver]
    target: [the card]
    challenges: [challenges]
    rule_sets: [rule sets]
    variants: [variants]
  detail:
    brief: [brief, short]
    normal: [normal]
    full: [full]
  mode:
    hands-free: [hands free]
    wake-word: [wake word]
    push-to-talk: [push to talk]
  rows:
    nato: [spelling alphabet, nato alphabet]
    letters: [letters]
  board:
    box: [box, printed board]
    screen: [screen]
  pace:
    quick: [quick, fast, silent]
    normal: [normal, ordinary, regular, called]
  quick_switch:
    quick: ["on"]
    normal: ["off"]
  switch:
    "on": ["on"]
    "off": ["off"]
  colour:
    red: [red]
    orange: [orange]
    yellow: [yellow]
    green: [green]
    teal: [teal, turquoise]
    blue: [blue]
    purple: [purple]
    pink: [pink]
    brown: [brown]
    black: [black]
    white: [white]
    grey: [grey, gray]
  # In minutes.
  duration:
    15: [a quarter of an hour, quarter of an hour]
    30: [half an hour, a half hour]
    45: [three quarters of an hour]
    60: [an hour, one hour]
    90: [an hour and a half]
    120: [two hours]
  # Any phrase that language/colour_words.py reads is a {shade} too.
  shade:
    beige: [beige]
  # From a cone.
  direction:
    up: [above, up, over, north, higher]
    down: [below, down, under, underneath, beneath, south, lower]
    left: [left, west]
    right: [right, east]
  way:
    darker: [darker, deeper, more dark, less light, less pale]
    lighter: [lighter, more light, less dark]
    paler: [paler, more pale, more pastel]
    brighter: [brighter, stronger, more vivid, more saturated, less dull]
    duller: [duller, greyer, grayer, more grey, more gray, more muted, less bright, less vivid]
    redder: [redder, more red]
    more orange: [more orange]
    yellower: [yellower, more yellow]
    greener: [greener, more green]
    bluer: [bluer, more blue]
    more purple: [more purple, purpler]
    pinker: [pinker, more pink]
    browner: [browner, more brown]
    warmer: [warmer]
    cooler: [cooler, colder]

# The small words by which squares and names are found in a sentence of any wording.
sentences:
  hesitations: [um, umm, uh, er, erm, hmm]
  before_row: [row, letter]
  before_column: [column, number, dash]
  # "B as in boy". After the second kind, the word must start with the letter or be listed below.
  spelled_as: [as in, like in]
  spelled_for: [for, like]
  # These are rows only where nothing else would make sense.
  also_words: [a, i]
  # "The B one" and "one moment" name no column.
  pronoun: [one]
  articles: [the, that, this]
  # What follows is not meant, and what follows replaces what came before.
  negations: [not, isn't, wasn't, instead of, rather than, didn't say, never said, from, not on,
              not in, not row, not column]
  corrections: ["no", sorry, actually, mean, meant, wait, oops, rather, make, scratch, instead, to,
                said, change]
  objections: ["no", nope, sorry, wait, oops]
  denials: [not, never, nobody, nowhere, neither, isn't, isnt, wasn't, aren't, weren't, don't, dont,
            doesn't, doesnt, didn't, didnt, hasn't, haven't, can't, cant, cannot, couldn't, won't,
            wont, wouldn't, shouldn't, mustn't, needn't, ain't, bet, doubt]
  # Between two requests in a breath, and between a request and what takes its place.
  conjunctions: [and, then, also, plus, after that]
  retractions: [scratch that, strike that, cancel that, never mind, nevermind, forget that, forget it,
                ignore that, just kidding, only joking, i take that back, take that back, no wait,
                wait no, no sorry, sorry no, actually no, no actually, i mean, or rather, maybe not,
                on second thought, on second thoughts]
  # The word after one of these says what is not wanted.
  reversing: [too, so, less, very, really]
  # Before a number.
  negative: [minus, negative]
  # With these and hearing/remarks.txt, words are talk, and hardly a cue or a name.
  talk: [i, i'm, i'll, i've, i'd, me, my, we, we're, we'll, us, our, you, you're, your, he, he's, she,
         she's, him, her, his, they, they're, them, it, it's, that, that's, this, these, those, there's,
         is, are, am, was, were, do, does, did, has, have, can, could, would, should, let's, what,
         what's, who, who's, whose, why, how, how's, where, when, which, someone, somebody, nobody,
         anybody, everyone, everybody, not, don't, isn't, can't, won't, didn't, doesn't, thank,
         skip]
  # "Just two squares to the left of my first cone"
  in_a_bearing: [just, directly, right, straight, diagonally, square, squares, space, spaces, row, rows,
                 column, columns, spot, spots, to, the, and, a]
  before_a_cone: [of, from, than, above, below, under, underneath, beneath, over]
  # The player after one of these is not the one who guesses.
  landmarks: [above, below, under, underneath, beneath, beside, near, from, next to, close to, left of,
              right of, block, copying, following, since, knowing, over to]
  scraps: [at, all, an, in, "on", to]
  own: [my, mine, me, myself]
  cone_nouns: [one, cone, guess, other, last, own]
  # In an answer to "Who got 2?"
  beside_a_scorer: [that, it, did]
  # With a square, it may be a guess or advice to another player.
  suggesting: [what about, how about]
  before_a_seat: [player, seat]
  naming: [is]
  before_a_name: [called, named]
  before_a_colour: [is]
  alternatives: [or]
  cue_nouns: [cue, clue, hint, word, words]
  # With any other word beside it, a cue in a sentence may be part of a longer one.
  before_cue: [is, be, was, are, it's, with, for, say, said, go, choose, pick, try, take, about,
               thinking, cue, clue, hint, word, "no", wait, sorry, actually, mean, meant, rather]
  after_cue: [is, like, as, please, thanks, thank, i, then, final, that's, not]
  before_bare_cue: [um, umm, uh, er, erm, hmm, okay, ok, alright, it's, maybe]
  # Remarks when spoken, but likelier to be the cue when typed.
  typed_cues: ["true", classic, cool, fair, mine, quiet, time]
  target_nouns: [target, answer]
  between_names: [and]
  relatives: [mum, mom, mother, dad, father, sister, brother, wife, husband, son, daughter, friend]
  # Other words that stand between two names, and are none themselves.
  beside_names: [and, then, plus, with, next, also, or, is, to, as, after, before, beside, me, sorry]
  # In a report, "1 and inside" is two cones, and "one was inside" is one.
  between_cones: [and, plus, then, first, a, an]
  after_a_count: [cone, cones, is, was, were, are, got, scored, "on", at]
  report_links: [and, for, got, has]
  endings: [done, nobody, no one, that's all, that's it]
  # Typed where the host waits for "done".
  moving_on: [next, go, go on, move on, finish, score it, add them up, placed, i've placed,
              i've placed mine, my cone is down, next cue, next clue, second cue, second clue]
  end_of_list: [done]
  possessive: ["'s"]
  # After these, "for" and "to" are numbers.
  before_points: [got, gets, has, had, scored]
  speaker: [i, me, my, mine, "i'm"]
  # With these, a square is the speaker's cone, and never the target.
  own_cone: ["i was on", "i'm on", "i am on", mine, my cone, my guess]
  yes_words: ["yes", yeah, yep, yup, right, correct]
  no_words: ["no", nope, not, neither, either, wrong]
  # What a laugh, a gasp or a groan is read as.
  noises: [ha, haha, hah, heh, ah, aw, ugh, huh, ooh, ow, whew, phew, woo, whoo, hoo]
  # A recogniser is shown these most of all.
  usual_answers: ["yes", "no", pass]
  before_spelling: [spell, spelled, spelt]
  in_spelling: [double, space]
  titles: [uncle, aunt, auntie, aunty, cousin, big, little, baby, mr, mrs, miss, doctor]

# Words that people often use for a letter: "apple four". Any other word is confirmed first.
letter_words: [adam, alligator, ant, apple, baby, baker, ball, banana, bear, bob, boy, candy, car,
               carrot, cat, cow, daisy, david, dinosaur, dog, donkey, duck, eagle, easy, edward, egg,
               elephant, fish, flower, fox, frank, freddie, frog, george, giraffe, goat, gorilla,
               grape, happy, harry, hat, henry, hippo, horse, house, ice, igloo, indigo, island,
               italy, jack, jam, jelly, john, kangaroo, king, kite, kitten, larry, lemon, lion,
               london, mango, mary, monkey, mother, mouse, nancy, nest, nose, nut, ocean, octopus,
               orange, owl, panda, parrot, paul, penguin, peter, pig, pizza, queen]
