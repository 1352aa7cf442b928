"""A merchant's webhook receiver: `python -m tests.e2e.receiver PORT SECRET`.

It prints each request that it could verify, and then takes, fails or hangs, as its input says.
"""

import json
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Lock

from standardwebhooks import Webhook

STATUS = {"take": 204, "fail": 500}
one_at_a_time = Lock()


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        message = Webhook(sys.argv[2]).verify(body, dict(self.headers))
        with one_at_a_time:
            print(json.dumps({"id": self.headers["webhook-id"], **message}), flush=True)
            conduct = input()
        if conduct == "hang":
            Event().wait()
        self.send_response(STATUS[conduct])
        self.end_headers()


if __name__ == "__main__":
    ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), Receiver).serve_forever()
