"""WebKit and Firefox under Selenium, each with a way to size its page and to see what it downloads."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.support.wait import WebDriverWait

from tests.support import missing
from tools.ports import free_port

PATIENCE_SECONDS = 40
# Without this, MiniBrowser's toolbar keeps its window wider than a phone.
_NARROW_TOOLBAR = "button, entry, toolbar, box { margin: 0; padding: 0; min-width: 0; border-width: 0; }"
# A virtual display has no GPU, and painting through an emulated one is several times slower.
_WEBKIT_SETTINGS = {"WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1", "GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1"}
_ENGLISH_WEBKIT = {"LC_ALL": "C.UTF-8", "LANGUAGE": "en"}
_ENGLISH_FIREFOX = {"intl.accept_languages": "en-GB, en"}
_QUIET_FIREFOX = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.update.disabledForTesting": True,
    "datareporting.policy.dataSubmissionEnabled": False,
}


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or missing(f"{names[0]} was not found on PATH. docs/browsers.md says how to install it.")


class WebKit:
    name = "webkit"

    def __init__(self, driver):
        self.driver = driver

    @classmethod
    @contextmanager
    def running(cls, folder):
        executable = program("WebKitWebDriver")
        (folder / "gtk-3.0").mkdir()
        (folder / "gtk-3.0/gtk.css").write_text(_NARROW_TOOLBAR)
        with _virtual_display() as display:
            homes = dict.fromkeys(["XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"], str(folder))
            environment = {**os.environ, **homes, **_WEBKIT_SETTINGS, **_ENGLISH_WEBKIT, "DISPLAY": display}
            service = webdriver.WebKitGTKService(executable, port=free_port(), env=environment)
            service.start()
            try:
                # Selenium's own WebKitGTK class makes its connection in a way that it has deprecated.
                connection = RemoteConnection(client_config=ClientConfig(service.service_url))
                with webdriver.Remote(connection, options=webdriver.WebKitGTKOptions()) as driver:
                    yield cls(driver)
            finally:
                service.stop()

    def resize(self, width, height):
        toolbar = self.driver.get_window_size()["height"] - self.driver.execute_script("return innerHeight")
        self.driver.set_window_size(width, height + toolbar)

    def download(self, start):
        """MiniBrowser would open a native dialog, so the file is read from the link instead of from the disk."""
        self.driver.execute_script("""
          const makeUrl = URL.createObjectURL, files = {};
          URL.createObjectURL = (file) => { const url = makeUrl(file); files[url] = file; return url; };
          HTMLAnchorElement.prototype.click = async function () {
            window.downloaded = [this.download, await files[this.href].text()];
          };
          window.downloaded = null;
        """)
        start()
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS)
        return tuple(wait.until(lambda driver: driver.execute_script("return window.downloaded")))


class Firefox:
    name = "firefox"

    def __init__(self, driver, downloads):
        self.driver = driver
        self._downloads = downloads

    @classmethod
    @contextmanager
    def running(cls, folder):
        options = webdriver.FirefoxOptions()
        options.binary_location = program("firefox-esr", "firefox")
        options.add_argument("-headless")
        options.enable_bidi = True
        downloads = {"browser.download.folderList": 2, "browser.download.dir": str(folder)}
        for name, value in (_QUIET_FIREFOX | _ENGLISH_FIREFOX | downloads).items():
            options.set_preference(name, value)
        service = webdriver.FirefoxService(program("geckodriver"), port=free_port())
        with webdriver.Firefox(options, service) as driver:
            yield cls(driver, folder)

    def resize(self, width, height):
        window = self.driver.current_window_handle
        self.driver.browsing_context.set_viewport(window, {"width": width, "height": height})

    def download(self, start):
        def finished(_):
            new = set(self._downloads.iterdir()) - earlier
            return next((file for file in new if file.suffix != ".part" and file.stat().st_size), None)

        earlier = set(self._downloads.iterdir())
        start()
        file = WebDriverWait(self.driver, PATIENCE_SECONDS, ignored_exceptions=[OSError]).until(finished)
        return file.name, file.read_text("utf-8")


@contextmanager
def _virtual_display():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
