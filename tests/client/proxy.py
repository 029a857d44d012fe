"""A loopback proxy in front of a server, which can spoil the replies to writes."""

import socket
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer

LOST = b""
CUT_SHORT = b"HTTP/1.1 200 OK\r\ncontent-length: 500\r\n\r\n{"
BAD_GATEWAY = b"HTTP/1.1 502 Bad Gateway\r\ncontent-length: 0\r\nconnection: close\r\n\r\n"


class _Link(BaseRequestHandler):
    writing = False

    def handle(self):
        with suppress(OSError), socket.create_connection(self.server.target) as upstream:
            threading.Thread(target=self._send_on, args=(upstream,), daemon=True).start()
            while reply := upstream.recv(65536):
                if self.writing and self.server.instead:
                    self.request.sendall(self.server.instead.pop(0))
                    return
                self.request.sendall(reply)

    def _send_on(self, upstream):
        with suppress(OSError):
            while request := self.request.recv(65536):
                self.writing |= request.startswith(b"POST ")
                upstream.sendall(request)
            upstream.shutdown(socket.SHUT_WR)


class Proxy(ThreadingTCPServer):
    """Once the server has answered a POST, the client gets the next of `instead`, if any."""

    daemon_threads = True

    def __init__(self, url):
        super().__init__(("127.0.0.1", 0), _Link)
        self.target = ("127.0.0.1", int(url.rpartition(":")[2]))
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.instead = []
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
