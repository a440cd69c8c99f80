# Aiming without seeing colour.

describe:
  - "describe <square>"
  - "what (colour|color) is <square>"
find_shades:
  - "<where> [the] {colour:text} [shades]"
  - "<where> the {colours:text}"
read_card:
  - "read (my|the) card"
