import socket

import pytest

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
