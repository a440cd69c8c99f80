"""What to do about each fault of the sound stack, on the platform that we are on."""

import shutil
import sys
from typing import Literal

Fault = Literal["portaudio", "microphone", "silence", "level", "speaker", "voice"]

_LINUX_INSTALLS = {
    "apt-get": ("sudo apt-get install", "libportaudio2 libasound2-plugins", "espeak-ng"),
    "dnf": ("sudo dnf install", "portaudio", "espeak-ng"),
    "pacman": ("sudo pacman -S", "portaudio", "espeak-ng"),
    "zypper": ("sudo zypper install", "libportaudio2", "espeak-ng"),
}
_MACOS = {
    "portaudio": "Run: brew install portaudio",
    "microphone": "Plug one in, and choose it in System Settings > Sound > Input.",
    "silence": "Allow your terminal in System Settings > Privacy & Security > Microphone.",
    "level": "The input volume is in System Settings > Sound > Input.",
    "speaker": "Choose one in System Settings > Sound > Output, and turn it up.",
    "voice": "Add an English voice in System Settings > Accessibility > Spoken Content.",
}
_WINDOWS = {
    "portaudio": "Run: pip install --force-reinstall sounddevice",
    "microphone": "Plug one in, and choose it in Settings > System > Sound > Input.",
    "silence": "Allow desktop apps in Settings > Privacy & security > Microphone.",
    "level": "The input volume is in Settings > System > Sound > Input.",
    "speaker": "Choose one in Settings > System > Sound > Output, and turn it up.",
    "voice": "Add an English voice in Settings > Time & language > Speech.",
}


def remedy(fault: Fault, platform: str = sys.platform) -> str:
    return ({"darwin": _MACOS, "win32": _WINDOWS}.get(platform) or _linux())[fault]


def _linux() -> dict[str, str]:
    manager = next(filter(shutil.which, _LINUX_INSTALLS), "apt-get")
    install, portaudio, voice = _LINUX_INSTALLS[manager]
    return {
        "portaudio": f"Run: {install} {portaudio}",
        "microphone": "Plug one in, and see that `pactl list short sources` lists it.",
        "silence": "Unmute it with: pactl set-source-mute @DEFAULT_SOURCE@ 0",
        "level": "Set the input volume with: pactl set-source-volume @DEFAULT_SOURCE@ 70%",
        "speaker": "Plug one in, and unmute it with: pactl set-sink-mute @DEFAULT_SINK@ 0",
        "voice": f"Run: {install} {voice}",
    }
