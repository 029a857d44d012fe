"""From an expression's text to a tree. A name may be several words, in any script."""

import ast
import re
from dataclasses import dataclass
from threading import Lock

from movekeeper.engine.words import as_typed, quoted
from movekeeper.language.mistakes import Path, mistake

KEYWORDS = frozenset({"and", "or", "not", "if", "else", "for", "in"})
_LETTER = r"[^\x00-\x2f\x3a-\x40\x5b-\x5e\x60\x7b-\x7f≤≥≠\u00d7÷]"
_TOKEN = re.compile(
    rf""" ?(?:(?P<number>\d+(?:\.0+)?(?!{_LETTER}))
    |(?P<word>{_LETTER}+(?:'{_LETTER}+)*)
    |(?P<text>"[^"]*"|'[^']*')
    |(?P<sign>[<>=!]=|[-+*/%<>=()\[\],.≤≥≠\u00d7÷]))""".replace("\n    ", "")
)
_DICE = re.compile(r"\d*d\d+(k[hl]\d*)?", re.IGNORECASE)
_SIGNS = {"=": "==", "≤": "<=", "≥": ">=", "≠": "!=", "\u00d7": "*", "÷": "//", "/": "//"}

# In some releases of Python 3.11, two threads that build a tree at once can both fail.
_parsing = Lock()


@dataclass(frozen=True)
class Parsed:
    """In the tree, each name and each quoted text is `_` and its place in `words`."""

    tree: ast.expr
    words: list[str]
    size: int

    def word(self, name: str) -> str:
        return self.words[int(name[1:])]


def is_dice(word: str) -> bool:
    return _DICE.fullmatch(word) is not None


def parse(text: str, path: Path) -> Parsed:
    plain, at, in_name = as_typed(text), 0, False
    source: list[str] = []
    words: list[str] = []
    while at < len(plain):
        if not (token := _TOKEN.match(plain, at)):
            raise mistake(path, f"Cannot read {quoted(plain[at:].strip(), 30)} in this expression.")
        kind, at = token.lastgroup or "", token.end()
        part = token[kind]
        if kind == "word" and part.casefold() in KEYWORDS:
            kind, part = "sign", part.casefold()
        if in_name and kind in ("word", "number"):
            words[-1] += f" {part}"
            continue
        in_name = kind == "word"
        if kind == "number":
            digits = part.partition(".")[0]
            if len(digits) > 9:
                raise mistake(path, "A number has at most nine digits.")
            source.append(str(int(digits)))
        elif kind == "sign":
            source.append(_SIGNS.get(part, part))
        else:
            source.append(f"_{len(words)}" if in_name else f"'_{len(words)}'")
            words.append(part if in_name else part[1:-1])
    try:
        with _parsing:
            tree = ast.parse(" ".join(source), mode="eval").body
    except (SyntaxError, RecursionError, MemoryError):
        problem = f"{quoted(text, 64)} is not a whole number or an expression."
        raise mistake(path, f"{problem} Check its brackets and signs.") from None
    return Parsed(tree, words, len(source))
