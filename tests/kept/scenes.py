"""Campaigns that between them store every type of fact, and leave every kind of step waiting.

Each waiting play has a character of its own, so that no roll holds up another.
"""

from movekeeper.testing import Table
from tests.support.docs import ROOT
from tests.support.processes import run

FULL, PARTIAL = [9, 9], [5, 6]
WITCH = {"witch": {"demon": "DEATH"}, "spells": ["TERROR"]}
METER = [{"name": "Proud"}, {"name": "Meek"}]
AS_PLANNED, ONLY, ONLY_AND = (
    {"extraAdvantage": 1, "extraCalamity": 2, "dice": faces}
    for faces in ([4, 1, 1], [3, 1, 1], [3, 4, 1])
)

# A move that stops at its first step, with all that the game's homebrew can do still to come.
LONG_WAY_ROUND = """
  Long Way Round:
    trigger: You take your time.
    steps:
      - ask: Which way does {{roller}} go?
      - "{{roller}} gets there."
      - hold: 1
      - forward: advantage
      - change: {{{counter}: +1}}
"""


def homebrew(example, counter, *effects):
    file = (ROOT / f"examples/{example}.yaml").read_text(encoding="utf-8")
    steps = "".join(f"      - effect: {each}\n" for each in ("gm-move", *effects))
    return file + LONG_WAY_ROUND.format(counter=counter) + steps


class Stage(Table):
    def __init__(self, client, game, name, **options):
        settings = {"enteredDice": "ANYONE"}
        super().__init__(client, game, (), name=name, seed="kept", settings=settings, **options)
        self.players = {each: self.seat(each) for each in ("Ann", "Bo")}
        self._owners = {}

    def pc(self, player="Ann", **sheet):
        name = f"{player} {len(self._owners) + 1}"
        made = self.players[player].create_character(name, sheet=sheet)["character"]["id"]
        self._owners[made] = self.players[player]
        return made

    def play(self, move, who=None, **inputs):
        who = who or self.pc()
        return self._owners[who].move(move, who, **inputs)

    def prompt(self, kind, who=None):
        """The newest one that is open."""
        prompts = reversed(self.gm.get()["prompts"])
        return next(p for p in prompts if p["kind"] == kind and who in (None, p["characterId"]))

    def answer(self, kind, *options, who=None, **said):
        return self.gm.answer(self.prompt(kind, who), *options, **said)

    def sheet(self, who):
        return self.gm.character(who)["sheet"]

    def threat(self, **fields):
        return self.gm.post("threats", name="The Tenant", **fields)["threat"]["id"]


def run_the_table(stage):
    """What a GM does in any game."""
    gm = stage.gm
    gm.patch("", name="The table", gmNotes="The ferryman is her father.")
    code = gm.create_invite()["code"]
    guest = gm.join(code, "Cy")["member"]["id"]
    gm.delete(f"invites/{gm.create_invite()['invite']['id']}")
    gm.patch(f"members/{guest}", role="SPECTATOR")
    gm.post(f"members/{guest}/tokens")
    gm.delete(f"members/{guest}/tokens/{gm.get(f'members/{guest}/tokens')['tokens'][0]['id']}")
    gm.delete(f"members/{guest}")
    npc = gm.create_character("Stranger")["character"]["id"]
    gm.update_character(npc, name="Ferryman", gmNotes="He drowned long ago.")
    gm.update_character(npc, hidden=True)
    gm.update_character(npc, hidden=False)
    gm.delete(f"characters/{npc}")
    gm.undo()
    gm.call_pause()
    gm.lift_pause()


def between_moves(stage):
    """Posts, free dice, tracks and owed moves, in Blightburg."""
    gm, ann, hers = stage.gm, stage.players["Ann"], stage.pc()
    gm.say("The bell rings twice.")
    ann.say("Not a word of this.", characterId=hers, audience="GM_AND_ME")
    for audience in ("TABLE", "GM"):
        ann.roll("4d6kh3+1", audience=audience, note="For luck")
    ann.create_track("A vow", kind="progress", characterId=hers, fields=[{"key": "a", "number": 2}])
    clock = gm.create_track("Dawn")["track"]["id"]
    for edit in ({"by": 1}, {"hidden": True, "name": "Dusk"}, {"hidden": False}):
        gm.update_track(clock, **edit)
    for _ in range(2):
        stage.play("deceive", dice=[1, 2])
    *_, made, dropped = gm.inbox()["owedMoves"]
    gm.make_owed_move(made["id"], text="The lights go out.")
    before = gm.drop_owed_move(dropped["id"])["version"] - 1
    gm.delete(f"tracks/{clock}")
    gm.undo(toVersion=before)


def keep_secrets(stage, move, **inputs):
    """A move that waits, before each audience. Then the GM asks for it, openly and in secret."""
    for audience in ("TABLE", "GM_AND_ME", "GM"):
        stage.play(move, audience=audience, note="Nobody must hear of it.", **inputs)
    asked = {name: value for name, value in inputs.items() if name != "dice"}
    for audience in ("TABLE", "GM_AND_ME"):
        stage.gm.move(f"{move}/request", stage.pc(), audience=audience, **asked)


def blightburg_so_far(stage):
    """Plays that are over."""
    play, answer = stage.play, stage.answer
    ann = stage.pc(lifepathMoves=["forge", "lead-into-battle"], blight=2, **WITCH)
    bo = stage.pc("Bo", traitMeter=[{"name": "Proud", "marks": 2}, {"name": "Meek"}])
    play("forge", ann, document="A pass", extraFact="The captain is in debt.", audience="GM_AND_ME")
    play("read-forgery", ann, forgery=stage.sheet(ann)["forgeries"][0]["key"], dice=FULL)
    play("lead-into-battle", ann, dice=[1, 2])
    play("fight", ann, dice=[1, 2])
    play("summon", ann, demon="DEATH", dice=FULL)
    play("resist-blight", ann, dice=[1, 2])
    play("seal-a-pact", ann, terms="Silence.", dice=[10, 10], audience="GM_AND_ME")
    pact = stage.sheet(ann)["pacts"][0]["key"]
    stage.gm.move("declare-betrayal", ann, pact=pact, betrayer="DEMON")
    answer("pact-betrayal", "banish")
    play("compel", ann, targetId=bo, trait="Proud")
    answer("compel-response", "accept")
    answer("new-trait-pair", fields={"firstTrait": "Bold", "secondTrait": "Wary"})
    play("fight", bo, dice=PARTIAL, offerGrit=False)
    play("oppose", ann, targetId=bo, stat="WILL")
    play("fight", bo, dice=[*FULL, 1])
    answer("bid-grit", number=1)
    stage.gm.end_scene()


def blightburg_waiting(stage):
    play, answer, pc = stage.play, stage.answer, stage.pc
    bo = pc("Bo", grit=5, traitMeter=METER)

    play("deceive", targetId=bo)
    play("fight", pc(grit=5), targetId=bo, dice=PARTIAL)
    answer("oppose", "might")
    bid = answer("bid-grit", who=bo, number=2)
    stage.gm.cancel(stage.prompt("bid-grit"), reason="Called off.")
    stage.gm.undo(toVersion=bid["version"])
    answer("bid-grit", who=bo, number=3)
    play("manipulate", pc(grit=5), dice=PARTIAL)
    play("manipulate", targetId=bo)
    answer("oppose", "yield")
    answer("leverage", "halve")
    play("compel", targetId=bo, trait="Proud", suggestion="Refuse to kneel.")

    soldier = {"lifepathMoves": ["lead-into-battle", "interrogate", "forge", "orate"]}
    for faces in ([], PARTIAL, PARTIAL):
        play("lead-into-battle", pc(**soldier), dice=faces)
    answer("battle-gain", "prize")
    for faces in ([], FULL):
        play("interrogate", pc(**soldier), questions=["Who paid you?"], dice=faces)
    play("orate", pc(**soldier), dice=FULL)
    play("forge", forger := pc(**soldier), document="A will")
    play("read-forgery", forger, forgery=stage.sheet(forger)["forgeries"][0]["key"], dice=[])
    play("read-body-language", reader := pc(), dice=FULL)
    for question in ("TRUTH", "FEELINGS"):
        play("ask-a-question", reader, question=question)

    play("seek-a-contract")
    for signs in (False, True, True):
        play("seek-a-contract", dice=[])
        answer("contract-offer", "death", text="A candle each night.")
        if signs:
            answer("contract-response", "accept")
    answer("new-spell", "terror")
    play("summon", pc(**WITCH), demon="DEATH", dice=[])
    play("cast-a-spell", pc(**WITCH), spell="TERROR", dice=[])
    play("resist-blight", dice=PARTIAL)
    play("seal-a-pact", witch := pc(**WITCH), terms="My sister lives.", dice=FULL)
    pact = stage.sheet(witch)["pacts"][0]["key"]
    stage.gm.move("declare-betrayal", witch, pact=pact, betrayer="WITCH")

    # This one is in the middle of a roll, so every other that is asked of them has to wait.
    play("face-danger", busy := pc(**WITCH), stat="WILL", dice=[])
    play("seal-a-pact", busy, terms="The bell never rings.")
    play("cast-a-spell", pc(**WITCH), spell="TERROR", targetIds=[busy, bo], dice=PARTIAL)
    answer("resist-spell", "resist", who=busy)
    stage.gm.end_scene()
    answer("resist-blight-due", "roll", who=busy)

    keep_secrets(stage, "face-danger", stat="MIGHT", dice=PARTIAL)
    play("seal-a-pact", pc(**WITCH), terms="Nobody knows.", audience="GM_AND_ME", dice=[])
    play("work-the-tavern", stat="GUILE", dice=PARTIAL)
    play("work-the-tavern", stat="GUILE", dice=[])
    play("long-way-round")


def blightburg_session_end(stage):
    answer = stage.answer
    sheet = {"traitMeter": METER, "deepTraits": ["Loyal"]}
    stage.pc(**sheet)
    slow = stage.pc("Bo", traitMeter=[{"name": "Slow"}, {"name": "Rash"}])
    ready = stage.pc("Bo", traitMeter=[{"name": "Kind"}, {"name": "Cruel"}])
    owing = stage.pc()
    stage.gm.update_character(owing, sheet={"owesResistBlight": True})
    wishes = ("new-trait-pair", "remove-deep-traits", "new-beliefs", "suggest-trait")
    revisers = [stage.pc(**sheet) for _ in range(len(wishes) + 1)]
    stage.play("compel", revisers[0], targetId=slow, trait="Slow")
    stage.gm.end_session()
    answer("beliefs-driven", who=ready, number=1)
    for at, who in enumerate(revisers):
        answer("beliefs-driven", who=who, number=2)
        answer("revisions", *(wishes[at:] or wishes[1:]), who=who)
    answer("remove-deep-traits", "loyal", who=who)
    answer("new-beliefs", who=who, fields={"personalStatement": "Debts are paid."})
    offered = stage.prompt("suggest-trait", who)["options"]
    picked = [each["key"] for each in offered if each["label"].endswith(("Slow", "Kind"))]
    answer("suggest-trait", *picked, who=who)


def quick_so_far(stage):
    play, gm = stage.play, stage.gm
    ann, leaver = stage.pc(powers=["Second sight"]), stage.pc("Bo")
    threat = stage.threat(echo=True)
    path = f"threats/{threat}"
    play("grounding", ann, threatId=threat)
    play("tap-a-power", ann, power="Second sight")
    play("walk-without-rhythm", ann, **ONLY)
    for edit in (
        {"name": "The Lodger", "facts": ["It knocks twice."], "hidden": True},
        {"hidden": False, "severable": True, "liftBanIds": [ann]},
    ):
        gm.patch(path, reason="So ruled.", **edit)
    gm.end_session()
    play("severing", leaver, threatId=threat, **AS_PLANNED)
    gm.patch(path, countered=False, echo=True)
    play("rip-the-veil", leaver, threatId=threat, **ONLY)
    stage.answer("other-threat", "new-threat")
    stage.answer("threat-fact", text="It fears salt.")
    play("dig-deeper", leaver, **AS_PLANNED)
    stage.answer("clue", text="A wet footprint.")
    play("call-the-old-gods", leaver, **ONLY)
    gm.delete(f"characters/{leaver}")
    gm.delete(path)
    play("long-way-round", walker := stage.pc())
    stage.answer("homebrew-question", text="By the canal.")
    gm.cancel(stage.prompt("clue"))
    gm.move("call-the-old-gods", walker)


def quick_waiting(stage):
    play = stage.play
    threat = stage.threat(echo=True)
    stage.gm.patch(f"threats/{threat}", severable=True)
    play("dig-deeper", **ONLY_AND)
    for _ in range(2):
        play("cross-the-line", **ONLY_AND)
    stage.answer("line-price", "push")
    play("cross-the-line", **AS_PLANNED | {"dice": [4, 4, 4]})
    play("try", dice=[], extraAdvantage=1)
    for move in ("severing", "rip-the-veil"):
        play(move, threatId=threat, dice=[], extraAdvantage=1)
    play("rip-the-veil", threatId=threat, **ONLY_AND)
    play("rip-the-veil", threatId=stage.threat(), **AS_PLANNED | {"dice": [4, 4, 4]})
    hidden = stage.threat(hidden=True, facts=["It is in the walls."])
    stage.gm.move("rip-the-veil", stage.pc(), threatId=hidden, audience="GM", **ONLY)
    keep_secrets(stage, "try", **ONLY)
    play("tune-the-dead-channel", **ONLY_AND)
    play("long-way-round")


def own_game_waiting(stage, file):
    play, gm = stage.play, stage.gm
    play("cast-the-lead", ann := stage.pc(scores={"coins": 9}), dice=[6])
    play("brave-the-current", ann, stat="oar", dice=[6, 6])
    play("size-up-a-passenger", ann, targetId=stage.pc("Bo"), dice=[6, 6])
    play("ask-what-they-carry", ann)
    play("name-the-fare", dice=[4, 4])
    play("name-the-fare", dice=[])
    play("long-way-round")
    keep_secrets(stage, "brave-the-current", stat="eye", dice=[4, 4])
    # The plays above go on under the rules that they started with.
    changed = file.replace("Coins:\n", "Coins:\n    Rope: {start: 1}\n").replace(
        "hold: 1", "hold: 2"
    )
    gm.request("PUT", "homebrew", {"file": changed})


HOUSE_RULES = """format: 1
extends: ironsworn
game:
  counters: {Luck: {start: 9}, Twice: {is: 2 * Luck}}
  flags: [Cursed]
  texts: {Motto: }
shared: {counters: {Doom: }}
decks: {Charm: {blank: true, counters: [Uses]}}
tables: {Omens: {rows: [A crow., A dove.]}}
moves:
  Meddle:
    trigger: You touch everything.
    steps:
      - change: {Luck: -1, Doom: +1}
      - mark: Cursed
      - set: {Motto: Never again.}
      - {add: Charm, name: A bone, as: bone}
      - change: {bone.Uses: +1}
      - remove: bone
      - {add: Charm, name: A feather}
      - {ongoing: d4, to: Gamble, when: The moon is full., until: session}
      - table: Omens
  Gamble:
    trigger: You stake your luck.
    inputs: {stake: 1}
    cost: {Luck: stake}
    roll: Wits
    outcomes: {Strong hit: , Weak hit: , Miss: {play: Bargain}}
  Bargain:
    trigger: You haggle.
    cost: {Luck: 1}
    steps: {choose: For what?, options: [Time, Silence]}
  Muse:
    trigger: You think aloud.
    steps: [{ask: About what?}, It passes., {play: Bargain}]
reactions:
  Restless: {on: Doom, if: "Doom == 3 and dice(99, 6)", steps: It stirs.}
"""


def installed_file_game(client):
    """Ironsworn, with house rules that use what a file can store."""
    stage = Stage(client, "ironsworn", "Ironsworn", homebrew=HOUSE_RULES)
    play, gm = stage.play, stage.gm
    for audience in ("TABLE", "GM_AND_ME"):
        play("meddle", audience=audience)
    gm.patch("", scores={"doom": 3})
    play("meddle", enterAllDice=True, audience="GM")
    play("gamble", dice=[])
    play("gamble", dice=[1, 10, 9])
    play("gamble", stage.pc(scores={"momentum": 9}), dice=[1, 5, 6])
    play("bargain")
    play("muse")
    play("swear-an-iron-vow")
    gm.request("PUT", "homebrew", {"file": HOUSE_RULES.replace("{Doom: }", "{Doom: , Hope: }")})
    return stage


def campaigns(client, database_url):
    """By name, each campaign's GM, and a player who is in none of its secrets."""
    Table(client).gm.delete("")

    file = homebrew("blightburg-homebrew", "stress", "subdued")
    blightburg = Stage(client, "blightburg", "Blightburg", homebrew=file)
    blightburg_so_far(blightburg)
    between_moves(blightburg)
    missed = blightburg.play("deceive", dice=[1, 1], audience="GM_AND_ME")["play"]
    blightburg.gm.post(f"plays/{missed['id']}/outcome", outcome="FULL", reason="A late ruling")
    blightburg_waiting(blightburg)

    session_end = Stage(client, "blightburg", "Taking stock")
    blightburg_session_end(session_end)

    file = homebrew("the-quick-homebrew", "shadowDice", "clue", "harm", "echo", "lock-move")
    quick = Stage(client, "the-quick", "The Quick", homebrew=file)
    quick_so_far(quick)
    quick_waiting(quick)

    file = homebrew("night-ferry", "Chill")
    own = Stage(client, "homebrew", "Night Ferry", homebrew=file)
    run_the_table(own)
    own.play("name-the-fare")
    own.gm.end_session()
    assert run("reseed", own.id, database_url=database_url).returncode == 0
    own_game_waiting(own, file)

    installed = installed_file_game(client)

    parent = Stage(client, "the-quick", "Forked")
    parent.play("try", **ONLY)
    fork = client.with_token(parent.gm.post("fork")["token"])
    parent.gm.delete("")

    stages = {"blightburg": blightburg, "session-end": session_end, "the-quick": quick}
    for name, stage in (stages | {"homebrew": own, "ironsworn": installed}).items():
        yield name, stage.gm, stage.players["Bo"]
    (bo,) = (each["id"] for each in fork.get()["members"] if each["name"] == "Bo")
    yield "fork", fork, fork.with_token(fork.post(f"members/{bo}/tokens")["token"])
