"""Tells which encoding a record is in. Nothing in the formats says."""

import codecs
import re
from itertools import islice

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_HIGH_BYTES = re.compile(rb"[\x80-\xff][0-9@-\xff]{0,200}")
_SAMPLE_RUNS = 500
_SAMPLE_BYTES = 4096
_CHUNK_BYTES = 2**20
# Almost any Big5 is also valid GB18030 and the reverse, so the reading that makes sense must win.
# These are the characters of moves, results, events, commentary and common names.
_FAMILIAR = frozenset(
    "车車俥马馬傌炮砲包兵卒相象仕士帅帥将將进進退平前后後中一二三四五六七八九十１２３４５６７８９"
    "红紅黑先胜勝负負和棋局谱譜赛賽杯盃届屆轮輪年月日第全国國个個人团團体體队隊省市大师師冠军軍"
    "的是不了在有以方着著变變杀殺攻守势勢优優子步走如则則可好手开開残殘对對，。、：！？（）"
    "王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫胡朱高林何郭罗羅梁宋郑鄭谢謝韩韓唐冯馮于许許吕呂柳"
    "蒋蔣洪汪陶孟万萬钦欽银銀川荣榮华華天惟特鑫文明东東南西北京上海广廣州江山河湖台臺湾灣香港"
)


def decode(data: bytes) -> str:
    """The text of a file, with plain line breaks."""
    text = data.decode(encoding_of(data), errors="replace")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:_SAMPLE_BYTES]
    if b"\0" in head.rstrip(b"\0") or head.endswith(b"\n\0"):
        wide = max(("utf-16-le", "utf-16-be"), key=lambda name: _wide_sense(head, name))
        if _wide_sense(head, wide) > len(head) / 4:
            return wide
    return narrow_encoding_of(data)


def narrow_encoding_of(data: bytes) -> str:
    """UTF-8, GB18030, Big5 or, for accented names among ASCII, Windows's Western code page."""
    runs = [run[0] for run in islice(_HIGH_BYTES.finditer(data), _SAMPLE_RUNS)]
    sample = b" ".join(runs)
    if _is_utf8(data):
        # A short Chinese name can happen to be valid UTF-8 too.
        letters = [c for c in sample.decode("gb18030", errors="replace") if not c.isascii()]
        familiar = sum(letter in _FAMILIAR for letter in letters)
        return "gb18030" if familiar > max(len(letters) / 2, 1) else "utf-8"
    scores = {
        name: sum(map(_sense, sample.decode(name, errors="replace")))
        for name in ("utf-8", "gb18030", "cp950")
    }
    best = max(scores, key=lambda name: scores[name])
    # Accents come one or two at a time, among ASCII letters.
    if re.search(rb"[\x80-\xff]{4}", sample) or scores[best] > len(runs):
        return best
    return "cp1252"


def _is_utf8(data: bytes) -> bool:
    decoder = codecs.getincrementaldecoder("utf-8")()
    try:
        for at in range(0, len(data), _CHUNK_BYTES):
            decoder.decode(data[at : at + _CHUNK_BYTES], final=at + _CHUNK_BYTES >= len(data))
    except UnicodeDecodeError:
        return False
    return True


def _wide_sense(head: bytes, encoding: str) -> int:
    text = head.decode(encoding, errors="replace")
    return sum("\t" <= character <= "~" or character in _FAMILIAR for character in text)


def _sense(character: str) -> int:
    if character.isascii():
        return 0
    if character in _FAMILIAR:
        return 4
    if character == "\ufffd" or not character.isprintable():
        return -4
    # Both standards put their everyday characters first.
    everyday = (
        b"\xb0\xa1" <= character.encode("gb2312", errors="ignore") <= b"\xd7\xf9"
        or b"\xa4\x40" <= character.encode("big5", errors="ignore") <= b"\xc6\x7e"
    )
    return int(everyday)
