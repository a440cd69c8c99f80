"""What players may say: the grammars and word lists that recognition and understanding share."""
