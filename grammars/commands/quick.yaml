# Quick rounds. What scored is said in the words of ../reports.yaml.

pace:
  - "[let's] [play|use|switch to|go to|go back to|back to] {pace:text} (rounds|mode)"
  - "[turn|switch] quick (rounds|mode) {quick_switch:text}"
  - "(turn|switch) {quick_switch:text} quick (rounds|mode)"
