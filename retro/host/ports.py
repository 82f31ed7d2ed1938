"""The host's serial ports, through pyserial."""

import errno
import queue
import threading
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path

import ifaddr
import serial
from serial.tools import list_ports

from retro.host.phone_line import TcpPhoneLine
from retro.host.ports_trace import Trace

BUFFER_BYTES = 4096
WAITING_WRITES = 64
WAKE_SECONDS = 0.02

REASONS = {
    errno.ENOENT: "there is no such port",
    errno.EACCES: "this user may not use it",
    errno.EBUSY: "another program is using it",
    errno.EAGAIN: "another program is using it",
    errno.EISDIR: "it is not a serial port",
    errno.ENOTTY: "it is not a serial port",
    errno.ECONNREFUSED: "nothing answers there",
}
# On Windows pyserial keeps only the text of the error, and a port in use is "denied".
WINDOWS_ERRORS = {"FileNotFoundError(": errno.ENOENT, "PermissionError(": errno.EBUSY}


class HostPorts:
    """With `trace`, logs the traffic to that file. Raises OSError if it cannot be written."""

    def __init__(self, trace: Path | None = None) -> None:
        self._trace = Trace(trace) if trace else None

    def names(self) -> list[str]:
        return sorted(port.device for port in list_ports.comports())

    def open(self, name: str, baud: int) -> "HostPort":
        return HostPort(name, baud)

    def phone_line(self, telnet: bool) -> TcpPhoneLine:
        return TcpPhoneLine(telnet)

    def addresses(self) -> list[str]:
        try:
            adapters = ifaddr.get_adapters()
        except OSError:
            return []
        found = (IPv4Address(ip.ip) for adapter in adapters for ip in adapter.ips if ip.is_IPv4)
        return [str(ip) for ip in found if not (ip.is_loopback or ip.is_link_local)]

    def trace(self, direction: str, data: bytes) -> None:
        if self._trace is not None:
            self._trace.record(direction, data)

    def close(self) -> None:
        if self._trace is not None:
            self._trace.close()


class HostPort:
    """Threads do the waiting, since pyserial can block in opening, writing and closing."""

    def __init__(self, name: str, baud: int) -> None:
        self.ready = False
        self.fault: str | None = None
        self._name = name
        self._incoming = bytearray()
        self._incoming_lock = threading.Lock()
        self._outgoing: queue.Queue[bytes] = queue.Queue(WAITING_WRITES)
        self._closing = threading.Event()
        threading.Thread(target=self._run, args=(baud,), daemon=True).start()

    def read(self, limit: int) -> bytes:
        with self._incoming_lock:
            data = bytes(self._incoming[:limit])
            del self._incoming[:limit]
        return data

    def write(self, data: bytes) -> int:
        try:
            if self.fault is None:
                self._outgoing.put_nowait(data)
        except queue.Full:
            return 0
        return len(data)

    def close(self) -> None:
        self._closing.set()

    def _run(self, baud: int) -> None:
        try:
            port = serial.serial_for_url(self._name, baud, timeout=WAKE_SECONDS, exclusive=True)
        # Each of pyserial's URL handlers fails in its own way.
        except Exception as error:
            self.fault = f"Cannot open {self._name}: {_reason(error)}."
            return
        self.ready = True
        threading.Thread(target=self._keep_writing, args=(port,), daemon=True).start()
        self._keep_reading(port)
        with suppress(Exception):
            port.close()

    def _keep_reading(self, port: serial.Serial) -> None:
        try:
            while not self._closing.is_set():
                if len(self._incoming) >= BUFFER_BYTES:
                    self._closing.wait(WAKE_SECONDS)
                    continue
                # For a socket, pyserial tells only whether bytes are waiting, and not how many.
                data = port.read(BUFFER_BYTES if port.in_waiting else 1)
                with self._incoming_lock:
                    self._incoming += data
        except Exception:
            self._lose()

    def _keep_writing(self, port: serial.Serial) -> None:
        try:
            while not self._closing.is_set():
                with suppress(queue.Empty):
                    port.write(self._outgoing.get(timeout=WAKE_SECONDS))
        except Exception:
            self._lose()

    def _lose(self) -> None:
        self.fault = f"Lost {self._name}: it was unplugged, or closed at the far end."
        self._closing.set()


def _reason(error: BaseException) -> str:
    """pyserial wraps the system's error in one of its own."""
    for cause in (error, error.__context__):
        if cause is not None and cause.args and cause.args[0] in REASONS:
            return REASONS[cause.args[0]]
    for name, number in WINDOWS_ERRORS.items():
        if name in str(error):
            return REASONS[number]
    return str(error).rstrip(".")
