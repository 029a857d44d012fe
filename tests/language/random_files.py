"""Game files that are made up at random, with every part of the language and little sense."""

import json

from movekeeper.checking.values import Values

NUMBERS = ["Might", "Wits", "HP", "Coin", "Supply", "Doom"]
FLAGS = ["Weak", "Shaky", "Storm"]
MOVES = ["Strike", "Guard", "Pray", "Wander", "Fall", "Smite"]
CARDS = ["Sword", "Rope", "Blessing", "Fury", "Knight"]
PROCEDURES, TABLES, DECKS = ["Hurt", "Heal"], ["Omens", "Loot"], ["Gear", "Gifts"]
OUTCOMES = ["Full", "Partial", "Miss", "Hit", "Doubles"]
TAGS = [*MOVES, "damage", "roll", "Might", "Pool"]

# Each type's forms: those that nest no further, and the rest. <type> stands for an expression.
GRAMMAR = {
    "number": (
        "0; 1; 1; 2; 3; -1; 7; 61; 2001; 999999999; -999999999; "
        "Might; HP; Coin; Supply; Rank; Load",
        "<number> + <number>; <number> - <number>; <number> * <number>; <number> / <number>; "
        "<number> % <number>; -<number>; min(<number>, <number>); max(<numbers>); sum(<numbers>); "
        "abs(<number>); up(<number>, <number>); nth(<number>, <number>, <number>); most(<dice>); "
        "least(<field>); most(<field>); count(<list>); first(<numbers>); <person>.HP; <flag>; "
        "<person>.Armor; <card>.Uses; <card>.Weight; <card>.Worth; <track>.filled; <track>.Ticks; "
        "hold(Guard, <person>); carrying(Strike); <result>.score; <field>; <numbers>; "
        "<choice>; Doom",
    ),
    "flag": (
        "true; true; true; false; Weak; Storm; Debilities",
        "<number> > <number>; <number> == <number>; <number> <= <number> < <number>; not <flag>; "
        "<flag> and <flag>; <flag> or <flag>; <person> in <people>; <card> in <cards>; <person>; "
        "has(<card>, <person>); any(<numbers>); all(<flag> for x in <list>); <result>.Hit; Miss; "
        "<choice> == Hard; <text> == <text>; <card>.ready; <person>.played; tagged(damage); "
        "<field> == <field>; <track>; <card>.Worn; <list> == <list>; <dice> != <dice>; <card>",
    ),
    "dice": (
        "d6; 2d6; d4; d100; 4d6kh3; Damage; 1",
        "<dice> + <dice>; <dice> - <dice>; <number> * <dice>; dice(<number>, <number>); -<dice>; "
        "best(<dice>, <number>); worst(<dice>); <dice> + <number>; <person>.Damage; <card>.Edge",
    ),
    "text": (
        'Look; "a word"',
        "<person>.name; <card>.name; <card>.text; <track>.name; <card>.Note",
    ),
    "choice": ("Rank", "<person>.Rank; <track>.Grade"),
    "person": (
        "me; me; target; roller; Rival; nobody",
        "first(<people>); last(<people>); <card>.owner; <track>.owner; <person>.Rival; Leader",
    ),
    "card": (
        "playbook; first(cards()); held(Sword); first(deck(Gear))",
        "first(<cards>); last(<cards>); held(<card>, <person>); <card>.playbook; <person>.playbook",
    ),
    "track": ("first(tracks())", "last(<tracks>)"),
    "field": (
        "field(HP); field(Supply); first(stats)",
        "field(<field>, <person>); last(<fields>); field(<card>.Uses); field(<track>.filled)",
    ),
    "result": ("outcome", "outcome"),
    "numbers": (
        "[]; [1, 2]; pips",
        "[<number>, <number>]; <numbers> + <numbers>; [<number> for x in <list> if <flag>]; "
        "[x.HP for x in <people>]; <result>.pips",
    ),
    "people": ("party; characters(); [me]", "characters(Monster); holding(Guard); [<person>]"),
    "cards": (
        "cards(); deck(Gear); offered(Gifts)",
        "cards(Gear, <person>); <cards> + <cards>; [x for x in <cards> if <flag>]; [<card>]",
    ),
    "tracks": ("tracks()", "tracks(Vow, <person>); [<track>]"),
    "fields": ("stats", "<person>.stats; [<field>, <field>]"),
    "list": ("party", "<numbers>; <people>; <cards>; <tracks>; <fields>; Debilities; <card>.tags"),
}
FORMS = {type_: [each.split("; ") for each in both] for type_, both in GRAMMAR.items()}
_ITEMS = {"numbers": "number", "people": "person", "cards": "card", "tracks": "track"}
_ITEMS |= {"fields": "field"}
_WAITING = ("choose", "pick", "ask", "roll", "table", "play", "do", "add")
_AT_ONCE = ("say", "change", "change", "set", "mark", "let", "branch", "each", "stop", "hold")
_AT_ONCE += ("carry", "end", "remove", "effect")
_ON_DICE = ("adjust", "cancel", "reroll", "outcome")


class Writer(Values):
    # The chance that a part of an expression is of any type at all.
    careless = 0.02

    def expression(self, type_, names, depth=2):
        """`names` has the type of each variable."""
        if self.chance(self.careless):
            type_ = self.choice(list(FORMS))
        if (own := [name for name, it in names.items() if it == type_]) and self.chance(0.5):
            return self.choice(own)
        first, *rest = self.choice(FORMS[type_][depth > 0 and self.chance(0.55)]).split("<")
        for piece in rest:
            inner, closed, after = piece.partition(">")
            if closed and inner in FORMS:
                first += f"({self.expression(inner, names, depth - 1)}){after}"
            else:
                first += f"<{piece}"
        if depth and self.chance(0.05):
            test, other = (self.expression(each, names, 0) for each in ("flag", type_))
            return f"{first} if {test} else {other}"
        return first

    def sentence(self, names):
        blank = self.expression(self.choice(list(FORMS)), names, 1)
        return self.choice(
            ("It is so.", f"{{{blank}}}", f"{{me}} sees {{{blank}}}.", "{Look}{Look}!")
        )

    def maybe(self, chance=0.3, **parts):
        return {key.rstrip("_"): it for key, it in parts.items() if self.chance(chance)}

    def name(self, type_, names):
        names[name := f"{type_} {self.choice('abc')}"] = type_
        return name

    def steps(self, names, verbs=_WAITING + _AT_ONCE, depth=2):
        steps = []
        for _ in range(self.randint(1, 3)):
            test = self.maybe(0.1, if_=self.expression("flag", names))
            steps.append(test | self.step(self.choice(verbs), names, verbs, depth))
        return steps

    def written_to(self, names):
        picked = (f"({self.expression(type_, names)}).{it}" for type_, it in self._PARTS)
        return self.choice(
            [*NUMBERS, *NUMBERS, *picked, *(n for n in names if names[n] == "field")]
        )

    _PARTS = (("card", "Uses"), ("track", "filled"), ("track", "size"), ("person", "HP"))

    def cost(self, names):
        return self.maybe(0.2, cost={self.written_to(names): self.expression("number", names, 0)})

    def step(self, verb, names, verbs, depth):
        def a(type_):
            return self.expression(type_, names)

        def inner():
            return self.steps(names, verbs, depth - 1) if depth else [{"say": "The end."}]

        maybe, choice, words = self.maybe, self.choice, self.sentence(names)
        who, person = maybe(who=a(choice(("person", "people")))), a("person")
        listed, count = choice(list(_ITEMS)), maybe(pick=choice(("0 to 2", "2", a("number"))))
        match verb:
            case "say":
                return {"say": words} | maybe(0.1, who="gm")
            case "change":
                field = "Rank" if self.chance(0.1) else self.written_to(names)
                return {"change": {field: a("number")}} | who | maybe(because=words)
            case "set":
                card, track = f"({a('card')})", f"({a('track')})"
                values = {self.written_to(names): a("number"), "Look": words, "Rank": a("choice")}
                values |= {
                    "Damage": a("dice"),
                    "Rival": person,
                    "Leader": person,
                    "Weak": a("flag"),
                }
                values |= {f"{card}.Note": words, f"{card}.Edge": a("dice"), f"{track}.Oath": words}
                values |= {f"{card}.Worn": a("flag"), f"{track}.Grade": a("choice"), "Motto": words}
                return {"set": dict(self.some(list(values.items()), 1, 2))} | who
            case "mark":
                cleared = choice([*FLAGS, "Debilities", "Look", "HP", "Rival", "Damage", "Rank"])
                return choice(({"mark": choice(FLAGS)}, {"clear": cleared})) | who
            case "let":
                if given := [n for n in ("amount", "subject", "result") if n in names]:
                    name = choice(given)
                    return {"let": {name: a(names[name])}}
                value = a(type_ := choice(list(FORMS)[:-1]))
                return {"let": {self.name(type_, names): value}}
            case "branch":
                return {"if": a("flag"), "then": inner()} | maybe(else_=inner())
            case "each":
                items = a("number" if listed == "numbers" and self.chance(0.5) else listed)
                step = {"each": items, "as": self.name(_ITEMS[listed], names), "steps": inner()}
                if self.chance(0.3):
                    step |= {"collect": a("number"), "into": self.name("numbers", names)}
                return step
            case "stop":
                return {"stop": True, "if": a("flag")}
            case "hold":
                return {"hold": a("number")} | who | maybe(0.5, for_="Guard", against=person)
            case "carry":
                amount = choice(("advantage", "disadvantage", a("dice"), a("number")))
                aim = maybe(to=choice(TAGS), when=words, against=person, name=words, stack=False)
                aim = {"field": choice(NUMBERS[:4])} if self.chance(0.2) else aim
                until = maybe(until=choice(("scene", "session", "dawn")))
                return (
                    {"ongoing" if "field" in aim else choice(("forward", "ongoing")): amount}
                    | aim
                    | until
                    | who
                )
            case "end":
                return {"end": choice(("dawn", "scene", *MOVES))} | who
            case "remove":
                return {"remove": a(choice(("card", "cards", "track", "tracks")))}
            case "effect":
                return {"effect": "gm-move"}
            case "choose":
                options = {
                    f"{label} {self.sentence(names)}": maybe(if_=a("flag"))
                    | self.cost(names)
                    | {"steps": inner()}
                    for label in ("This", "That")
                }
                return (
                    {"choose": words, "options": options}
                    | count
                    | maybe(who=choice(("gm", person)))
                )
            case "pick":
                step = {"choose": words, "from": a(listed)} | maybe(who=choice(("gm", person)))
                if self.chance(0.5):
                    return step | {"as": self.name(_ITEMS[listed], names)}
                step |= {"budget": a("number")} if self.chance(0.4) else count
                step |= {"as": self.name(_ITEMS[listed], names)}
                return (
                    step | ({"price": a("number")} if "budget" in step else {}) | {"steps": inner()}
                )
            case "ask":
                step, type_ = {"ask": words} | maybe(who=person), choice(list(FORMS)[:4])
                step |= maybe(0.5, min=a("number"), max=a("number")) if type_ == "number" else {}
                return (
                    step | {"type": type_, "as": self.name(type_, names)}
                    if self.chance(0.7)
                    else {"ask": words}
                )
            case "roll":
                step = {"roll": a("dice")} | maybe(
                    tags="damage", name=words, who=person, against=person
                )
                return step | {"as": self.name("number", names)}
            case "table":
                return (
                    {"table": choice(TABLES)}
                    | maybe(total=a("number"))
                    | {"as": self.name("result", names)}
                )
            case "do":
                step = (
                    {"do": choice(PROCEDURES)}
                    | who
                    | maybe(target=person, with_={"amount": a("number")})
                )
                return step | {"as": self.name("number", names)}
            case "play":
                step = {"play": choice(MOVES)} | who | maybe(target=person, bonus=a("number"))
                return (
                    step | maybe(with_={"effort": a("number")}) | {"as": self.name("result", names)}
                )
            case "add" if self.chance(0.3):
                values = maybe(size=a("number"), filled=a("number"), Oath=words, Grade=a("choice"))
                return {"add": "Vow"} | maybe(
                    0.5, who=person, name=words, with_=values or {"size": 3}
                )
            case "add":
                values = maybe(0.4, Note=words, Edge=a("dice"), Worn=a("flag")) | {
                    "Uses": a("number")
                }
                return (
                    {"add": choice([*CARDS, "Gear", a("card")])}
                    | who
                    | maybe(name=words, with_=values)
                )
            case "adjust":
                return {"adjust": a("number")} | maybe(name=words)
            case "cancel" | "reroll":
                where = maybe(where=self.expression("flag", names | {"face": "number"}))
                return (
                    {verb: choice(("dice", "pips", "foe"))}
                    | where
                    | (count if verb == "reroll" else {})
                )
        return {"outcome": choice(OUTCOMES)}

    def inputs(self, names):
        inputs = {
            "effort": self.maybe(0.5, min=self.expression("number", names, 0), default="1")
            | {"max": 9}
        }
        names["effort"] = "number"
        for type_ in self.some(["flag", "text", "dice", "choice", *_ITEMS]):
            item = _ITEMS.get(type_, type_)
            if type_ in _ITEMS:
                rules = {"from": self.expression(type_, names), "many": self.chance(0.3)}
            else:
                rules = {"options": ["Easy", "Hard"]} if type_ == "choice" else {"type": type_}
            type_ = type_ if rules.get("many") else item
            rules |= self.maybe(
                if_=self.expression("flag", names), default=self.expression(type_, names)
            )
            inputs[self.name(type_, names)] = rules
        return inputs

    def modifier(self, names):
        amount = self.choice(
            ("advantage", *(self.expression(t, names) for t in ("number", "dice")))
        )
        does = [{"add": amount}] * 4 + [{"instead": "Wits"}, {"outcome": self.choice(OUTCOMES)}]
        more = self.maybe(if_=self.expression("flag", names), when="It is so.", stack="luck")
        return self.choice(does) | more | self.cost(names)

    def move(self, names):
        maybe, names = self.maybe, dict(names)
        move = {"trigger": "You act.", "inputs": self.inputs(names)}
        move |= maybe(0.1, for_="anyone", gmOnly=True, automatic=True, spends="Guard")
        move |= maybe(0.1, needs={self.expression("flag", names): self.sentence(names)})
        move |= {"before": self.steps(names)} if self.chance(0.3) else {}
        move |= self.cost(names)
        if self.chance(0.35):
            return move | {"steps": self.steps(names), "after": self.steps(names)}
        move["roll"] = self.choice(
            ("Might", "any", "dice", f"0 + {self.expression('number', names)}")
        )
        move |= maybe(0.5, using="Pool", modifiers={"Knack": self.modifier(names)})
        move |= maybe(steps=self.steps(dict(names), _AT_ONCE))
        extra = "Doubles" if "using" in move else "12+"
        return move | {"outcomes": {it: self.steps(names) for it in ("Hit", "Miss", extra)}}

    def reaction(self, names):
        number, moved = self.choice(NUMBERS + FLAGS), {"amount": "number"}
        topic, given = self.choice(
            [
                *[("dice", {}), (number, moved)] * 3,
                (self.choice(("scene end", "session end")), {}),
                (self.choice(("outcome", *OUTCOMES)), {}),
                (self.choice(MOVES), {}),
                (self.choice(PROCEDURES), moved),
                ("Vow", moved | {"track": "track"}),
            ]
        )
        names = names | given | {"subject": "person"}
        timed = topic != "dice" and "end" not in topic and self.chance(0.4)
        verbs = _WAITING + _AT_ONCE + (_ON_DICE * 4 if topic == "dice" else ())
        reaction = {"before" if timed else "on": topic} | self.cost(names)
        reaction |= self.maybe(if_=self.expression("flag", names), offer=self.sentence(names))
        reaction |= self.maybe(0.2, whose=self.choice(("others", "anyone")), for_="anyone")
        reaction |= self.maybe(once=True) if "end" in topic else {}
        return reaction | {"steps": self.steps(names, verbs, 1)}

    def brings(self, names, most):
        modifiers = {
            f"Edge {at}": self.modifier(names) | self.maybe(to=self.choice(TAGS), whose="anyone")
            for at in range(self.randint(0, most))
        }
        lift = {"field": self.choice(NUMBERS[:4]), "add": self.expression("number", names, 1)}
        reactions = {f"Reflex {at}": self.reaction(names) for at in range(self.randint(0, most))}
        return {"modifiers": modifiers | self.maybe(Lift=lift), "reactions": reactions}

    def card(self):
        names = {"card": "card"}
        links = self.maybe(
            0.2, **{it: self.choice(CARDS) for it in ("gives", "requires", "replaces")}
        )
        return self.brings(names, 1) | links | self.maybe(taken=self.steps(dict(names), depth=1))

    def _bounds(self, names=None):
        ends = {it: self.expression("number", names or {}, 1) for it in ("min", "max", "start")}
        return self.maybe(0.25, **ends)

    def _game(self):
        def a(type_, **names):
            return self.expression(type_, names)

        pool = {"bonus": "number", "pips": "numbers", "foe": "numbers"}
        size = self.choice(
            ("dice(max(1, min(4, bonus)), 6)", "dice(bonus, 6)", a("dice", bonus="number"))
        )
        return {
            "name": "At random",
            "dice": "2d6",
            "bands": {"Full": "10+", "Partial": "7-9", "Miss": "6-"},
            "either": {"Hit": ["Full", "Partial"]},
            "usual": {"Miss": self.steps({}, depth=0)},
            "rolls": {
                "Pool": {
                    "dice": {"pips": size, "foe": "d8"},
                    "outcomes": {
                        "Full": "6 in pips",
                        "Partial": a("flag", **pool),
                        "Miss": "otherwise",
                    },
                    "also": {"Doubles": "first(pips) == first(foe)"},
                }
                | self.maybe(score=a("number", **pool), cancel={"pips": a("flag", face="number")})
            },
            "stats": {"Might": self._bounds(), "Wits": self.maybe(adds=a("number"))},
            "counters": {
                "HP": {"max": 10, "start": 5} | self._bounds(),
                "Coin": {"min": -999999999, "max": 999999999},
                "Load": self.maybe(0.8, is_=a("number")),
            },
            "flags": {"Debilities": ["Weak", "Shaky"], "Spent": self.maybe(is_=a("flag"))},
            "texts": {
                "Look": {},
                "Title": self.maybe(is_=self.sentence({})),
                "Rank": {"options": ["Easy", "Hard"]},
                "Damage": {"type": "dice", "start": "d6"},
                "Reach": {"type": "dice"} | self.maybe(is_=a("dice")),
                "Rival": {"type": "character"},
            },
            "kinds": {"Monster": {"counters": {"HP": {"start": 6}, "Armor": {"gmOnly": True}}}},
        }

    def file(self):
        """As plain data. Most have a few mistakes."""
        card, track = {"card": "card"}, {"track": "track"}
        gear = {
            "blank": True,
            "copies": True,
            "facts": {"Weight": 1},
            "counters": {
                "Uses": self._bounds(card),
                "Worth": {"is": self.expression("number", card)},
            },
            "flags": ["Worn"],
            "texts": {"Note": {}, "Edge": {"type": "dice"}},
            "cards": {name: self.card() for name in CARDS[:2]},
        }
        gifts = {
            "Blessing": self.card(),
            "Fury": self.card() | {"moves": {"Smite": self.move(card)}},
        }
        vow = {
            "size": 8,
            "counters": {"Ticks": self.maybe(0.7, is_=self.expression("number", track))},
            "texts": {"Oath": {}, "Grade": {"options": ["Easy", "Hard"]}},
        }
        given = {"amount": "number", "result": "number"}
        return {
            "format": 1,
            "game": self._game(),
            "shared": {
                "counters": {
                    "Supply": {"max": 5} | self._bounds(),
                    "Doom": self.maybe(gmOnly=True),
                },
                "flags": ["Storm"],
                "texts": {"Motto": {}, "Leader": {"type": "character"}},
            },
            "decks": {"Gear": gear | self.brings(card, 1), "Gifts": {"granted": self.chance(0.5)}},
            "playbooks": {"Knight": self.card() | {"cards": {"Gifts": gifts}}, "Thief": {}},
            "tracks": {"Vow": vow},
            "tables": {
                name: {"rows": [self.steps({"total": "number"}, depth=0) for _ in range(3)]}
                for name in TABLES
            },
            "procedures": {
                name: {"inputs": {"amount": "1"}, "steps": self.steps(dict(given))}
                for name in PROCEDURES
            },
            "moves": {name: self.move({}) for name in MOVES[:-1]},
        } | self.brings({}, 5)


def without(data, paths):
    """The same file, less the step, rule or key that has each of these mistakes."""
    data = json.loads(json.dumps(data))
    for path in paths:
        trail, part = [], data
        for key in path:
            if not (
                key in part
                if isinstance(part, dict)
                else isinstance(part, list) and isinstance(key, int) and key < len(part)
            ):
                break
            trail.append((part, key))
            part = part[key]
        steps = [(it, key) for it, key in trail if isinstance(it, list)]
        entries = [
            at + 1
            for at, (_, key) in enumerate(trail[:-1])
            if key in ("modifiers", "reactions", "inputs", "needs")
        ]
        if steps:
            steps[-1][0][steps[-1][1]] = {"say": "Nothing."}
        elif entries and trail[entries[-1]][1] != "effort":
            trail[entries[-1]][0].pop(trail[entries[-1]][1])
        elif "cost" in path[-2:]:
            trail[path.index("cost")][0].pop("cost") if len(trail) > path.index("cost") else None
        elif trail and isinstance(part, str) and path[-1] in ("roll", "pips", "Partial", "is"):
            trail[-1][0][trail[-1][1]] = {"roll": "dice", "pips": "2d6", "Partial": "bonus"}.get(
                path[-1], "1"
            )
        elif (
            trail and path[-2] in ("stats", "counters", "flags", "texts") and isinstance(part, dict)
        ):
            for key in ("is", "min", "max", "start", "adds"):
                part.pop(key, None)
        elif trail:
            trail[-1][0].pop(trail[-1][1])
    return data
