# What is said after the wake word, at any moment: an intent, and its templates.
# The other files here add to it. ../words.yaml explains the notation. Typed commands need no wake
# word.

# Where are we?
repeat:
  - "repeat [that]"
  - "say (that|it) again"
  - "(say again|pardon|what did you say|can you repeat that)"
help:
  - "help"
  - "what (do|should) (i|we) do [now]"
  - "what am i supposed to do"
commands:
  - "what can (i|we) say"
  - "what are the commands"
whose_turn:
  - "(whose|who's) (turn|go) [is it]"
  - "(who is|who's) (next|the giver)"
  - "is it my turn"
scores:
  - "[<what> the] (scores|score|standings)"
  - "(who is|who's) winning"
  - "(show|read) [the] scores"
  - "<what> my score"
current_cues:
  - "(<what>|what was|what were) the [current] (<cue>|<cues>)"
  - "[the] current (<cue>|<cues>)"
  - "repeat the (<cue>|<cues>)"
used_cues:
  - "[<what> the] used <cues>"
  - "(what|which) <cues> (have been|were|are) used"
cones:
  - "[<where> the] cones"
  - "where the cones are"
  - "which squares are taken"
  - "(<where> {player}|what did {player} guess)"
seating:
  - "(who is|who's) playing"
recap:
  - "recap"
  - "where (are|were) we"
  - "what round is it"
last_heard:
  - "what did you hear"
last_target:
  - "what was the [last] target"
hello:
  - "(hello|can you hear me)"
thanks:
  - "(thanks|thank you) [that was fun]"
joke:
  - "tell [me|us] a joke"
invitation:
  - "how do (we|i) join"

# Putting things right
undo:
  - "undo [that]"
  - "take (that|it) back"
  - "(go back|oops|scratch that|undo [the] last move)"
redo:
  - "redo [that]"
  - "put (that|it) back"
correct:
  - "[<fixing>] {player} (was on|is on|said|meant) <square>"
  - "[<fixing>] i (was on|said|meant) <square>"
  - "(correct|move) {player} [to] <square>"
  - "correction [{player}] <square>"
  - "change {player} to <square>"
  - "{player} should be on <square>"
  # A name's "'s" is dropped before "first" or "second", so these fit "Sam's first cone". A
  # recogniser hears it as "is".
  - "({player} [is]|my) {place:number} (cone was on|cone should be on|guess was) <square>"
  - "move ({player} [is]|my) {place:number} cone to <square>"
give_cone:
  - "give {player} [is] {place:number} cone to {other}"
correct_cue:
  - "correct the [{place:number}] <cue> [to {text}]"
correct_target:
  - "<fixing> [the] target [is|was|to] <square>"
  - "change the target to <square>"
name_target:
  - "[the] target [was|is] <square>"
how_to_correct:
  - "correction"
challenge:
  - "[i] challenge [that|the <cue>|that <cue>]"
  - "(objection|that's not allowed)"
overrule:
  - "overrule [that]"
  - "allow (that|the) <cue>"
  - "(override|we'll allow it)"
abandon:
  - "abandon [the round|this round|round]"
  - "the card was seen"
  - "(restart the round|i saw the card)"
skip:
  - "skip {player}"
  - "skip (this|that|the) guess"
add_points:
  - "give {player} {number} <points>"
  - "add {number} <points> (to|for) {player}"
  - "give {player} a point"
  - "give {number} <points> to {player}"
take_points:
  - "take {number} <points> (from|off) {player}"
  - "(take|subtract) a point from {player}"
  - "subtract {number} <points> from {player}"

# Stopping and starting
pause:
  - "pause [the game]"
  - "hold on"
wait:
  - "(hang on|wait)"
resume:
  - "resume [the game]"
  - "(carry on|continue)"
  - "unpause"
stop:
  - "stop [talking|the lesson|teaching|the practice|the practice round]"
  - "skip [it|that|the lesson|the practice|the practice round]"
  - "(cancel [that]|never mind)"
end_game:
  - "(end|finish) [the] game"
  - "stop the game"
rematch:
  - "(rematch|play again|new game)"
  - "start over"
quit:
  - "(quit|exit|goodbye)"
  - "bye"

# People
join:
  - "add [a] player [{text}]"
  - "(someone|somebody) (is joining|joins)"
  - "{text} (is joining|joins) [after {other}]"
  - "{text} has joined"
  - "{text} sits after {other}"
leave:
  - "{player} (is leaving|leaves|has left)"
  - "remove [player] {player}"
  - "{player} (left|has to go)"
swap:
  - "(swap|switch) {player} (and|with) {other}"
  - "{player} and {other} (swap|swapped) seats"
reseat:
  - "{player} (sits|is sitting) after {other}"
rename:
  - "rename {player} [(to|as) {text}]"
  - "{player} is (called|spelled) {text}"
pronounce:
  - "pronounce {player} [(as|like) {text}]"
cone_colour:
  - "{player} (has|is) [the] {colour:text} [cones]"

# The referee
add_object:
  - "add (an object|object [{text}])"
  - "add [a|an|the] {text} to the room"
  - "(there is|there's) (a|an) {text} in the room"
remove_object:
  - "remove (an object|object [{text}])"
  - "remove [a|an|the] {text} from the room"
room:
  - "<what> in the room"
is_allowed:
  - "is {text} (allowed|legal)"
  - "can (i|we) (say|use) {text}"
  - "is {text} (okay|ok)"

# Playing without the box
card:
  - "draw (a|my) card"
  - "show (my|the) card"
pick:
  - "pick number {number}"
  - "pick {number}"
  - "pick <square>"
  - "(choose [number]|number) {number}"
  - "(choose|{player} picks) <square>"

# The board in words
what_is_on:
  - "(<what>|who is|who's) on <square>"
  - "is <square> (free|taken)"
free_near:
  - "(<what>|which squares are) free (near|around) <square>"

# Learning
teach:
  - "teach (us|me) [the game|the rules]"
  - "how do (we|you|i) play"
practice:
  - "[play a] practice round"
rules_in_force:
  - "<what> the rules"
  - "(which|what) rules are we (playing|using)"
  - "explain the rules"
about_passing:
  - "can (i|we|you) pass"
about_scoring:
  - "how does [the] scoring work"
  - "how do (we|you|i) score"
about_cues:
  - "(what|which) <cues> are allowed"
  - "how many words"
about_rule:
  - "(what is|what's) the rule (on|about) {rule:text}"
  - "(are|what about) {rule:text} [allowed]"
about_guessing:
  - "how does guessing work"
  - "can (we|i|two cones) share a square"
about_players:
  - "how many can play"
about_ending:
  - "(how|when) does the game end"
  - "how many rounds [are left]"
  - "what happens (on|in) a tie"

# The host's manner
faster:
  - "[speak|talk] faster"
  - "speed up"
slower:
  - "([speak|talk] slower|slow down)"
  - "too fast"
louder:
  - "([speak|talk] louder|speak up)"
  - "volume up"
quieter:
  - "[speak|talk] (quieter|softer)"
  - "(volume down|too loud)"
change_voice:
  - "(change [your|the]|next|another) voice"
detail:
  - "be {detail:text}"
  - "{detail:text} (detail|announcements)"
rows:
  - "use [the] {rows:text}"
mode:
  - "use [the] {mode:text}"
board:
  - "(use|play on|play with) the {board:text}"
reminders:
  - "[turn] reminders {switch:text}"
sounds:
  - "[turn] sounds {switch:text}"
