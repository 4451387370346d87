"""Installs the compilers that the marker's tests need, if they are missing."""

import shutil
import subprocess
import sys

from tools.apt import apt_install

# Each compiler, the flag that makes it say its version, and its package for Debian or Ubuntu.
COMPILERS = {"javac": ("-version", "default-jdk-headless"), "c++": ("--version", "g++")}


def works(name: str) -> bool:
    """macOS has a javac and a c++ that only say how to install them."""
    command = [name, COMPILERS[name][0]]
    return bool(shutil.which(name)) and subprocess.run(command, capture_output=True).returncode == 0


def install(missing: list[str]) -> None:
    if shutil.which("apt-get"):
        apt_install(*(COMPILERS[name][1] for name in missing))
    elif shutil.which("brew") and "javac" in missing:
        subprocess.run(["brew", "install", "--cask", "temurin"], check=True)


if __name__ == "__main__":
    if missing := [name for name in COMPILERS if not works(name)]:
        print(f"Installing {' and '.join(missing)}", file=sys.stderr)
        install(missing)
    if missing := [name for name in missing if not works(name)]:
        sys.exit(f"The tests need {' and '.join(missing)}. Install a JDK, and g++ or clang.")
