"""From readings or typed text to a decision. Nothing here has a device or a clock."""
