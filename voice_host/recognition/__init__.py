"""From an utterance to scored readings: the recognisers and their models."""
