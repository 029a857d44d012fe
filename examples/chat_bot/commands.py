"""What each command does. `me` is the GM's token, acting as whoever spoke."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from movekeeper.client import Client, Refused
from movekeeper.client.shapes import (
    Audience,
    Campaign,
    Character,
    Json,
    Member,
    Move,
    Option,
    PlayableMove,
    Prompt,
)

from . import reading, wording
from .reading import Misread

# Lines for the speaker alone. A write gives its version instead, and the stream tells the rest.
Reply = Iterable[str] | int


def asked_of(member: Member, prompts: Iterable[Prompt]) -> list[Prompt]:
    theirs = (member["id"], None) if member["role"] == "GM" else (member["id"],)
    return [each for each in prompts if each["memberId"] in theirs]


@dataclass(frozen=True)
class Turn:
    me: Client
    member: Member
    campaign: Campaign
    """As this member sees it."""
    text: str
    private: bool

    def character(self, name: str | None) -> Character:
        """The one that is named, or else the member's only one."""
        everyone = {each["id"]: each for each in self.campaign["characters"]}
        if name:
            names: list[Option] = [{"key": k, "label": c["label"]} for k, c in everyone.items()]
            return everyone[reading.pick(name, names, "character")]
        mine = [each for each in everyone.values() if each["memberId"] == self.member["id"]]
        if len(mine) != 1:
            raise Misread("Say whom you mean with as=NAME, or make somebody with !character NAME.")
        return mine[0]

    def find_move(self, words: list[str], character: Character) -> tuple[Move, PlayableMove]:
        if not words:
            raise Misread("Name a move. !moves lists them.")
        game = self.me.game()
        moves = {move["key"]: move for move in game["moves"] + game["followUps"]}
        names: list[Option] = [{"key": key, "label": move["name"]} for key, move in moves.items()]
        key = reading.pick(" ".join(words), names, "move")
        now = {move["key"]: move for move in self.me.playable_moves(character["id"])["moves"]}
        return moves[key], now[key]

    def read_move(self) -> tuple[Move, str, Json]:
        words, pairs = reading.split(self.text)
        character = self.character(pairs.pop("as", None))
        move, now = self.find_move(words, character)
        choices = {each["input"]: each["options"] for each in now["choices"]}
        if now["reason"]:
            raise Misread(now["reason"])
        return move, character["id"], reading.inputs(pairs, move["inputSchema"], choices)

    def asked(self) -> list[Prompt]:
        return asked_of(self.member, self.campaign["prompts"])

    def prompt(self, otherwise: list[Prompt]) -> tuple[Prompt, str]:
        """The prompt whose handle starts the text, or else the first of some; and the rest."""
        first, rest = reading.first_word(self.text)
        if first.startswith("#"):
            prompts = self.campaign["prompts"]
            otherwise = [each for each in prompts if wording.handle(each) == first.lower()]
        if not otherwise:
            raise Misread("There is no such question open. !questions lists yours.")
        return otherwise[0], (rest if first.startswith("#") else self.text).strip()


def character(turn: Turn) -> Reply:
    """NAME [field=value…]: make a character. A GM's is an NPC"""
    words, pairs = reading.split(turn.text)
    if not words:
        raise Misread("Give the character a name.")
    sheet = reading.inputs(pairs, turn.me.game()["sheetSchema"], {})
    return turn.me.create_character(" ".join(words), sheet=sheet)["version"]


def edit(turn: Turn) -> Reply:
    """[NAME] field=value…: change a sheet"""
    words, pairs = reading.split(turn.text)
    whose = turn.character(pairs.pop("as", " ".join(words)))
    sheet = reading.inputs(pairs, turn.me.game()["sheetSchema"], {})
    return turn.me.update_character(whose["id"], sheet=sheet)["version"]


def sheet(turn: Turn) -> Reply:
    """[NAME]: show a sheet"""
    words, pairs = reading.split(turn.text)
    return wording.sheet(turn.character(pairs.get("as", " ".join(words))))


def moves(turn: Turn) -> Reply:
    """[MOVE]: list the moves that you can make now, or explain one"""
    words, pairs = reading.split(turn.text)
    whose = turn.character(pairs.get("as"))
    if words:
        return wording.move(*turn.find_move(words, whose))
    keys = [
        each["key"] for each in turn.me.playable_moves(whose["id"])["moves"] if each["playable"]
    ]
    return [f"{whose['label']} can play: {', '.join(keys) or 'nothing just now'}."]


def odds(turn: Turn) -> Reply:
    """MOVE [input=value…]: show the odds"""
    move, character_id, inputs = turn.read_move()
    return wording.odds(move, turn.me.odds(move["key"], character_id, **inputs))


def move(turn: Turn) -> Reply:
    """MOVE [input=value…]: make a move. as=NAME says for whom"""
    move, character_id, inputs = turn.read_move()
    return turn.me.move(move["key"], character_id, **inputs)["version"]


def _speaking_as(turn: Turn) -> tuple[Json, str]:
    """Only the start of the text is read, since the rest may hold any words."""
    if not (named := re.match(r'as=(["“„][^"“”]*["“”]|\S+)', turn.text)):
        return {}, turn.text
    whose = turn.character(named[1].strip('"“”„'))
    return {"characterId": whose["id"]}, turn.text[named.end() :].strip()


def _audience(turn: Turn) -> Audience:
    return "GM_AND_ME" if turn.private else "TABLE"


def say(turn: Turn) -> Reply:
    """[as=NAME] WORDS: speak, or as the GM narrate. Whisper it, and it is for the GM"""
    speaker, words = _speaking_as(turn)
    return turn.me.say(words, audience=_audience(turn), **speaker)["version"]


def roll(turn: Turn) -> Reply:
    """[as=NAME] DICE: roll such as 4d6kh3+1. Whisper it, and the roll is secret"""
    roller, formula = _speaking_as(turn)
    return turn.me.roll(formula, audience=_audience(turn), **roller)["version"]


def owed(turn: Turn) -> Reply:
    """[WORDS]: list the moves that you are owed, or with words make the oldest (GM)"""
    waiting = turn.me.inbox()["owedMoves"]
    if waiting and turn.text:
        return turn.me.make_owed_move(waiting[0]["id"], text=turn.text)["version"]
    names = {each["id"]: each["label"] for each in turn.campaign["characters"]}
    lines = [f"For {names.get(it['characterId'], 'somebody')}'s {it['moveName']}" for it in waiting]
    return lines or ["You are owed no move."]


def questions(turn: Turn) -> Reply:
    """: repeat what you are being asked"""
    return [line for each in turn.asked() for line in wording.question(each)] or ["Nothing."]


def answer(turn: Turn) -> Reply:
    """[#QUESTION] ANSWER: answer your oldest question, or the one that you name"""
    prompt, text = turn.prompt(turn.asked())
    if prompt["sealed"] and not turn.private:
        raise Misread("This bid is secret, so I have not taken it. Whisper it to me.")
    said = reading.answer(text, prompt)
    result = turn.me.answer(prompt, *said.pop("options", ()), **said)
    # The table is told nothing until the last bid is in.
    if prompt["sealed"] and any(each["sealed"] for each in result["prompts"]):
        return ["Your bid is sealed."]
    return result["version"]


def cancel(turn: Turn) -> Reply:
    """[#QUESTION]: cancel a question, and the rest of its move"""
    prompt, _ = turn.prompt(turn.asked())
    return turn.me.cancel(prompt)["version"]


def resume(turn: Turn) -> Reply:
    """: lift the pause (GM)"""
    return turn.me.lift_pause()["version"]


def end(turn: Turn) -> Reply:
    """scene|session: end it (GM)"""
    ends = {"scene": turn.me.end_scene, "session": turn.me.end_session}
    if turn.text.lower() not in ends:
        raise Misread("Say !end scene or !end session.")
    return ends[turn.text.lower()]()["version"]


def _undo_preview(me: Client) -> list[str]:
    """Where the last play cannot go without others, this lists them all."""
    try:
        return wording.undo(me.post("undo/preview"), None)
    except Refused as no:
        if no.to_version is None:
            raise
        return wording.undo(me.post("undo/preview", toVersion=no.to_version), no.to_version)


def undo(turn: Turn) -> Reply:
    """: show what undoing the last move or edit would take back, and how to go ahead (GM)"""
    if not turn.text:
        return _undo_preview(turn.me)
    shown_at, has_to, to = turn.text.lower().partition(" to ")
    body = {"toVersion": reading.number(to)} if has_to else {}
    try:
        return turn.me.undo(expectedVersion=reading.number(shown_at), **body)["version"]
    except Refused as no:
        if no.code != "VERSION_CONFLICT":
            raise
    return ["Play has gone on, so nothing was undone.", *_undo_preview(turn.me)]


COMMANDS: dict[str, Callable[[Turn], Reply]] = {
    each.__name__: each
    for each in (
        *(character, edit, sheet, moves, odds, move, say, roll, owed),
        *(questions, answer, cancel, resume, end, undo),
    )
}
