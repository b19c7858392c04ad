"""The image that POLEMOS_IMAGE names, against a loopback Discord. It needs a Docker engine."""

import asyncio
import os
import sys

import pytest

if sys.platform != "linux" or not os.environ.get("POLEMOS_IMAGE"):
    pytest.skip("needs Linux, and an image named by POLEMOS_IMAGE", allow_module_level=True)

from tests.wire.loopback import Loopback
from tests.wire.process import LAUNCHER, TOKEN, free_port

pytestmark = pytest.mark.thorough


async def docker(*arguments):
    process = await asyncio.create_subprocess_exec(
        "docker", *arguments, stdout=asyncio.subprocess.PIPE
    )
    output, _ = await process.communicate()
    assert process.returncode == 0, output
    return output.decode().strip()


async def health_at_last(container):
    for _second in range(90):
        if (
            health := await docker("inspect", "-f", "{{.State.Health.Status}}", container)
        ) != "starting":
            break
        await asyncio.sleep(1)
    return health


async def test_it_starts_as_no_root_becomes_healthy_and_stops_cleanly():
    async with Loopback().serving() as discord:
        container = await docker(
            *("run", "--detach", "--init", "--network=host", "--cap-drop=ALL"),
            *(f"--env=DISCORD_TOKEN={TOKEN}", f"--env=POLEMOS_HEALTH_PORT={free_port()}"),
            *(
                f"--volume={LAUNCHER}:/launcher.py:ro",
                "--entrypoint=python",
                "--health-interval=1s",
            ),
            *(os.environ["POLEMOS_IMAGE"], "/launcher.py", str(discord.port)),
        )
        try:
            assert await health_at_last(container) == "healthy"
            assert await docker("exec", container, "id", "-u") != "0"
            assert "/data/polemos.db is sound" in await docker(
                "exec", container, "polemos", "doctor"
            )
            await docker("stop", container)
            assert await docker("inspect", "-f", "{{.State.ExitCode}}", container) == "0"
        finally:
            await docker("rm", "--force", "--volumes", container)
