"""Stand-ins for the speech services of macOS and Windows, under pyttsx3's own drivers."""
