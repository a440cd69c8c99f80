from voice_host.errors import BadInput
from voice_host.lines import Line


class IllegalMove(BadInput):
    """Something the rules refuse. The game is as it was, and the message gives the reason."""

    def __init__(self, line: Line, /, **facts: object) -> None:
        super().__init__(line(**facts))
        self.line = line
        self.facts = facts
