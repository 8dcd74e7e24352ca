"""The system's Firefox, by Marionette: its own transport for WebDriver, which needs no driver."""

import asyncio
import json
import shutil
from contextlib import asynccontextmanager, closing
from functools import partial

from tests.browser.needs import need
from tests.browser.webdriver import PATIENCE, Window, dead_end, once_started, running

# Marionette turns off more, but only once Firefox has started.
_PREFERENCES = {
    "marionette.port": 0,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.provider.google4.updateURL": "",
    "browser.safebrowsing.provider.mozilla.updateURL": "",
    "browser.startup.page": 0,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    # Whatever those miss finds no name and no way out. Loopback never goes through a proxy.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
}
_VARIABLES = {
    "MOZ_CRASHREPORTER_DISABLE": "1",
    "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1",  # or a release ignores `services.settings.server`
}


@asynccontextmanager
async def firefox(home):
    path = need(shutil.which("firefox-esr") or shutil.which("firefox"), "firefox")
    with dead_end() as proxy:
        ports = {"network.proxy.http_port": proxy, "network.proxy.ssl_port": proxy}
        _write_preferences(home, _PREFERENCES | ports)
        command = path, "--headless", "--marionette", "--no-remote", "--profile", home
        async with running(*command, home=home, **_VARIABLES) as process:
            port = await once_started(
                process, lambda: asyncio.to_thread((home / "MarionetteActivePort").read_text)
            )
            reader, writer = await asyncio.open_connection("127.0.0.1", int(port))
            with closing(writer):
                await _receive(reader)  # its greeting
                send = partial(_send, reader, writer)
                await send("NewSession")
                yield Window(send)


def _write_preferences(profile, preferences):
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items())
    (profile / "user.js").write_text("".join(lines))


async def _send(reader, writer, command, **parameters):
    packet = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
    writer.write(b"%d:%b" % (len(packet), packet))
    _, _, error, result = await _receive(reader)
    assert not error, f"{command}: {error}"
    return result.get("value")


async def _receive(reader):
    async with asyncio.timeout(PATIENCE):
        length = await reader.readuntil(b":")
        return json.loads(await reader.readexactly(int(length[:-1])))
