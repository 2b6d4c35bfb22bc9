"""A tmux server of the test's own, with one program in it."""

import os
import re
import signal
import subprocess
import time


def wait_for(condition, seconds):
    deadline = time.monotonic() + seconds
    while not (met := condition()) and time.monotonic() < deadline:
        time.sleep(0.1)
    return met


class Terminal:
    def __init__(self, socket, command, folder, environment):
        self.socket = socket
        self.environment = environment
        self.tmux("-f", "/dev/null", "new-session", "-d", "-x", "120", "-y", "40", "-c", folder, "env", *command)

    def tmux(self, *words):
        return subprocess.run(["tmux", "-u", "-S", self.socket, *words], env=self.environment, capture_output=True,
                              text=True).stdout

    def screen(self):
        return self.tmux("capture-pane", "-p")

    def expect(self, pattern, seconds=60):
        if not wait_for(lambda: re.search(pattern, self.screen()), seconds):
            raise AssertionError(f"{pattern!r} never showed:\n{self.screen()}")

    def press(self, *keys):
        for key in keys:
            # A key that follows others at once is taken for a paste.
            time.sleep(0.7)
            self.tmux("send-keys", key)

    def submit(self, text):
        self.tmux("send-keys", "-l", text)
        self.expect(re.escape(text))
        self.press("Enter")

    def kill_program(self):
        os.killpg(int(self.tmux("display-message", "-p", "#{pane_pid}")), signal.SIGKILL)

    def close(self):
        self.tmux("kill-server")
