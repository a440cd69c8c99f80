# Fitting the game to the table. A recogniser is given {number} only up to ten, so minutes are taken
# from the list of columns.

last_round:
  - "[this is the|make this the|play the|one] (last|final) round"
  - "(end|finish|stop) [the game] after this round"
more_rounds:
  - "[let's play|play|just|only] {number} more (round|rounds)"
  - "(let's play|play|just|only) {number} (round|rounds)"
  - "(end|finish|stop) after {number} [more] (round|rounds)"
short_game:
  - "[let's play|play|make it] a (short|shorter) game"
  - "(short game|shorten the game|keep it short)"
minutes_left:
  - "(we have|we only have|we've got|we have about) {column:number} minutes [left]"
  - "{column:number} (minutes left|more minutes|minutes to go)"
  - "we have {column:number} (mins|minute)"
  - "(we have|we only have|we've got|we have about) {duration:number} [left]"
  - "{duration:number} left"
full_game:
  - "[let's play|play|back to|go back to] (a|the) (full|whole) game"
  - "full game"
skip_turn:
  - "[i'll] skip my (turn|go)"
skip_giving:
  - "[i'll] skip giving"
  - "skip my turn (at giving|as giver)"
  - "{player} (skips|will skip|is skipping) giving [once|this time|this round]"
  - "{player} (doesn't|does not) want to give"
guess_only:
  - "{player} (only guesses|just guesses|guesses only|only ever guesses|never gives)"
  - "{player} (will|wants to|can) (only|just) guess"
  - "{player} (is only guessing|only wants to guess|doesn't give <cues>)"
  - "i only [want to] guess"
give_again:
  - "{player} (gives|can give|will give|wants to give) [<cues>] again"
  - "let {player} give [<cues>] [again]"
  - "i want to give again"
