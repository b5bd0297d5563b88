"""Headless Chromium, for the tests and benchmarks that need a real browser."""
import json
import os
import subprocess
import sys
import time


class Browser:
    """Speaks the DevTools protocol over a pair of pipes, so no port is opened."""

    def __init__(self, profile):
        commands_in, self.commands = os.pipe()
        self.replies, replies_out = os.pipe()
        self.process = subprocess.Popen(
            ["bash", "-c", f'exec chromium-headless-shell "$@" 3<&{commands_in} 4>&{replies_out}', "-", "--no-sandbox",
             "--remote-debugging-pipe", "--disable-background-networking", "--window-size=1280,1000",
             f"--user-data-dir={profile}"],
            pass_fds=[commands_in, replies_out], stderr=subprocess.DEVNULL)
        os.close(commands_in)
        os.close(replies_out)
        self.unread, self.count, self.session = b"", 0, {}
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", targetId=target["targetId"], flatten=True)

    def call(self, method, **params):
        self.count += 1
        os.write(self.commands, json.dumps({"id": self.count, "method": method, "params": params, **self.session}).encode() + b"\0")
        while True:
            while b"\0" not in self.unread:
                self.unread += os.read(self.replies, 1 << 20) or sys.exit("Chromium has gone")
            message, self.unread = self.unread.split(b"\0", 1)
            if (reply := json.loads(message)).get("id") == self.count:
                return reply["result"]

    def value(self, expression):
        return self.call("Runtime.evaluate", expression=expression, returnByValue=True)["result"].get("value")

    def wait_for(self, expression):
        while not self.value(expression):
            time.sleep(0.05)

    def press(self, *keys):
        for key in keys:
            self.call("Input.dispatchKeyEvent", type="keyDown", key=key, text=key if len(key) == 1 else "")
            self.call("Input.dispatchKeyEvent", type="keyUp", key=key)

    def box(self, selector):
        return self.value(f"document.querySelector({json.dumps(selector)}).getBoundingClientRect().toJSON()")

    def click(self, selector, across=0.5):
        box = self.box(selector)
        for event in "mousePressed", "mouseReleased":
            self.call("Input.dispatchMouseEvent", type=event, button="left", clickCount=1,
                      x=box["x"] + box["width"] * across, y=box["y"] + box["height"] / 2)

    def class_at(self, selector, across):
        """The class of the figure that is on top at that point of an element."""
        box = self.box(selector)
        return self.value(f"document.elementFromPoint({box['x'] + box['width'] * across}, {box['y'] + 50}).closest('figure').className")

    def close(self):
        self.session = {}
        self.call("Browser.close")
        self.process.wait()
