"""What Petyard shows while each real client is driven through its terminal."""

import json
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from clients import CLIENTS
from mock_model import HELLO, MockModel
from terminal import Terminal, wait_for


class Household(unittest.TestCase):
    """A scratch home with the running app, a mock model, and the client's hooks."""

    client = None

    def setUp(self):
        scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.addCleanup(scratch.cleanup)
        self.home = Path(scratch.name)
        self.project = self.home / "shop"
        self.project.mkdir()
        self.model = MockModel(self.client.scripts())
        self.addCleanup(self.model.server_close)
        self.addCleanup(self.model.release)
        self.environment = {"HOME": str(self.home), "PATH": os.environ["PATH"], "LANG": "C.UTF-8",
                            "TERM": "xterm-256color", "XDG_RUNTIME_DIR": str(self.home),
                            **self.client.prepare(self.home, self.project, self.model.url)}
        # The client is never told of this folder, so only what was installed can lead there.
        self.program = ["petyard", "--data", str(self.home / "my data")]
        self.petyard("invite", "clover")
        self.petyard("hooks", "install", self.client.name)
        app = subprocess.Popen([*self.program, "open", "mini"], stderr=subprocess.DEVNULL,
                               env={**self.environment, "QT_QPA_PLATFORM": "offscreen"})
        self.addCleanup(app.wait)
        self.addCleanup(app.terminate)
        self.assertTrue(wait_for(lambda: isinstance(self.petyard("sessions"), list), 30))

    def petyard(self, *words):
        done = subprocess.run([*self.program, *words, "--json"], env=self.environment, capture_output=True, text=True)
        return json.loads(done.stdout)

    def shown(self):
        return ", ".join(f"{run['project']} {run['status']}" for run in self.petyard("sessions"))


class Statuses:
    def start(self, prompt):
        self.terminal = Terminal(str(self.home / "tmux"), [self.client.name, *self.client.arguments],
                                 str(self.project), self.environment)
        self.addCleanup(self.terminal.close)
        self.terminal.expect(self.client.ready)
        time.sleep(1)
        self.terminal.submit(prompt)

    def shows(self, status):
        """It comes, and is no passing flicker."""
        wanted = f"shop {status}" if status else ""
        wait_for(lambda: self.shown() == wanted, 15)
        time.sleep(1)
        self.assertEqual(self.shown(), wanted, self.terminal.screen())

    def works_then_finishes(self):
        self.assertTrue(self.model.holding.wait(30), self.terminal.screen())
        self.shows("working")
        self.model.release()
        self.shows("done")

    def allow(self):
        self.terminal.expect(self.client.asking)
        self.shows("waiting")
        self.terminal.press("Enter")

    def test_a_permission_prompt_a_question_a_subagent_and_a_failure(self):
        self.start("PLAY-permit")
        self.allow()
        self.works_then_finishes()

        self.terminal.submit("PLAY-ask")
        self.terminal.expect("Which colour")
        self.shows("waiting")
        self.terminal.press("Enter")
        self.works_then_finishes()

        self.terminal.submit("PLAY-delegate")
        self.allow()
        self.works_then_finishes()

        self.terminal.submit("PLAY-fail")
        self.shows("error")

    def test_interrupts_and_a_killed_process(self):
        self.start("PLAY-hold")
        self.assertTrue(self.model.holding.wait(30))
        self.shows("working")
        self.terminal.press(*self.client.interrupt)
        self.shows(None)
        self.model.release()

        self.terminal.press("C-u")
        self.terminal.submit("PLAY-long")
        self.allow()
        self.shows("working" if self.client.tells_of_answers else "waiting")
        self.terminal.press(*self.client.interrupt)
        self.shows(None)

        self.terminal.submit("PLAY-permit again")
        self.terminal.expect(self.client.asking)
        self.shows("waiting")
        self.terminal.kill_program()
        self.shows(None)

    def test_a_run_without_a_terminal_stays_done(self):
        done = subprocess.run([self.client.name, *self.client.headless, "Hello"], env=self.environment, text=True,
                              cwd=self.project, stdin=subprocess.DEVNULL, capture_output=True, timeout=120)
        self.assertIn(HELLO, done.stdout, done.stderr)
        time.sleep(1)
        self.assertEqual(self.shown(), "shop done")


class Chats:
    def add_provider(self):
        self.petyard("provider", "add", "Mine", "--type", self.client.name)
        self.petyard("set", "Clover", "provider=Mine")

    def test_a_chat_has_no_tools_and_shows_no_status(self):
        self.add_provider()
        secret = self.home / "secret.txt"
        secret.write_text("NOT-FOR-THE-MODEL")
        self.assertEqual(self.petyard("chat", "Clover", f"/clear $(id) @{secret}").get("text"), HELLO)
        asked = self.model.requests[-1]
        self.assertIn("/clear $(id)", json.dumps(asked))
        self.assertNotIn("NOT-FOR-THE-MODEL", json.dumps(self.model.requests))
        self.assertEqual([tool for tool in asked.get("tools", []) if self.client.is_real_tool(tool)], [])
        self.assertEqual(self.shown(), "")


class ClaudeTest(Statuses, Chats, Household):
    client = CLIENTS["claude"]


class CodexTest(Statuses, Chats, Household):
    client = CLIENTS["codex"]

    def add_mcp_server(self):
        subprocess.run(["codex", "mcp", "add", "pet", "--", *self.program, "mcp"], env=self.environment, check=True,
                       capture_output=True)

    def add_provider(self):
        self.add_mcp_server()
        super().add_provider()

    def test_its_mcp_server_finds_the_data_folder(self):
        self.add_mcp_server()
        self.model.scripts["list"] = [[("mcp__pet.list_pets", {})]]
        self.start("PLAY-list")
        self.shows("done")
        self.assertIn("Clover", json.dumps(self.model.requests))
        self.assertFalse((self.home / ".local/share/petyard").exists())


class GeminiTest(Statuses, Chats, Household):
    client = CLIENTS["gemini"]


class CopilotTest(Statuses, Household):
    client = CLIENTS["copilot"]


class OpenCodeTest(Statuses, Household):
    client = CLIENTS["opencode"]
