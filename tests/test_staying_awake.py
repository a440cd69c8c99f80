"""On Linux the host asks the desktop over D-Bus. The bus is real; the desktop is a stand-in."""

import os
import shutil
import subprocess
import sys
import threading
from contextlib import suppress
from types import SimpleNamespace

import pytest

from tests.support.command import NEW_GAME, Host, run

needs_bus = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("dbus-daemon"), reason="needs D-Bus"
)
COOKIE = 7


@pytest.fixture
def desktop(tmp_path):
    from jeepney import HeaderFields, MessageType, message_bus, new_method_return
    from jeepney.io.blocking import open_dbus_connection

    def serve(connection):
        with connection, suppress(OSError):
            while message := connection.receive():
                if message.header.message_type is MessageType.method_call:
                    calls.append(message.header.fields[HeaderFields.member])
                    answer = ("u", (COOKIE,)) if calls[-1] == "Inhibit" else ()
                    connection.send(new_method_return(message, *answer))

    calls = []
    (settings := tmp_path / "bus.conf").write_text(
        '<busconfig><listen>unix:tmpdir=/tmp</listen><policy context="default"><allow own="*"/>'
        '<allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>'
    )
    words = ["dbus-daemon", f"--config-file={settings}", "--print-address"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as bus:
        try:
            address = bus.stdout.readline().strip()
            connection = open_dbus_connection(address)
            connection.send_and_get_reply(message_bus.RequestName("org.freedesktop.ScreenSaver"))
            threading.Thread(target=serve, args=[connection], daemon=True).start()
            env = os.environ | {"DBUS_SESSION_BUS_ADDRESS": address}
            yield SimpleNamespace(calls=calls, bus=bus, env=env)
        finally:
            bus.terminate()


def ends_quietly(host):
    _, errors = host.process.communicate(timeout=60)
    return (host.process.returncode, errors) == (0, "")


@needs_bus
def test_the_computer_is_kept_awake_until_the_host_ends(desktop):
    with Host(*NEW_GAME, env=desktop.env) as host:
        host.types("mud")
        assert desktop.calls == ["Inhibit"]
        assert ends_quietly(host)
    assert desktop.calls == ["Inhibit", "UnInhibit"]


@needs_bus
def test_a_desktop_that_goes_first_troubles_nobody(desktop):
    with Host(*NEW_GAME, env=desktop.env) as host:
        desktop.bus.terminate()
        desktop.bus.wait()
        assert host.types("mud") == "Mud. Sam, your guess."
        assert ends_quietly(host)


def test_the_log_says_whether_it_worked(tmp_path):
    """Windows and macOS need no desktop to be asked."""
    no_desktop = os.environ | {"DBUS_SESSION_BUS_ADDRESS": f"unix:path={tmp_path / 'none'}"}
    done = run(*NEW_GAME, "--verbose", typing=["mud"], env=no_desktop)
    assert done.returncode == 0 and "Mud. Sam" in done.stdout
    assert ("can't be kept awake" if sys.platform == "linux" else "is kept awake") in done.stderr
