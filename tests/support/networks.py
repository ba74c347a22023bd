"""A company's network on loopback: its proxy, its certificate authority and its token server."""

import base64
import select
import socket
import ssl
import threading
from contextlib import suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer
from urllib.parse import parse_qsl, unquote, urlsplit

import trustme
from cryptography.hazmat.primitives import serialization

from agenttester.domain.agents.agent import SignIn, SignInMethod
from tests.support.fake_agent import FakeAgent, Response


def basic(login):
    return "Basic " + base64.b64encode(login.encode()).decode()


class _Relay(StreamRequestHandler):
    rbufsize = 0

    def handle(self):
        method, target, version = self.rfile.readline().decode().split()
        lines = list(iter(lambda: self.rfile.readline().decode().strip(), ""))
        headers = {name.lower(): value for name, value in (n.split(": ", 1) for n in lines)}
        login = headers.pop("proxy-authorization", None)
        self.server.seen.append(f"{method} {target}")
        if self.server.login and login != basic(self.server.login):
            self.rfile.read(int(headers.get("content-length", 0)))
            self.wfile.write(b"HTTP/1.1 407 No\r\nContent-Length: 0\r\nConnection: close\r\n\r\n")
            return
        url = urlsplit(f"//{target}" if method == "CONNECT" else target)
        with socket.create_connection(("127.0.0.1", url.port)) as far, suppress(OSError):
            if method == "CONNECT":
                self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
            else:
                path = target.removeprefix(f"http://{url.netloc}")
                lines = [f"{n}: {v}" for n, v in (headers | {"connection": "close"}).items()]
                far.sendall("\r\n".join([f"{method} {path} {version}", *lines, "", ""]).encode())
            other = {far: self.connection, self.connection: far}
            must_announce_close = method != "CONNECT"
            while data := (ready := select.select(list(other), [], [])[0][0]).recv(65536):
                if must_announce_close and ready is far:  # Or the client may reuse the connection.
                    data = data.replace(b"\r\n", b"\r\nConnection: close\r\n", 1)
                    must_announce_close = False
                other[ready].sendall(data)


class Proxy(ThreadingTCPServer):
    """Forwards and tunnels. It takes every host name for 127.0.0.1."""

    daemon_threads = True

    def __init__(self, login=""):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.login, self.seen = login, []
        self.address = f"127.0.0.1:{self.server_address[1]}"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Authority:
    def __init__(self, folder):
        self._ca, self._folder = trustme.CA(), folder
        folder.mkdir(exist_ok=True)
        self.file = self._write("ca.pem", self._ca.cert_pem.bytes())

    def server(self, *handler, **options):
        return FakeAgent(*handler, ssl_context=self.context(**options))

    def context(self, wants_certificate=False, name="127.0.0.1"):
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self._ca.issue_cert(name).configure_cert(context)
        if wants_certificate:
            self._ca.configure_trust(context)
            context.verify_mode = ssl.CERT_REQUIRED
        return context

    def client(self, name="tester", password=""):
        """The files of a certificate, of its key, and of both together."""
        issued = self._ca.issue_cert(f"{name}@example.com")
        certificate, key = issued.cert_chain_pems[0].bytes(), issued.private_key_pem.bytes()
        if password:
            key = serialization.load_pem_private_key(key, None).private_bytes(
                serialization.Encoding.PEM,
                serialization.PrivateFormat.PKCS8,
                serialization.BestAvailableEncryption(password.encode()),
            )
        files = {"crt": certificate, "key": key, "pem": certificate + key}
        return [self._write(f"{name}.{ending}", content) for ending, content in files.items()]

    def _write(self, name, content):
        (self._folder / name).write_bytes(content)
        return str(self._folder / name)


class TokenServer(FakeAgent):
    """Knows the client "tester". It looks for the secret in one of the standard's two places."""

    def __init__(self, secret, *, in_body=False, life=3600):
        super().__init__(self._issue)
        self.secret, self.in_body, self.life = secret, in_body, life
        self.issued = []
        url = f"{self.url}/token"
        self.sign_in = SignIn(method=SignInMethod.OAUTH, user="tester", token_url=url, scope="a b")

    def _issue(self, request):
        form = dict(parse_qsl(request.body.decode()))
        login = base64.b64decode(request.headers.get("Authorization", "")[6:]).decode()
        client = (
            [form.get("client_id"), form.get("client_secret")]
            if self.in_body
            else [unquote(part) for part in login.split(":")]
        )
        if client != ["tester", self.secret] or form["grant_type"] != "client_credentials":
            return Response(401, {"error": "invalid_client", "error_description": f"No {client}"})
        self.issued.append(token := f"issued.Token-{len(self.issued)}-x7Qp")
        return Response(body={"access_token": token, "expires_in": self.life})
