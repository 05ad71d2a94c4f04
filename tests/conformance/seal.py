"""Cuts a process off from the network, the machine's settings and the user's home."""

import ctypes
import fcntl
import os
import shutil
import socket
import struct
import tempfile
from pathlib import Path

from .errors import CannotRun

# This folder exists only inside a run. One path for all runs keeps token counts steady,
# and an agent that searches upward from it meets nothing of the machine's.
ROOT = Path("/conformance")

MS_BIND = 0x1000
MS_REC = 0x4000
MS_UNBINDABLE = 0x20000
SIOCSIFFLAGS = 0x8914
IFF_UP = 0x1


def unshare() -> list[str]:
    """The command that starts a program in namespaces of its own."""
    # The process namespace ends whatever an agent leaves running.
    command = ["unshare", "--net", "--mount", "--pid", "--fork", "--kill-child"]
    command.append("--mount-proc")
    if os.geteuid() != 0:
        command += ["--user", "--map-root-user"]
    return command


def furnish() -> None:
    """Gives the new namespaces a loopback address, an empty ROOT and their own /etc."""
    if os.getpid() != 1:
        raise CannotRun("not in namespaces of its own, so nothing is mounted")
    with socket.socket() as handle:
        fcntl.ioctl(handle, SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", IFF_UP))
    top = Path(tempfile.gettempdir(), "skill-studio-mount-point")
    top.mkdir(exist_ok=True)
    _mount("tmpfs", top, 0, "tmpfs")
    _mount("", top, MS_UNBINDABLE)
    # Gemini CLI ignores system settings below a folder that others may write to.
    top.chmod(0o755)
    _borrow_programs(top)
    _make_etc(top / "etc")
    os.chroot(top)
    os.chdir("/")
    for name in ("home", "project", "tmp"):
        (ROOT / name).mkdir(parents=True)
    (ROOT / "etc").symlink_to("/etc")


def _borrow_programs(top: Path) -> None:
    for entry in Path("/").iterdir():
        if entry.name in ("etc", ROOT.name) or entry.name.startswith("."):
            continue
        if entry.is_symlink():
            (top / entry.name).symlink_to(entry.readlink())
        elif entry.is_dir():
            _bind(entry, top / entry.name)


def _make_etc(etc: Path) -> None:
    etc.mkdir()
    if Path("/etc/ld.so.cache").exists():
        shutil.copy("/etc/ld.so.cache", etc)
    # Copilot will not start without root certificates, even for plain HTTP.
    for name in ("alternatives", "ssl/certs", "pki/ca-trust", "pki/tls/certs"):
        if Path("/etc", name).is_dir():
            _bind(Path("/etc", name), etc / name)
    # A program that asks the user database instead of HOME gets the same answer.
    (etc / "passwd").write_text(f"user:x:0:0::{ROOT}/home:/bin/sh\n")
    (etc / "group").write_text("user:x:0:\n")
    (etc / "hosts").write_text("127.0.0.1 localhost\n")


def _bind(source: Path, target: Path) -> None:
    target.mkdir(parents=True)
    _mount(str(source), target, MS_BIND | MS_REC)


def _mount(source: str, target: Path, flags: int, kind: str = "") -> None:
    libc = ctypes.CDLL(None, use_errno=True)
    if libc.mount(source.encode(), bytes(target), kind.encode(), flags, None) != 0:
        raise CannotRun(f"cannot mount {target}: {os.strerror(ctypes.get_errno())}")
