"""CBR, the binary format of CCBridge."""

from collections.abc import Iterator
from functools import partial
from itertools import chain

from retro.xiangqi.pieces import PIECE_OF_SYMBOL, Side
from retro.xiangqi.points import FILES, RANKS, Move, Point
from retro.xiangqi.records import tags
from retro.xiangqi.records.builder import Builder, Step, start_position
from retro.xiangqi.records.record import Entry, Found, Record, RecordError

_RESULT, _TURN, _BOARD, _STEPS = 2076, 2112, 2120, 2214
_TEXTS = {
    "Title": (180, 128),
    "Event": (692, 64),
    "Round": (756, 64),
    "Date": (884, 64),
    "Site": (948, 64),
    "Red": (1076, 64),
    "Black": (1300, 64),
}
_PIECES = {
    base + offset: PIECE_OF_SYMBOL[symbol]
    for base, symbols in ((0x11, "RNBAKCP"), (0x21, "rnbakcp"))
    for offset, symbol in enumerate(symbols)
}
_LAST_OF_LINE, _HAS_ALTERNATIVE, _HAS_COMMENT = 1, 2, 4


def recognises(data: bytes) -> bool:
    return data.startswith(b"CCBridge Record\0")


def scan(data: bytes) -> Iterator[Found]:
    if len(data) < _STEPS:
        raise RecordError("the CBR file is cut short in its header")
    pairs = [(name, _text(data[at : at + room])) for name, (at, room) in _TEXTS.items()]
    pairs.append(("Result", tags.RESULT_OF_CODE.get(data[_RESULT], "")))
    yield tags.standard(pairs), partial(_read, data)


def _read(data: bytes, entry: Entry) -> Record:
    codes = data[_BOARD : _BOARD + FILES * RANKS]
    pieces = {_point(index): _PIECES[code] for index, code in enumerate(codes) if code in _PIECES}
    steps = _steps(data)
    opening, first = next(steps, None), next(steps, None)
    if opening is None:
        raise RecordError(f"{entry.place}: the CBR file is cut short after its header")
    first_move = first.move if first and opening.has_reply else None
    stated = Side.BLUE if data[_TURN] == 2 else Side.RED
    builder = Builder(entry, start_position(entry, pieces, first_move, stated), opening.comment)
    if opening.has_reply:
        builder.add_steps(chain([first] if first else [], steps))
    return builder.record


def _steps(data: bytes) -> Iterator[Step]:
    """Each whole step. The first stands for the start position."""
    at = _STEPS
    while at + 4 <= len(data):
        flags, _, origin, target = data[at : at + 4]
        at += 4
        length = 0
        if flags & _HAS_COMMENT:
            length = int.from_bytes(data[at : at + 4], "little")
            at += 4
        if at + length > len(data):
            return
        move, comment = Move(_point(origin), _point(target)), _text(data[at : at + length])
        yield Step(move, comment, not flags & _LAST_OF_LINE, bool(flags & _HAS_ALTERNATIVE))
        at += length


def _point(index: int) -> Point:
    return Point(index % FILES, RANKS - 1 - index // FILES)


def _text(data: bytes) -> str:
    # Whatever was in the writer's memory follows the NUL.
    return data.decode("utf-16-le", "replace").partition("\0")[0]
