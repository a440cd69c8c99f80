"""A model hub on loopback, which can be made to fail as real ones do."""

import hashlib
import io
import ssl
import subprocess
import threading
import zipfile
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from voice_host.recognition.download import Download

FILES = (
    *("am/final.mdl", "conf/mfcc.conf", "conf/model.conf"),
    *("graph/HCLr.fst", "graph/Gr.fst", "graph/disambig_tid.int"),
)


def tiny_model(folder):
    """The files of a model, with nothing usable in them."""
    for name in FILES:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(name)
    return folder


def tiny_zip():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name in FILES:
            archive.writestr(zipfile.ZipInfo(f"tiny/{name}"), name)
    return data.getvalue()


def certificate(folder):
    """One for 127.0.0.1 that signs itself, and its key."""
    signed, key = folder / "site.pem", folder / "site.key"
    request = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1"
        " -subj /CN=hub -addext subjectAltName=IP:127.0.0.1 -out site.pem -keyout site.key"
    )
    subprocess.run(request.split(), cwd=folder, check=True, capture_output=True)
    return signed, key


class Hub(ThreadingHTTPServer):
    scheme = "http"
    fault = None
    requests = 0

    def offer(self, name, content):
        self.files[f"/{name}"] = content
        address = f"{self.scheme}://127.0.0.1:{self.server_port}/{name}"
        return Download(name, address, len(content), hashlib.sha256(content).hexdigest(), "MIT")


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        hub, content = self.server, self.server.files[self.path]
        hub.requests += 1
        if hub.fault == "gone":
            return self.send_error(404)
        self.send_response(200)
        if hub.fault != "endless":
            self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        half = content[: len(content) // 2]
        sent = {"cut": half, "stall": half, "swapped": content[::-1], "endless": content * 3}
        self.wfile.write(sent.get(hub.fault, content))
        if hub.fault in ("stall", "endless"):
            hub.closing.wait()

    def log_message(self, *_):
        pass


@contextmanager
def hub(signed=None, key=None):
    with Hub(("127.0.0.1", 0), _Handler) as server:
        if signed:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(signed, key)
            server.socket = context.wrap_socket(server.socket, server_side=True)
            server.scheme = "https"
        server.files, server.closing = {}, threading.Event()
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()
