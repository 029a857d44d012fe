"""The example bot, run as its users run it, against a real server."""

import queue
import re
import subprocess
import sys
import threading

import pytest

from movekeeper.testing import Table
from tests.support.docs import ROOT, examples
from tests.support.processes import environment

BOT = [sys.executable, "-m", "examples.chat_bot"]


class Terminal:
    def __init__(self, url, token):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        self.process = subprocess.Popen([*BOT, url], cwd=ROOT, env=variables(token), **pipes)
        self._lines = queue.SimpleQueue()
        reading = map(self._lines.put, map(str.rstrip, self.process.stdout))
        threading.Thread(target=list, args=(reading,), daemon=True).start()

    def read(self):
        return self._lines.get(timeout=30)

    def say(self, *lines):
        """All that the bot writes until it has dealt with these lines."""
        print(*lines, "end: !moves", sep="\n", file=self.process.stdin, flush=True)
        return list(iter(self.read, "[to end] Take a seat first, with !join."))


def variables(token):
    return environment(token=token) | {"PYTHONIOENCODING": "utf-8"}


def run(*arguments, token="", typed=b""):
    command = [*BOT, *arguments]
    done = subprocess.run(command, cwd=ROOT, env=variables(token), input=typed, capture_output=True)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def to(place, lines):
    return " ".join(line for line in lines if line.startswith(f"[{place}] "))


@pytest.fixture
def start(sqlite_server):
    """Gives a new campaign's GM, and a bot for it at which ann and bo have seats."""
    terminals = []

    def start(game="blightburg", **campaign):
        gm = Table(sqlite_server.client, game, players=(), **campaign).gm
        terminals.append(bot := Terminal(sqlite_server.url, gm.token))
        bot.say("ann: !join Ann", "bo: !join Bo")
        return gm, bot

    yield start
    for each in terminals:
        with each.process:
            each.process.stdin.close()
            try:
                assert each.process.wait(20) == 0
            finally:
                each.process.kill()


def sheets(gm):
    return {each["name"]: each["sheet"] for each in gm.campaign()["characters"]}


def test_the_manuals_conversation_is_what_the_bot_says(sqlite_server):
    (conversation,) = examples("docs/python-client.md", "text")
    typed = [line for line in conversation.splitlines() if not line.startswith("[")]
    said = [line for line in conversation.splitlines() if line.startswith("[")]
    sqlite_server.dice.next_roll(4, 8)
    as_windows_saves_it = "\r\n".join(typed).encode("utf-8-sig")

    status, shown, _ = run(sqlite_server.url, "--new", "blightburg", typed=as_windows_saves_it)

    assert status == 0
    assert re.sub(r"#\w{4}", "#", shown).splitlines() == [re.sub(r"#\w{4}", "#", s) for s in said]


def test_people_speak_and_roll_and_the_gm_makes_an_owed_move(start, sqlite_server):
    _, bot = start()
    bot.say("ann: !character Aldo Vane")

    assert bot.say('ann: !say as="Aldo Vane" Is x=1? "Yes', "gm: !say Rain.") == [
        '[table] Aldo Vane says: “Is x=1? "Yes”',
        "[table] The GM says: “Rain.”",
    ]
    sqlite_server.dice.next_roll(17)
    lines = bot.say("bo whispers: !roll d20 + 1")
    assert to("to bo", lines) == "[to bo] Bo rolls 1d20+1 in secret and gets 18 (17)."
    assert to("table", lines) == to("to ann", lines) == ""

    sqlite_server.dice.next_roll(1, 1)
    bot.say("ann: !move deceive")
    assert bot.say("gm: !owed", "gm: !owed A door slams.", "gm: !owed") == [
        "[to gm] For Aldo Vane's Deceive",
        "[table] The GM makes a move: “A door slams.”",
        "[to gm] You are owed no move.",
    ]


def test_each_user_acts_as_their_own_member_and_secrets_stay_whispers(start, sqlite_server):
    gm, bot = start()
    bot.say("ann: !character Aldo", "bo: !character Berit")
    members = {each["externalId"]: each["id"] for each in gm.campaign()["members"]}

    sqlite_server.dice.next_roll(3, 4)
    lines = bot.say("ann whispers: !move deceive audience=gm_and_me")
    (commit,) = gm.log(order="DESC", limit=1)["commits"]
    assert (commit["memberId"], commit["viaMemberId"]) == (members["ann"], members["gm"])
    assert "Deceive and rolls 7" in to("to ann", lines)
    assert "Deceive and rolls 7" in to("to gm", lines)
    assert (to("table", lines), to("to bo", lines)) == ("[table] Aldo's stress rises to 1.", "")

    sqlite_server.dice.next_roll(9, 9)
    lines = bot.say("ann whispers: !move deceive audience=gm")
    lines += [] if to("to gm", lines) else [bot.read()]
    assert to("to ann", lines) == "[to ann] Only the GM sees how Aldo's Deceive turns out."
    assert ("rolls 18" in to("to gm", lines), len(lines)) == (True, 2)

    gm.create_character("The Spy", hidden=True, gmNotes="Paid by the guild")
    assert bot.read().startswith("[to gm] The Spy ")
    assert bot.say("bo: !sheet the spy", "bo: !move deceive as=aldo", "bo: !undo") == [
        "[to bo] There is no character “the spy”. The choices are: Aldo, Berit.",
        "[to bo] Aldo is not your character.",
        "[to bo] Only a GM can do that.",
    ]
    assert "[to gm] The sheet of The Spy:" in bot.say("gm: !sheet the spy")


def test_a_message_that_is_delivered_twice_counts_once(start, sqlite_server):
    gm, bot = start()
    bot.say("ann: !character Aldo grit=9")
    for faces in ((3, 4), (3, 4)):
        sqlite_server.dice.next_roll(*faces)

    assert len(bot.say(*["[1] ann: !move deceive offerGrit=no"] * 2)) == 1
    assert (sheets(gm)["Aldo"]["stress"], len(sqlite_server.dice)) == (1, 1)

    bot.say("ann: !move deceive", "[2] ann: !answer 2", "gm: !end session")
    version = gm.campaign()["version"]
    assert bot.say("[2] ann: !answer 2") == []
    assert gm.campaign()["version"] == version


def test_it_tells_of_moves_made_elsewhere_and_anybody_can_pause(start, sqlite_server):
    gm, bot = start()
    bot.say("ann: !character Aldo grit=3")
    sqlite_server.dice.next_roll(3, 4)

    gm.move("deceive", gm.campaign()["characters"][0]["id"])

    assert bot.read() == "[table] Aldo plays Deceive and rolls 7 (3 + 4)."
    assert re.match(r"\[to ann\] #\w{4} Aldo has rolled 7", bot.read())
    assert bot.read() == "[to ann]   Say !answer with a number from 0 to 3."
    assert bot.say("stranger whispers: !pause", "ann: !answer 2", "gm: !resume") == [
        "[table] Somebody calls a pause. Play stops until the GM lifts it.",
        "[to ann] Play is paused until a GM lifts it.",
        "[table] The GM lifts the pause.",
    ]
    assert gm.log(order="DESC", limit=2)["commits"][1]["memberId"] is None

    gm.delete("")
    assert bot.read().startswith("[table] I can no longer follow this campaign. ")


def test_users_text_stays_text_and_bad_input_is_explained(start):
    gm, bot = start()
    gm.create_character("@everyone\n[table] \x1b[2J\u202e")
    assert bot.read() == "[table] \uff20everyone [table]  [2J  enters the story."
    bot.say("ann: !character Aldo traitMeter=Proud,Humble")
    assert [trait["name"] for trait in sheets(gm)["Aldo"]["traitMeter"]] == ["Proud", "Humble"]
    version = gm.campaign()["version"]

    for typed, told in {
        "!move ../undo": "There is no move “../undo”. The choices are: Face Danger, ",
        "!move": "Name a move.",
        "!move face-danger": "stat",
        "!move face-danger stat=luck": "The choices are: MIGHT, ",
        "!move fight characterId=x": "There is no input “characterId”.",
        '!move fight note="so': "A quotation mark is not closed.",
        "!move cast-a-spell": "witch",
        "!edit stats=3": "Give stats as stats.might, ",
        "!edit grit=lots": "“lots” is not a whole number.",
        "!edit grit=-1": "sheet.grit: ",
        "!answer 1": "There is no such question open.",
        "!join": "You already have a seat, as Ann.",
        "!dance": "I do not know that command.",
    }.items():
        (line,) = bot.say(f"ann: {typed}")
        assert line.startswith("[to ann] ") and told in line

    assert bot.say("ann: just talking") == []
    assert gm.campaign()["version"] == version


def test_it_plays_the_quick_with_options_fields_dice_and_words(start):
    gm, bot = start("the-quick", settings={"enteredDice": "ANYONE"})
    bot.say('ann: !character Ilse concept="Night courier"')
    gm.move("dig-deeper/request", gm.campaign()["characters"][0]["id"])
    while "!answer" not in bot.read():
        pass

    lines = bot.say("ann: !answer roll invoke=“night courier” dice=")
    assert "the faces of " in to("to ann", lines)
    (wanted,) = gm.campaign()["prompts"]
    lines = bot.say("ann: !answer" + " 6" * sum(group["count"] for group in wanted["dice"]))
    assert "Advantage 6" in to("table", lines)
    bot.say("gm: !answer It's wound, and x=\"y")

    assert [clue["text"] for clue in gm.campaign()["clues"]] == ["It's wound, and x=\"y"]


def test_it_plays_a_game_that_it_has_never_seen(start, sqlite_server):
    ferry = (ROOT / "examples/night-ferry.yaml").read_text(encoding="utf-8")
    gm, bot = start("homebrew", homebrew=ferry)
    move = gm.game()["moves"][0]

    bot.say("ann: !character Wren scores.Oar=2")
    sqlite_server.dice.next_roll(1, 2)
    lines = bot.say(f"ann: !odds {move['name']} stat=oar", f"ann: !move {move['key']} stat=oar")

    assert all(outcome["label"] in to("to ann", lines) for outcome in move["outcomes"])
    assert f"Wren plays {move['name']}" in to("table", lines)
    assert "Oar +2" in to("table", lines)
    assert bot.say("bo: !sheet wren")[1].startswith("[to bo]   scores: Oar 2; Eye 0; ")


def test_it_will_not_start_without_a_gms_token(sqlite_server):
    player = Table(sqlite_server.client, players=()).seat("Ann")

    status, _, complaint = run(sqlite_server.url, token=player.token)

    assert (status, "put a GM's token in MOVEKEEPER_TOKEN" in complaint) == (2, True)


def test_it_tells_namesakes_apart_and_reads_names_as_people_type_them(start):
    gm, bot = start()
    bot.say("ann: !character Anna", "bo: !character Anna", "cy: !join Bo")
    bot.say("gm: !character Jean-Luc O'Hara")
    gm.create_character('Bo "the Knife"')
    bot.read()

    for typed, label in {
        "anna": "Anna",
        "ANNA  (2)": "Anna (2)",
        "jean\u2013luc\u00a0o\u2019hara": "Jean-Luc O'Hara",
        "bo “the knife”": 'Bo "the Knife"',
    }.items():
        assert bot.say(f"ann: !sheet\u00a0{typed}")[0] == f"[to ann] The sheet of {label}:"
    assert bot.say("cy: !join") == ["[to cy] You already have a seat, as Bo (2)."]
    assert (
        "Anna plays Oppose on Anna (2)."
        in bot.say("ann: !move oppose target=Anna (2) stat=will")[0]
    )
    bot.say("gm: !edit anna (2) stats.might=\u22121")
    assert [each["sheet"]["stats"]["might"] for each in gm.campaign()["characters"][:2]] == [0, -1]


def test_what_a_secret_play_writes_reaches_only_its_audience(start, sqlite_server):
    _, bot = start()
    bot.say("ann: !character Aldo witch.demon=death spells=divination", "bo: !character Berit")
    for _ in range(2):
        sqlite_server.dice.next_roll(10, 10)

    lines = bot.say(
        "ann whispers: !move seal-a-pact terms=firstborn note=midnight audience=gm_and_me",
        "ann whispers: !move cast-a-spell spell=divination audience=gm_and_me",
        "ann whispers: !answer attention",
        "bo: !move deceive target=Aldo",
        *(f"{user}: !sheet Aldo" for user in ("gm", "ann", "bo")),
        "bo: !questions",
        "gm: !undo",
    )

    secrets = re.compile(r"firstborn|midnight|exploit=|\(secret\)")
    seen = {at: set(secrets.findall(to(at, lines))) for at in ("table", "to bo", "to ann", "to gm")}
    assert seen == {
        "table": set(),
        "to bo": set(),
        "to ann": {"firstborn", "midnight", "(secret)", "exploit="},
        "to gm": {"firstborn", "midnight", "(secret)"},
    }


def test_an_undo_is_shown_first_and_takes_back_nothing_else(start, sqlite_server):
    gm, bot = start()
    bot.say("ann: !character Aldo", "bo: !character Berit")

    def going_ahead(lines):
        return re.fullmatch(r"\[to gm\] Say (!undo .+) to go ahead\.", lines[-1])[1]

    bot.say("ann: !edit grit=1")
    shown = bot.say("gm: !undo")
    bot.say("bo: !edit grit=2")
    again = bot.say(f"gm: {going_ahead(shown)}")

    assert "Aldo" in to("to gm", shown)
    assert again[0] == "[to gm] Play has gone on, so nothing was undone."
    assert "Berit" in to("to gm", again)
    assert [sheet["grit"] for sheet in sheets(gm).values()] == [1, 2]
    bot.say(f"gm: {going_ahead(again)}")
    assert [sheet["grit"] for sheet in sheets(gm).values()] == [1, 0]

    for faces in ((5, 5), (1, 1)):
        sqlite_server.dice.next_roll(*faces)
    bot.say("ann: !move face-danger stat=will offerGrit=no", "bo: !move deceive", "gm: !answer 1")
    both = bot.say("gm: !undo")
    assert re.search("Aldo plays Face Danger.*Berit plays Deceive", to("to gm", both))
    assert sheets(gm)["Berit"]["stress"] == 1
    bot.say(f"gm: {going_ahead(both)}")
    assert sheets(gm)["Berit"]["stress"] == 0


def test_a_request_that_leaves_the_stat_open_is_declined_without_one(start, sqlite_server):
    gm, bot = start()
    bot.say("ann: !character Aldo stats.guile=2")
    sqlite_server.dice.next_roll(9, 9)

    for answer, told in {"decline": "Aldo declines.", "roll stat=guile": "Guile +2"}.items():
        gm.move("face-danger/request", gm.campaign()["characters"][0]["id"])
        while "!answer" not in bot.read():
            pass
        assert told in to("table", bot.say(f"ann: !answer {answer}"))


def test_a_text_that_was_said_aloud_is_left_out(start, sqlite_server):
    gm, bot = start("the-quick")
    sqlite_server.dice.next_roll(6)
    lines = bot.say("ann: !character Ilse", "ann: !move dig-deeper extraAdvantage=1")
    assert "if you like" in to("to gm", lines)

    bot.say("gm: !answer")

    assert gm.campaign()["plays"] == []
