"""Each real client: how it is pointed at the mock, what its tools are called, and what its screen says."""

import json

from mock_model import FAIL, HOLD

KEY = "mock-key-of-twenty-chars"


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content if isinstance(content, str) else json.dumps(content))


class Client:
    arguments = []
    headless = ["-p"]
    interrupt = ["Escape"]
    tells_of_answers = True

    def is_real_tool(self, tool):
        return True

    def scripts(self):
        return {"hold": [HOLD], "fail": [FAIL], "permit": [[self.shell("mkdir made")], HOLD],
                "long": [[self.shell("mkdir made; sleep 30")]], "ask": [[self.question()], HOLD],
                "delegate": [[self.subagent("PLAY-permit")]]}


class Claude(Client):
    name = "claude"
    arguments = ["--permission-mode", "default"]
    ready = "for shortcuts|manual mode"
    asking = "Do you want to proceed"

    def prepare(self, home, project, url):
        write(home / ".claude.json", {"hasCompletedOnboarding": True,
                                      "customApiKeyResponses": {"approved": [KEY[-20:]]},
                                      "projects": {str(project): {"hasTrustDialogAccepted": True}}})
        return {"ANTHROPIC_BASE_URL": url, "ANTHROPIC_API_KEY": KEY, "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1"}

    def shell(self, command):
        return "Bash", {"command": command}

    def question(self):
        options = [{"label": colour, "description": colour} for colour in ("Red", "Blue")]
        return "AskUserQuestion", {"questions": [
            {"question": "Which colour?", "header": "Colour", "options": options, "multiSelect": False}]}

    def subagent(self, prompt):
        return "Agent", {"description": "help", "prompt": prompt, "run_in_background": True}


class Codex(Client):
    name = "codex"
    # In place of the user's visit to /hooks.
    arguments = ["--dangerously-bypass-hook-trust"]
    ready = "Ask Codex|for shortcuts"
    asking = "Would you like to run"
    headless = ["exec", "--skip-git-repo-check", *arguments]
    tells_of_answers = False

    def is_real_tool(self, tool):
        """This one only asks the user, and is there since the tests switch it on."""
        return tool.get("name") != "message_user"

    def prepare(self, home, project, url):
        write(home / ".codex/config.toml", f"""
            model = "mock"
            model_provider = "mock"
            approval_policy = "on-request"
            sandbox_mode = "read-only"
            check_for_update_on_startup = false
            analytics.enabled = false
            features = {{ plugins = false, apps = false, default_mode_request_user_input = true }}
            model_providers.mock = {{ name = "mock", base_url = "{url}/v1", wire_api = "responses" }}
            projects."{project}".trust_level = "trusted"
            """)
        return {}

    def shell(self, command):
        return "exec_command", {"cmd": command, "sandbox_permissions": "require_escalated", "justification": "Test?"}

    def question(self):
        options = [{"label": colour, "description": colour} for colour in ("Red", "Blue")]
        return "message_user.request_user_input", {"questions": [
            {"id": "colour", "question": "Which colour?", "header": "Colour", "options": options}]}

    def subagent(self, prompt):
        return "multi_agent_v1.spawn_agent", {"message": prompt}


class Gemini(Client):
    name = "gemini"
    ready = "Type your message"
    asking = "Allow execution|Allow once"
    tells_of_answers = False

    def is_real_tool(self, tool):
        return bool(tool.get("functionDeclarations"))

    def prepare(self, home, project, url):
        write(home / ".gemini/settings.json", "// Comments are allowed here.\n" + json.dumps({
            "security": {"auth": {"selectedType": "gemini-api-key"}, "folderTrust": {"enabled": False}},
            "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
            "tools": {"useRipgrep": False},
            "privacy": {"usageStatisticsEnabled": False}, "model": {"name": "gemini-2.5-flash"}}, indent=2))
        return {"GOOGLE_GEMINI_BASE_URL": url, "GEMINI_API_KEY": KEY}

    def shell(self, command):
        return "run_shell_command", {"command": command}

    def question(self):
        options = [{"label": colour, "description": colour} for colour in ("Red", "Blue")]
        return "ask_user", {"questions": [
            {"question": "Which colour?", "header": "Colour", "type": "choice", "options": options}]}

    def subagent(self, prompt):
        return "invoke_agent", {"agent_name": "generalist", "prompt": prompt}


class Copilot(Client):
    name = "copilot"
    ready = "commands"
    asking = "Do you want to run"
    interrupt = ["C-c"]

    def prepare(self, home, project, url):
        write(home / ".copilot/config.json", {"trustedFolders": [str(project)]})
        return {"COPILOT_PROVIDER_BASE_URL": url + "/v1", "COPILOT_MODEL": "gpt-4.1", "COPILOT_OFFLINE": "true"}

    def shell(self, command):
        return "bash", {"command": command, "description": "test"}

    def question(self):
        return "ask_user", {"message": "Which colour?", "requestedSchema": {
            "properties": {"colour": {"type": "string", "enum": ["Red", "Blue"], "default": "Red"}}}}

    def subagent(self, prompt):
        return "task", {"name": "help", "description": "help", "prompt": prompt, "agent_type": "general-purpose"}


class OpenCode(Client):
    name = "opencode"
    ready = "Ask anything"
    asking = "Permission required"
    headless = ["run"]
    interrupt = ["Escape", "Escape"]

    def prepare(self, home, project, url):
        provider = {"npm": "@ai-sdk/openai-compatible", "options": {"baseURL": url + "/v1"}, "models": {"mock": {}}}
        write(home / ".config/opencode/opencode.json", {
            "provider": {"mock": provider}, "enabled_providers": ["mock"], "model": "mock/mock", "autoupdate": False,
            "permission": {"bash": "ask"}})
        return {"OPENCODE_DISABLE_MODELS_FETCH": "1", "OPENCODE_DISABLE_DEFAULT_PLUGINS": "1",
                "npm_config_offline": "true"}

    def shell(self, command):
        return "bash", {"command": command, "description": "test"}

    def question(self):
        options = [{"label": colour, "description": colour} for colour in ("Red", "Blue")]
        return "question", {"questions": [{"question": "Which colour?", "header": "Colour", "options": options}]}

    def subagent(self, prompt):
        return "task", {"description": "help", "prompt": prompt, "subagent_type": "general"}


CLIENTS = {client.name: client() for client in (Claude, Codex, Gemini, Copilot, OpenCode)}
