# What is said without the wake word, when the host expects it: an intent, and its templates.
# words.yaml explains the notation.

square:
  - "[<guessing>|<revealing>] <square>"
  - "[<guessing>] <half>"
  - "{player} [guesses|says|goes] <square>"
  - "<square> for {player}"
cue:
  - "<giving> {text}"
spell:
  - "<spelling> {text}"
pass:
  - "[i|i'll] pass"
  - "no [second] <cue>"
  - "{player} passes"
"yes":
  - "(yes|yeah|yep|correct|that's right|uphold|upheld)"
"no":
  - "(no|nope|wrong|that's wrong|neither|none of those|dismiss|dismissed)"
# Yes to a close call, but no to a challenge.
allow:
  - "allow it"
choose:
  - "[the] {place:number} [one]"
  - "the {row} one"
that_was:
  - "[no|sorry] that was ({player}|me|mine)"
  # The end of "H15 ... for Priya", after a pause in which the host took the square.
  - "for {player}"
wrong_owner:
  - "[no] that (wasn't|was not) me"
  - "wrong (player|person)"
instead:
  - "(no|sorry|actually) [i said|i meant] <square>"
other_cone:
  - "[no|sorry] (the|my) other (one|cone)"
cone_count:
  - "[it was] {cone_count:number}"
recue:
  - "(no|sorry) [the|my] <cue> was {text}"
reveal:
  - "reveal [it|the target]"

# Set-up
answer:
  - "(we are|i am|i'm|my name is) {text}"
player:
  - "{player}"
done:
  - "(done|we're done|that's all|that's everyone|that's it|none|nothing|no objects)"
  # In a quick round that a computer gives.
  - "([we're] ready|(all|[the] cones are) (down|placed))"
start:
  - "(start|start the game|let's play|let's go|go)"
