"""The stages of hearing and speaking, assembled. pipeline.py is the place to start."""
