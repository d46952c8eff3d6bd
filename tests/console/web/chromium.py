"""A real browser and a real `engineroom serve`, for the tests, the benchmark and the pictures."""

import json
import shutil
import subprocess
import sys
from contextlib import asynccontextmanager
from pathlib import Path

CHROMIUM = shutil.which("chromium")
HOW_TO_ADD = "It needs `chromium` on PATH. On Debian: sudo apt install chromium"
PHONE, SCREEN = {"width": 390, "height": 844}, {"width": 1920, "height": 1080}


@asynccontextmanager
async def launched():
    from playwright.async_api import async_playwright

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu"])
        yield browser
        await browser.close()


class Served:
    """Serves a campaign on loopback, from a process of its own, until the block ends."""

    def __init__(self, folder, port=0):
        self.process = subprocess.Popen(
            [sys.executable, "-m", "console", "-c", folder, "serve", "--port", str(port), "--json"],
            stdout=subprocess.PIPE,
            cwd=Path(__file__).parents[3],
        )
        links = json.loads(self.process.stdout.readline())
        self.join, self.table = links["join"], links["table"]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self.process.terminate()
        self.process.wait()
        self.process.stdout.close()
