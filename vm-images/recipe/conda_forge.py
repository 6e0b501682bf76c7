"""Installs conda-forge packages into /opt/conda, adding to those of earlier calls."""

import asyncio
import os
import sys
from pathlib import Path

import rattler
from rattler.package.build_string import BuildString

PREFIX = Path("/opt/conda")


async def install(arguments: list[str]) -> None:
    specs = [word for word in arguments if not word.startswith("--without=")]
    barred = [word.removeprefix("--without=") for word in arguments if word not in specs]
    installed = [rattler.PrefixRecord.from_path(path) for path in PREFIX.glob("conda-meta/*.json")]
    alias = os.environ.get("CONDA_CHANNEL_ALIAS")
    channel = rattler.Channel(f"{alias.rstrip('/')}/conda-forge" if alias else "conda-forge")
    print("Resolving", *specs, flush=True)
    records = await rattler.solve(
        [channel],
        [*specs, *(record.name.normalized for record in installed)],
        locked_packages=installed,
        constraints=[f"{name}<0a0" for name in barred],
        # The guest's, which are not the host's.
        virtual_packages=[
            rattler.GenericVirtualPackage(rattler.PackageName(name), rattler.Version(version), BuildString("0"))
            for name, version in (("__unix", "0"), ("__linux", "6.12"), ("__glibc", "2.41"))
        ],
    )
    print(f"Installing {len(records)} packages from conda-forge", flush=True)
    await rattler.install(records, PREFIX, show_progress=False)


if __name__ == "__main__":
    asyncio.run(install(sys.argv[1:]))
    # The library's threads can crash an interpreter that is shutting down.
    os._exit(0)
