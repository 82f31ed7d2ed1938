import ctypes
import socket
import struct
import sys

import pytest

from retro.host import phone_line
from retro.host.phone_line import BUFFER_BYTES, TcpPhoneLine
from retro.modem.phone import Address, Call
from tests.support.serial import free_port
from tests.support.xserver import wait_until


@pytest.mark.parametrize("telnet", [False, True])
def test_every_byte_passes_and_the_last_outlive_the_call(telnet):
    caller, answerer = TcpPhoneLine(telnet), TcpPhoneLine(telnet)
    address = Address("127.0.0.1", free_port())
    answerer.listen(address)
    caller.dial(address)
    wait_until(lambda: (caller.poll(), answerer.poll()) == (Call.OPEN, Call.RINGING))
    answerer.answer()
    answerer.send(b"!")
    wait_until(lambda: caller.poll() and caller.waiting)
    caller.send(bytes(range(256)))
    caller.hang_up()
    wait_until(lambda: answerer.poll() is Call.DROPPED)
    assert answerer.receive(1000) == bytes(range(256))
    answerer.listen(None)


def test_a_flood_is_left_to_wait_in_the_network():
    line, address = TcpPhoneLine(telnet=False), Address("127.0.0.1", free_port())
    line.listen(address)
    with socket.create_connection(address) as caller:
        caller.sendall(bytes(8 * BUFFER_BYTES))
        wait_until(lambda: line.poll() and line.waiting >= BUFFER_BYTES)
        for _ in range(20):
            line.poll()
        assert line.waiting < 2 * BUFFER_BYTES
    line.hang_up()
    line.listen(None)


def test_a_caller_who_redials_at_once_is_not_turned_away():
    line, address = TcpPhoneLine(telnet=False), Address("127.0.0.1", free_port())
    line.listen(address)
    with socket.create_connection(address) as first:
        wait_until(lambda: line.poll() is Call.RINGING)
        line.answer()
        first.sendall(b"last words")
    with socket.create_connection(address):
        wait_until(lambda: line.poll() is Call.DROPPED)
        assert (line.poll(), line.receive(99)) == (Call.DROPPED, b"last words")
        line.hang_up()
        wait_until(lambda: line.poll() is Call.RINGING)
    line.hang_up()
    line.listen(None)


def vanish(connection):
    """Makes a socket deaf to every packet, like a computer that has left the network."""
    so_attach_filter, return_nothing = 26, struct.pack("HBBI", 6, 0, 0, 0)
    program = ctypes.create_string_buffer(return_nothing)
    packed = struct.pack("HP", 1, ctypes.addressof(program))
    connection.setsockopt(socket.SOL_SOCKET, so_attach_filter, packed)


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's socket filters")
@pytest.mark.parametrize(("carries_files", "unanswered"), [(False, b"anyone?"), (True, b"")])
def test_a_caller_who_vanishes_frees_the_line(monkeypatch, carries_files, unanswered):
    monkeypatch.setattr(phone_line, "CARRIER_LOSS_SECONDS", 4)
    line, address = TcpPhoneLine(False, carries_files), Address("127.0.0.1", free_port())
    line.listen(address)
    with socket.create_connection(address) as caller:
        wait_until(lambda: line.poll() is Call.RINGING)
        line.answer()
        vanish(caller)
        line.send(unanswered)
        wait_until(lambda: line.poll() is Call.DROPPED)
    line.hang_up()
    line.listen(None)
