"""English: from text to tokens, and from tokens to a parsed sentence."""
