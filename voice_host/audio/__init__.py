"""Devices, streams, echo and the segmenter: sound in, utterances out."""
