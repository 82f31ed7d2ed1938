"""Just enough telnet (RFC 854) to pass eight clean bits to a client or a bulletin board."""

IAC, DONT, DO, WONT, WILL, SUBNEGOTIATION, SUBNEGOTIATION_END = 255, 254, 253, 252, 251, 250, 240
BINARY, ECHO, SUPPRESS_GO_AHEAD = 0, 1, 3
CR, NUL = 13, 0

_ACCEPTANCE = {WILL: DO, DO: WILL}
_REFUSAL = {WILL: DONT, DO: WONT}


class Telnet:
    """One call's negotiation. The end that answers offers to echo, as a host does."""

    def __init__(self, answering: bool) -> None:
        self._wanted = [
            (verb, option) for option in (BINARY, SUPPRESS_GO_AHEAD) for verb in (WILL, DO)
        ] + [(WILL if answering else DO, ECHO)]
        self._command = bytearray()
        self._in_subnegotiation = False
        self._binary = False
        self._after_cr = False

    def opening(self) -> bytes:
        return b"".join(bytes([IAC, verb, option]) for verb, option in self._wanted)

    @staticmethod
    def encode(data: bytes) -> bytes:
        return data.replace(bytes([IAC]), bytes([IAC, IAC]))

    def decode(self, received: bytes) -> tuple[bytes, bytes]:
        """Returns the data, and the replies to send."""
        data, replies = bytearray(), bytearray()
        for byte in received:
            if self._command or byte == IAC:
                self._command.append(byte)
                self._take_command(data, replies)
            elif not self._in_subnegotiation:
                if self._binary or not (self._after_cr and byte == NUL):
                    data.append(byte)
                self._after_cr = byte == CR
        return bytes(data), bytes(replies)

    def _take_command(self, data: bytearray, replies: bytearray) -> None:
        match list(self._command[1:]):
            case []:
                return
            case [verb] if verb in (WILL, WONT, DO, DONT):
                return
            case [verb] if verb in (SUBNEGOTIATION, SUBNEGOTIATION_END):
                self._in_subnegotiation = verb == SUBNEGOTIATION
            case [verb] if verb == IAC and not self._in_subnegotiation:
                data.append(IAC)
            case [verb, option] if verb in _ACCEPTANCE:
                self._binary |= (verb, option) == (WILL, BINARY)
                # What we want was asked for in the opening, so agreement needs no reply.
                if (_ACCEPTANCE[verb], option) not in self._wanted:
                    replies += bytes([IAC, _REFUSAL[verb], option])
        self._command.clear()
