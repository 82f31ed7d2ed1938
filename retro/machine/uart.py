"""The UART, which takes ten bit-times over each byte in each direction."""

from typing import Protocol

BITS_PER_BYTE = 10
SLOWEST_BAUD = 300
FASTEST_BAUD = 115_200
BUFFER_BYTES = 4096


class Wire(Protocol):
    """Whatever is plugged into the UART. Neither method blocks."""

    def read(self, limit: int) -> bytes: ...

    def write(self, data: bytes) -> int:
        """Returns how many of the bytes it took."""


class Uart:
    """A program uses `write` and `read`. `tick` shifts bytes to and from the wire."""

    def __init__(self, baud: int) -> None:
        self.baud = baud
        self._outgoing = bytearray()
        self._incoming = bytearray()
        # The part of a byte that has been shifted so far, in each direction.
        self._sending = 0.0
        self._receiving = 0.0

    def room(self, seconds: float) -> int:
        """How many more bytes would keep the line busy for this long.

        A program that writes no more than this can still change its mind about the rest.
        """
        return max(0, int(seconds * self.baud / BITS_PER_BYTE) + 2 - len(self._outgoing))

    def write(self, data: bytes) -> None:
        self._outgoing += data[: BUFFER_BYTES - len(self._outgoing)]

    def read(self) -> bytes:
        data = bytes(self._incoming)
        self._incoming.clear()
        return data

    def tick(self, seconds: float, wire: Wire) -> tuple[bytes, bytes]:
        """Returns the bytes that were sent, and those that were received."""
        byte_times = seconds * self.baud / BITS_PER_BYTE
        return self._send(byte_times, wire), self._receive(byte_times, wire)

    def _send(self, byte_times: float, wire: Wire) -> bytes:
        if not self._outgoing:
            self._sending = 0.0
            return b""
        count, self._sending = divmod(self._sending + byte_times, 1)
        due = bytes(self._outgoing[: int(count)])
        sent = due[: wire.write(due)] if due else b""
        del self._outgoing[: len(sent)]
        return sent

    def _receive(self, byte_times: float, wire: Wire) -> bytes:
        count, self._receiving = divmod(self._receiving + byte_times, 1)
        limit = min(int(count), BUFFER_BYTES - len(self._incoming))
        received = wire.read(limit) if limit else b""
        self._incoming += received
        return received
