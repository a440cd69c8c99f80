# Computer players.

add_computer:
  - "add [a|another] computer [player]"
  - "add (a|another) (bot|robot)"
  - "add a computer [player] (called|named) {text}"
  - "add computer [player] [called] {text}"
  - "add {text} as a computer [player]"
  - "(a|the) computer (is joining|joins)"
play_easy:
  - "(play easy|go easy [on us|on me]|easy (mode|level))"
  - "make (the computer|the computers|it|{player}) (easy|easier)"
play_best:
  - "(play your best|play to win|(best|hard) (mode|level))"
  - "make (the computer|the computers|it|{player}) (hard|harder)"
# After a computer has called its square in a quick round, this needs no wake word.
square_taken:
  - "(that square is|that square's|that one is|that's|it's) [already] taken"
  - "{row} {column} is [already] taken"
  - "(there is|there's) [already] a cone (there|on {row} {column})"
