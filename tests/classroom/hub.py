"""A JupyterHub with one student, which only this machine can reach."""

import json
import secrets
import socket
from contextlib import ExitStack, contextmanager

from tests.browser.lab import OFFLINE, Lab, private_jupyter, serving
from tests.browser.stage import wait_until
from tests.classroom.environments import proxy_command, python_with

HOST = "127.0.0.1"
STUDENT = "student"


class Hub(Lab):
    """The student's server, reached through the hub's proxy. `pid` is the hub's process."""

    def __init__(self, root, address, token, browser, pid):
        super().__init__(root, f"{address}/user/{STUDENT}", token, browser)
        self.address, self.pid = address, pid

    def prepare(self, context):
        with context.new_page() as page:
            page.goto(f"{self.address}/hub/login")
            page.get_by_label("Username").fill(STUDENT)
            page.get_by_label("Password").fill(self.token)
            page.get_by_role("button", name="Sign in").click()
            page.wait_for_url(f"{self.url}/lab**", wait_until="commit")


@contextmanager
def jupyter_hub(folder, browser):
    python = python_with("jupyterhub>=5")
    root, log, secret = folder / "notebooks", folder / "hub.log", secrets.token_hex()
    root.mkdir()
    environment = private_jupyter(folder)
    public, hub, proxy = _free_addresses(3)
    config = {
        "JupyterHub": {
            "bind_url": public,
            "hub_bind_url": hub,
            "authenticator_class": "shared-password",
            "spawner_class": "simple",
            "services": [{"name": "tests", "api_token": secret}],
            "load_roles": [{"name": "tests", "services": ["tests"], "scopes": ["access:servers"]}],
        },
        "Authenticator": {"allowed_users": [STUDENT]},
        "SharedPasswordAuthenticator": {"user_password": secret},
        "ConfigurableHTTPProxy": {"command": proxy_command(), "api_url": proxy},
        "SimpleLocalProcessSpawner": {"home_dir_template": str(root)},
        "Spawner": {
            "ip": HOST,
            "cmd": [str(python), "-m", "jupyterhub.singleuser"],
            "args": ["--allow-root", "--LabApp.expose_app_in_browser=True", *OFFLINE],
            "environment": environment,
            "http_timeout": 120,
        },
    }
    (folder / "hub.json").write_text(json.dumps(config), encoding="utf-8")
    command = [python, "-m", "jupyterhub", "--config=hub.json"]
    with serving(command, environment, folder, log) as server:
        wait_until(lambda: _is_up(server, log))
        yield Hub(root, public, secret, browser, server.pid)


def _is_up(server, log):
    said = log.read_text(encoding="utf-8")
    assert server.poll() is None, said
    return "JupyterHub is now running" in said


def _free_addresses(count):
    with ExitStack() as stack:
        sockets = [stack.enter_context(socket.create_server((HOST, 0))) for _ in range(count)]
        return [f"http://{HOST}:{listener.getsockname()[1]}" for listener in sockets]
