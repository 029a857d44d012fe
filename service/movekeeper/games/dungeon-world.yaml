# Dungeon World. The file runs: the sheet, the rules that are always on, the basic and special
# moves, the steps that moves share, equipment, and then the eight classes with their spells.
format: 1

game:
  name: Dungeon World
  credit: >-
    Dungeon World is by Sage LaTorra and Adam Koebel, under the Creative Commons Attribution 3.0
    Unported licence (https://creativecommons.org/licenses/by/3.0/). This file adapts its rules and
    puts them in other words.
  dice: 2d6
  bands: {Success: 10+, Partial: 7-9, Miss: 6-}
  either: {Hit: [Success, Partial]}
  usual:
    Miss: {effect: gm-move}
  rolls:
    # For Last Breath, which no bonus or penalty touches.
    Bare:
      dice: {dice: 2d6}
      bands: {Success: 10+, Partial: 7-9, Miss: 6-}
      modifiers: false

  kind: Adventurer
  stats:
    Strength: {min: 3, max: 18, start: 10, adds: STR}
    Dexterity: {min: 3, max: 18, start: 10, adds: DEX}
    Constitution: {min: 3, max: 18, start: 10, adds: CON}
    Intelligence: {min: 3, max: 18, start: 10, adds: INT}
    Wisdom: {min: 3, max: 18, start: 10, adds: WIS}
    Charisma: {min: 3, max: 18, start: 10, adds: CHA}
  counters:
    # The modifier for each score from 3 to 18, less 1 for its debility.
    STR:
      is: nth(Strength - 2, -3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3) - Weak
    DEX:
      is: nth(Dexterity - 2, -3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3) - Shaky
    CON:
      is: nth(Constitution - 2, -3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3) - Sick
    INT:
      is: nth(Intelligence - 2, -3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3) - Stunned
    WIS:
      is: nth(Wisdom - 2, -3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3) - Confused
    CHA:
      is: nth(Charisma - 2, -3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3) - Scarred
    HP:
      max: Max HP if playbook else 999
      start: Max HP
    Max HP:
      text: The class fixes it. With no class, it can be set to anything.
      min: max(1, playbook.Base HP + Constitution + Extra HP) if playbook else 1
      max: playbook.Base HP + Constitution + Extra HP if playbook else 999
      start: playbook.Base HP + Constitution + Extra HP
    Extra HP: {min: -99, quiet: true, text: Added to the maximum that the class gives.}
    Armor:
    Level: {min: 1, max: 10, start: 1}
    XP:
    Coin: {max: 1000000, group: In the pack}
    Rations: {group: In the pack}
    Ammo: {group: In the pack}
    Preparation:
    Load:
      is: (playbook.Base load if playbook else 12) + STR
    Weight:
      is: sum(c.Weight for c in cards()) + up(Rations, 5) + up(Ammo, 3) + Coin / 100
  flags:
    Debilities: [Weak, Shaky, Sick, Stunned, Confused, Scarred]
    Doomed: {text: Death has claimed them. The GM says when it comes.}
    Dead:
  texts:
    Damage: {type: dice, start: playbook.Damage die if playbook else d6}
    Look:
    Path:
      text: What they chose after level 10.
      options: [Retired, Mentor]

  kinds:
    Monster:
      counters:
        HP: {start: 6, gmOnly: true}
        Armor: {gmOnly: true}
        Piercing: {gmOnly: true}
      flags:
        Ignores armor: {gmOnly: true}
        Dead:
      texts:
        Damage: {type: dice, start: d6, gmOnly: true}
        Instinct: {gmOnly: true}
        Notes: {gmOnly: true}

modifiers:
  Encumbered:
    add: -1
    if: Weight > Load and not carrying(Overloaded)
  Too much to carry:
    outcome: Miss
    if: carrying(Overloaded)
  Preparation:
    add: +1
    when: What you studied or practised helps here.
    cost: {Preparation: 1}
  Ongoing spells:
    to: Cast a Spell
    add: >-
      -max(0, sum(s.Active for s in cards(Spell) if "taxing" in s.tags)
      - has(Serenity) - 2 * has(Providence))
  Trapped soul:
    add: +1
    if: has(Trapped Soul, target)

reactions:
  Learn from failure:
    on: Miss
    if: Path != Mentor
    steps: {change: {XP: +1}}

  Overburdened:
    before: dice
    if: Weight > Load + 2 and not tagged(Last Breath)
    steps:
      - choose: "{me} carries {Weight} weight, with a load of {Load}. What gives?"
        options:
          Drop something:
            - do: Drop something
            - {forward: -1, name: Shedding weight, if: Weight <= Load}
          Fail the move: {forward: -1, name: Overloaded, stack: false}

  # Somebody with a player or a class is a hero. Anybody else just dies.
  Out of HP:
    on: HP
    for: anyone
    if: HP == 0 and not Dead
    steps:
      - if: me.kind != Monster and (me.played or playbook)
        then: {play: Last Breath, if: not Doomed}
        else: {do: Die}

  Highest HP so far:
    on: HP
    if: not playbook and max(HP, HP - amount) > Max HP
    steps:
      set:
        Max HP: max(HP, HP - amount)

  Stand in defense:
    before: Be attacked
    whose: anyone
    if: hold(Defend) and (subject == me or subject in holding(Defend))
    steps:
      - choose: "{subject} is attacked for {amount} damage. How does {me} spend hold from Defend?"
        pick: 0 to hold(Defend)
        options:
          Take the blow:
            if: subject != me
            steps:
              - {hold: -1, for: Defend}
              - let: {subject: me}
          Halve it:
            - {hold: -1, for: Defend}
            - let: {amount: amount / 2}
          Make an opening:
            - {hold: -1, for: Defend}
            - {do: Make an opening, target: attacker}
          Strike back:
            - {hold: -1, for: Defend}
            - {do: Strike back, target: attacker}

moves:
  # The basic moves

  Hack and Slash:
    group: Basic moves
    trigger: You fight an enemy hand to hand.
    target: true
    inputs:
      weapon: &melee-weapon
        from: "[w for w in cards(Weapon) if w.Melee and not w.Dropped]"
        default: >-
          nothing if held(Shapeshifter).Hold
          else first([w for w in cards(Weapon) if w.Melee and not w.Dropped])
    roll: STR
    modifiers:
      Precise:
        instead: DEX
        if: >-
          weapon.Precise
          or (weapon and weapon.Type == held("fighter-elf").Favored weapon and DEX > STR)
    outcomes:
      Success:
        - choose: Does {me} stay clear of the enemy's attack, or risk it for 1d6 more damage?
          options:
            Stay clear: {do: Strike, with: {weapon: weapon}}
            Press the attack:
              - {do: Strike, with: {weapon: weapon, extra: d6}}
              - do: Suffer their attack
      Partial:
        - {do: Strike, with: {weapon: weapon}}
        - do: Suffer their attack

  Volley:
    group: Basic moves
    trigger: You shoot or throw at an enemy from a distance.
    tags: shooting
    target: true
    inputs:
      weapon: &ranged-weapon
        from: >-
          [w for w in cards(Weapon)
          if not w.Dropped and (w.Ranged or w.Thrown or has("Strong Arm, True Aim"))]
        default: >-
          first([w for w in cards(Weapon) if w.Ranged and Ammo and not w.Dropped]
          + [w for w in cards(Weapon) if (w.Thrown or w.Ranged) and not w.Dropped])
      others:
        ask: More targets, with Blot Out the Sun
        from: "[c for c in characters() if c != me and has(Blot Out the Sun)]"
        many: true
        default: "[]"
      extra ammo:
        ask: Ammo for more targets, with Blot Out the Sun
        min: count(others)
        default: count(others)
        if: has(Blot Out the Sun)
    needs:
      Ammo or not weapon.Ranged: "{me} is out of ammo."
      Ammo >= extra ammo: "{me} has only {Ammo} ammo."
    steps: {change: {Ammo: -extra ammo}, text: ""}
    roll: DEX
    outcomes:
      Success:
        - {do: Strike, with: {weapon: weapon, ranged: true, others: others}}
      Partial:
        - let: {penalty: 0 * d6}
        - choose: What does the shot cost {me}?
          options:
            A dangerous spot: {effect: gm-move}
            1d6 less damage: {let: {penalty: d6}}
            One ammo:
              if: weapon.Ranged or not weapon
              cost: {Ammo: 1}
        - {do: Strike, with: {weapon: weapon, ranged: true, others: others, extra: -penalty}}
    after:
      - {mark: weapon.Dropped, if: not weapon.Ranged, text: A thrown weapon is out of your hands.}

  Defy Danger:
    group: Basic moves
    trigger: You press on through a threat, or weather a disaster.
    target: true
    roll: any
    outcomes:
      Success: "{me} does it, and the danger passes."
      Partial:
        - ask: "{me} falters. What lesser result, price or dilemma do you offer?"

  Defend:
    group: Basic moves
    trigger: You guard somebody or something against an attack.
    target: true
    steps:
      - {hold: -hold(Defend), text: Hold from an earlier stand is lost.}
    roll: CON
    outcomes:
      Success: {hold: 3, if: score < 12 or not has(Impervious Defender), text: Hold 3.}
      Partial: {hold: 1}

  Spend Defend Hold:
    group: Basic moves
    trigger: You or your charge come under an attack that was not entered as damage.
    spends: Defend
    inputs:
      attacker: {type: character, default: nobody}
    steps:
      - choose: How does {me} meet the attack?
        options:
          Take the blow: "The attack falls on {me} instead."
          Halve it: The attack has half its effect.
          Make an opening: {do: Make an opening, target: attacker}
          Strike back: {do: Strike back, target: attacker}

  Spout Lore:
    group: Basic moves
    trigger: You search your memory for what you know of a subject.
    target: true
    roll: INT
    outcomes:
      Success:
        - ask: What does {me} recall that is both interesting and of use here?
      Partial:
        - ask: What interesting thing does {me} recall? It need not be of use.

  Discern Realities:
    group: Basic moves
    trigger: You look hard at a place, a scene or a person.
    target: true
    roll: WIS
    outcomes:
      Success:
        - if: score >= 12 and claimed(Highly Logical)
          then: {ask: "{me} may put any three questions to you. What do they learn?"}
          else: {do: Ask about the situation, with: {questions: 3}}
          text: Ask the GM three questions from the list.
      Partial:
        - do: Ask about the situation
          with: {questions: 1}
          text: Ask the GM one question from the list.
      Hit:
        - {forward: +1, when: You act on what you learned.}

  Parley:
    group: Basic moves
    trigger: You press an NPC, using something that they want or need.
    target: true
    roll: CHA
    outcomes:
      Success:
        - ask: What must {me} promise, for {target} to go along?
      Partial:
        - ask: What must {me} promise, and what proof does {target} want on the spot?

  Aid or Interfere:
    group: Basic moves
    trigger: You help another character's effort, or get in its way. Add your bonds with them.
    inputs:
      how: {options: [Aid, Interfere], default: Aid}
    roll: dice
    modifiers:
      Bond:
        add: count(b.With == target for b in cards(Bond))
        if: target
      Companion's instinct:
        add: held(Animal Companion, target).Instinct
        if: how == Interfere and has(Command, target)
        when: They are working with their animal companion.
    outcomes:
      Hit:
        - if: how == Aid
          then:
            - {forward: "max(1, held(Inspired, target).Aid)", who: target, name: Aid}
            - remove: held(Inspired, target)
          else: {forward: -2, who: target, name: Interference}
          text: They take +1 forward from aid, or -2 from interference.
      Partial:
        - "{me} is left open to harm, payback or expense."
        - effect: gm-move

  # The special moves

  Last Breath:
    group: Special moves
    trigger: You are dying. At 0 HP this starts by itself.
    before:
      - let: {watched over: false}
      - each: '[c for c in party if c != me and has("The Scales of Life and Death", c)]'
        as: priest
        steps:
          - {ask: "Is {priest} there as {me} lies dying?", type: flag, as: there}
          - let: {watched over: watched over or there}
        text: A cleric with The Scales of Life and Death adds 1 by being there.
    using: Bare
    roll: dice
    modifiers:
      The Scales of Life and Death: {add: +1, if: watched over}
    outcomes:
      Success: "{me} slips from Death's grasp: alive, but in a sorry state."
      Partial:
        - ask: What does {me} see past the Black Gates, and what deal does Death propose?
        - choose: Does {me} accept Death's deal?
          options:
            Accept: "{me} is alive and stable, and owes Death."
            Refuse: {do: Die}
      Miss:
        - mark: Doomed
        - Death has claimed {me}. The GM says when the end comes.

  Encumbrance:
    group: Special moves
    trigger: You weigh what you carry, and may put something down.
    text: >-
      With 1 or 2 weight over your load, your rolls take -1. With more, each roll first makes you
      choose: drop something and roll at -1, or miss.
    steps:
      - "{me} carries {Weight} weight, with a load of {Load}."
      - {do: Drop something, with: {optional: true}, if: Weight > Load}

  Make Camp:
    group: Special moves
    trigger: You stop to rest. Each character makes this move for themselves.
    text: >-
      Eat a ration, unless you are a guest. Somewhere dangerous, set the watch. You may Level Up.
      If you sleep, heal half your maximum HP.
    inputs:
      place: {options: [Wilds, Dungeon, City, As a guest], default: Wilds}
      dangerous: false
      sleep: {ask: Do you get some hours of unbroken sleep?, default: true}
    steps:
      - do: Eat
        if: place == Wilds or (place != As a guest and not has("ranger-human"))
      - {ask: Who keeps watch in what order?, who: me, if: dangerous}
      - if: sleep
        then:
          - {roll: "up(Max HP, 2)", name: Rest, tags: resting, as: rested}
          - {do: Regain HP, with: {amount: rested}}
      - if: XP >= Level + 7 and not Path
        then:
          - {ask: "Does {me} level up now?", who: me, type: flag, as: ready}
          - {play: Level Up, if: ready}

  Take Watch:
    group: Special moves
    trigger: Something comes near the camp during your watch.
    roll: WIS
    outcomes:
      Success:
        - "{me} rouses the camp in good time."
        - forward: +1
          who: &heroes "[c for c in party if (c.played or c.playbook) and not c.Dead]"
          text: Everybody takes +1 forward.
      Partial: The camp wakes late, with arms and armor to hand but no plan.
      Miss:
        - The thing in the dark strikes first.
        - effect: gm-move

  Undertake a Perilous Journey:
    group: Special moves
    trigger: The party crosses dangerous country. One character makes this move for all.
    text: >-
      A trailblazer, a scout and a quartermaster each roll WIS, and a job that nobody has is a
      miss. On 10+ the trailblazer saves time, the scout sees trouble first, and the quartermaster
      saves everybody a ration.
    inputs:
      trailblazer: {from: *heroes, default: nobody}
      scout: {from: *heroes, default: nobody}
      quartermaster: {from: *heroes, default: nobody}
      days: {ask: How many rations does the way take? With 0 the GM is asked, default: 0}
      wilderness: true
    needs:
      ? >-
        all(count(job == c for job in [trailblazer, scout, quartermaster])
        <= 1 + (has(Follow Me, c) or has(Strider, c)) for c in party)
      : Nobody can have two jobs, but for a ranger with Follow Me or Strider.
    steps:
      - if: not (trailblazer or scout or quartermaster)
        then:
          - {choose: Who is the trailblazer?, from: *heroes, pick: 0 to 1, as: trailblazer}
          - choose: Who is the scout?
            from: >-
              [c for c in party if (c.played or c.playbook) and not c.Dead
              and (c != trailblazer or has(Follow Me, c) or has(Strider, c))]
            pick: 0 to 1
            as: scout
          - choose: Who is the quartermaster?
            from: >-
              [c for c in party if (c.played or c.playbook) and not c.Dead
              and (c == trailblazer) + (c == scout) <= (has(Follow Me, c) or has(Strider, c))]
            pick: 0 to 1
            as: quartermaster
      - {ask: How many rations does the way take?, min: 1, max: 999, as: days, if: not days}
      - {do: Do a job, who: trailblazer, with: {wilderness: wilderness}, as: pace}
      - {do: Do a job, who: scout, with: {wilderness: wilderness}, as: lookout}
      - {do: Do a job, who: quartermaster, with: {wilderness: wilderness}, as: stores}
      # A strider's better roll counts for both jobs.
      - let: {pace: "max(pace, lookout)", lookout: "max(pace, lookout)"}
        if: trailblazer == scout and has(Strider, scout)
      - let: {pace: "max(pace, stores)", stores: "max(pace, stores)"}
        if: trailblazer == quartermaster and has(Strider, trailblazer)
      - let: {lookout: "max(lookout, stores)", stores: "max(lookout, stores)"}
        if: scout == quartermaster and has(Strider, scout)
      - {say: The party loses its way., if: pace < 7}
      - {say: The way takes as long as it should., if: 7 <= pace <= 9}
      - {say: Trouble finds the party unready., if: lookout < 7}
      - {say: Neither the party nor its foes are taken by surprise., if: 7 <= lookout <= 9}
      - {say: "{scout} sees any trouble first.", if: lookout >= 10}
      - {say: The stores are badly kept., if: stores < 7}
      - {do: Eat, who: *heroes, with: {meals: days - (stores >= 10)}}
      - {effect: gm-move, if: "min(pace, lookout, stores) < 7"}
      - {ask: "{trailblazer} finds a quicker way. How much time does it save?", if: pace >= 10}

  Journey Job:
    group: Special moves
    trigger: You do your job on a perilous journey.
    automatic: true
    inputs: {wilderness: true}
    roll: WIS
    outcomes: {Success: , Partial: , Miss: }

  Level Up:
    purpose: advancement
    group: Special moves
    trigger: You have time to reflect, and XP of at least your level plus 7.
    text: >-
      Spend that XP and gain a level, an advanced move and a point in one score. A wizard also
      learns a spell. At level 10, instead retire, take an apprentice or change class.
    needs:
      XP >= Level + 7: "{me} needs {Level + 7} XP, and has {XP}."
      not Path: "{me} has no more levels to gain."
    steps:
      - change: {XP: -(Level + 7)}
      - if: Level == 10
        then: [{do: Go beyond level ten}, {stop: true}]
      - change: {Level: +1}
      - let: {had a spellbook: has(Spellbook)}
      - choose: Which move does {me} learn?
        from: >-
          [m for m in offered(Advanced) if m.playbook == playbook and m.Level <= Level
          and (Level == 2 or "first only" not in m.tags)]
        as: learned
        steps: {add: learned}
      - {do: Learn a spell, if: had a spellbook}
      - choose: Which score rises by 1?
        from: "[s for s in stats if s < 18]"
        as: ability
        steps:
          - change: {ability: +1}
          - {change: {Max HP: +1}, if: ability == Constitution and not playbook}
          - {change: {HP: +1}, if: ability == Constitution}

  End of Session:
    group: Special moves
    trigger: Play is over for the day. One character makes this move for all.
    text: >-
      Each hero may resolve a bond for 1 XP, if the other side agrees, and gains 1 XP for living by
      their alignment. Then everybody gains 1 XP for each of three feats of the party's.
    steps:
      - {do: Resolve a bond, who: *heroes}
      - {do: Look at alignment, who: *heroes}
      - let: {feats: 0}
      - choose: Ask the table. Which of these did the party do this session?
        who: gm
        pick: 0 to 3
        options:
          Made a great discovery: {let: {feats: feats + 1}}
          Beat a foe of note: {let: {feats: feats + 1}}
          Won a fine treasure: {let: {feats: feats + 1}}
      - {do: Mark XP, who: *heroes, with: {amount: feats}}

  Carouse:
    group: Special moves
    trigger: You come home in triumph and pay for a revel. Each 100 coins past the first adds 1.
    inputs:
      coins: {min: 100, max: 1000000, default: 100}
    needs:
      Coin >= coins: "That takes {coins} coins, and {me} has {Coin}."
    steps: {change: {Coin: -coins}, text: Spend at least 100 coins.}
    roll: dice
    modifiers:
      Lavish spending: {add: (coins - 100) / 100}
    outcomes:
      Success: {do: Enjoy the revel, with: {gains: 3}, text: Pick three good things.}
      Partial: {do: Enjoy the revel, text: Pick one good thing.}
      Miss:
        - {do: Enjoy the revel, text: Pick one good thing.}
        - The party gets badly out of control.
        - effect: gm-move

  Supply:
    group: Special moves
    trigger: You shop for something rare or magical. For common goods, use Buy.
    inputs:
      item: {type: text, default: A rare find}
    roll: CHA
    outcomes:
      Success:
        - {do: Strike a deal, with: {item: "{item}"}, text: The GM names a fair price.}
      Partial:
        - choose: It is hard to come by. What will {me} do?
          options:
            Pay more: {do: Strike a deal, with: {item: "{item}"}}
            Take the next best: {do: Strike a deal, with: {item: "{item} (or nearly)"}}

  Buy:
    group: Special moves
    trigger: You buy common goods at the listed price.
    text: They go on your sheet.
    inputs:
      item:
        from: >-
          [c for c in deck(Provisions) + deck(Weapon) + deck(Armor) + deck(Gear) + deck(Poison)
          if c.Price]
      quantity: {min: 1, max: 20, default: 1}
    needs:
      Coin >= item.Price * quantity: "That costs {item.Price * quantity}, and {me} has {Coin}."
    steps:
      - change: {Coin: -item.Price * quantity}
      - if: item.deck == Provisions
        then: {change: {Rations: item.Meals * quantity, Ammo: item.Shots * quantity}}
      - {do: Gain doses, with: {poison: item, doses: quantity}, if: item.deck == Poison}
      - {each: quantity, steps: {add: item}, if: "item.deck not in [Provisions, Poison]"}

  Recover:
    group: Special moves
    trigger: You spend whole days at ease in a safe place.
    text: Regain all your HP. Clear a debility for every three days, or two with a healer.
    inputs:
      days: {min: 1, default: 1}
      healer: false
    steps:
      - {do: Regain HP, with: {amount: Max HP}}
      - {do: Shake off debilities, with: {number: days / (2 if healer else 3)}}

  Recruit:
    group: Special moves
    trigger: You let it be known that you are hiring.
    roll: dice
    modifiers:
      Good pay: {add: +1, when: You announce generous wages.}
      Open purpose: {add: +1, when: You announce what the job is.}
      A share: {add: +1, when: You announce a cut of the takings.}
      Good name: {add: +1, when: Your name counts for something here.}
    outcomes:
      Success: Able people line up, and {me} may hire any or none of them.
      Partial:
        - Those who come are not quite right.
        - do: Hire or refuse
      Miss:
        - Somebody with connections, and quite wrong for the job, insists on coming.
        - do: Hire or refuse

  Outstanding Warrants:
    group: Special moves
    trigger: You come back to a settlement where you once made trouble.
    roll: CHA
    outcomes:
      Hit: The story has got around, and everybody knows {me} by sight.
      Partial:
        - choose: What else awaits {me}?
          who: gm
          options: {An order of arrest: , A bounty: , A friend in trouble for it: }

  Bolster:
    group: Special moves
    trigger: You give your free time to study or training.
    text: Gain 1 preparation, or 3 after four weeks. Claim one on a roll for +1.
    inputs:
      weeks: {min: 1, default: 1}
    steps:
      - change: {Preparation: 3 if weeks >= 4 else 1}

  # Damage and healing that come from the story

  Deal Damage:
    group: Damage and healing
    trigger: You hurt somebody with no need of a roll to hit.
    target: true
    inputs:
      weapon:
        from: "[w for w in cards(Weapon) if not w.Dropped]"
        default: >-
          nothing if held(Shapeshifter).Hold
          else first([w for w in cards(Weapon) if not w.Dropped])
    steps:
      - {do: Strike, with: {weapon: weapon, ranged: weapon and not weapon.Melee}}

  Monster Attack:
    group: Damage and healing
    trigger: A monster or an NPC hurts its target.
    text: It rolls its damage, plus 1 for each helper. The target's armor counts.
    for: anyone
    gmOnly: true
    target: true
    inputs:
      damage: {ask: Dice in place of its own, type: dice, default: 0}
      helpers: {ask: How many more join in the attack?, default: 0}
      cover: {ask: Armor that the target has from cover, default: 0}
    steps:
      # The blow shows the table how hard the monster hits.
      - do: Roll damage
        with: {formula: (damage if damage else openly(me.Damage)) + helpers}
        as: dealt
      - do: Be attacked
        who: target
        with:
          amount: dealt
          attacker: me
          cover: cover
          piercing: openly(me.Piercing)
          ignores armor: me.Ignores armor

  Take Damage:
    group: Damage and healing
    trigger: A fall, a trap or a foe with no sheet hurts you.
    text: Give an amount, or dice from d4 for a scrape to d10 for a killing blow. Armor counts.
    for: anyone
    inputs:
      amount: 0
      damage: {ask: What dice does the harm roll?, type: dice, if: not amount}
      piercing: 0
      ignores armor: false
      cover: {ask: Armor from cover, default: 0}
      attack: {ask: Is it an attack that Defend could meet?, default: true}
    steps:
      - {roll: damage, name: Damage, as: amount, if: not amount}
      - if: attack
        then:
          do: Be attacked
          with: &blow
            amount: amount
            piercing: piercing
            ignores armor: ignores armor
            cover: cover
        else: {do: Absorb damage, with: *blow}

  Receive Healing:
    group: Damage and healing
    trigger: Something that has no move of its own heals you.
    for: anyone
    inputs:
      amount: {min: 1, ask: How many HP?}
    steps:
      - {do: Regain HP, with: {amount: amount}}

  # Making a character, and other upkeep

  Make a Character:
    purpose: creation
    group: Your sheet
    trigger: You make your character, or finish one that an edit began.
    text: >-
      It asks for whatever the sheet lacks: class, race, scores, gear, the choices in starting
      moves, alignment, look, spells and a first bond.
    inputs:
      class:
        ask: Which class?
        from: deck(Playbook)
        if: not playbook
    steps:
      - choose: What is {me}'s race?
        if: not cards(Race)
        from: "[c for c in deck(Race) if c.playbook == (class if class else playbook)]"
        as: race
        steps: {add: race}
      - let: {unscored: all(s == 10 for s in stats)}
      - each: "[16, 15, 13, 12, 9, 8]"
        if: unscored
        as: points
        steps:
          - choose: Which score is {points}?
            from: "[s for s in stats if s == 10]"
            as: ability
          - set: {ability: points}
      - {add: class, if: class}
      - {set: {Damage: playbook.Damage die}, if: class}
      - {set: {HP: Max HP}, if: class or unscored}
      - {each: "[c for c in cards() if not c.ready]", as: unfinished, steps: {add: unfinished}}
      - {do: Pick an alignment, if: not cards(Alignment)}
      - if: not Look
        then:
          - {ask: "What does {me} look like?", who: me, as: words}
          - set: {Look: "{words}"}
      - if: not any(s.Prepared for s in cards(Spell))
        then:
          - {play: Commune, if: has(Commune)}
          - {play: Prepare Spells, if: has(Prepare Spells)}
      - {do: Form a bond, if: not cards(Bond)}

  Write a Bond:
    group: Your sheet
    trigger: You put into words what ties you to a companion.
    target: true
    inputs:
      words: {type: text, default: "{''}"}
    steps:
      - {do: Form a bond, with: {friend: target, words: "{words}"}}

  Pick Up Weapons:
    group: Your sheet
    trigger: You get back the weapons that you threw.
    needs:
      any(w.Dropped for w in cards(Weapon)): "{me} has thrown nothing."
    steps:
      - each: cards(Weapon)
        as: weapon
        steps: {clear: weapon.Dropped}
        text: They can be used again.

  Order Hirelings:
    group: Special moves
    trigger: Your orders put a hireling in danger or to shame.
    inputs:
      loyalty: {min: -10, max: 10, default: 0}
    roll: loyalty
    outcomes:
      Success: The hireling obeys without wavering.
      Partial: The hireling obeys, but will want a great deal for it, or else leave.

procedures:
  # An attack goes through these in turn: Strike, Roll damage, Be attacked, Absorb damage and
  # Lose HP. The classes' moves react to the one that they change.

  Strike:
    text: Deal your damage.
    inputs:
      weapon: {type: card}
      base: {type: dice, default: Damage}
      extra: {type: dice}
      piercing: {type: number, default: weapon.Piercing}
      ranged: false
      others: {type: characters}
    steps:
      - do: Roll damage
        with: {formula: base + extra + weapon.Damage + (d4 if weapon.Enchanted else 0)}
        as: dealt
      - if: weapon.Stun
        then: ["{target} is stunned, and loses no HP.", {stop: true}]
      - do: Be attacked
        who: "[target] + [c for c in others if c != target]"
        with: {amount: dealt, piercing: piercing, ignores armor: weapon.Ignores armor, attacker: me}

  Roll damage:
    text: Roll damage.
    inputs:
      formula: {type: dice}
      times: 1
    steps:
      # Human fighters, who may have this roll made again.
      - let:
          lucky: >-
            [c for c in party if has("fighter-human", c) and not held("fighter-human", c).Spent
            and (c == me or held("fighter-human", c).Watches others)]
      - if: not lucky and not has(Serpent Sickness, target)
        then:
          - {roll: formula, name: Damage, tags: damage, as: result}
        else:
          - {roll: formula, name: Damage, as: result}
          - if: has(Serpent Sickness, target)
            then:
              - {roll: formula, name: Damage again, as: second}
              - let: {result: "max(result, second)"}
          - each: lucky
            as: fighter
            if: least(formula) < most(formula) and (result < most(formula) or lucky != [me])
            steps:
              - ask: Does {fighter} use this battle's reroll on that {result} damage?
                who: fighter
                type: flag
                as: again
              - if: again
                then:
                  - mark: held("fighter-human", fighter).Spent
                  - {roll: formula, name: Damage again, as: result}
          - {roll: result, name: Damage with bonuses, tags: damage, as: result}
      - let: {result: "max(0, result) * times"}
      - {say: "{me} deals {result} damage.", if: not target}

  Be attacked:
    text: The damage is taken, unless a defender steps in.
    inputs: &attack
      amount: 0
      piercing: 0
      ignores armor: false
      cover: 0
      attacker: {type: character}
    steps:
      - do: Absorb damage
        if: amount
        with:
          amount: amount
          piercing: piercing
          ignores armor: ignores armor
          cover: cover
          attacker: attacker

  Absorb damage:
    text: Lose that many HP, less armor.
    inputs: *attack
    steps:
      - let: {blocked: 0}
      - if: not ignores armor
        then:
          # No dice: this gathers armor forward, and armor that turns on the story.
          - {roll: cover, name: Armor, tags: protection, as: extra}
          - let: {blocked: "min(amount, max(0, Armor + extra - piercing))"}
      - {do: Lose HP, with: {amount: amount - blocked, blocked: blocked, attacker: attacker}}

  Lose HP:
    inputs:
      amount: 0
      blocked: 0
      attacker: {type: character}
      # It comes on top of other damage, and so brings no more of its kind.
      added: false
    steps:
      - if: me.kind == Monster
        then:
          - {say: "{me} takes {amount + blocked} damage, less {blocked} armor.", who: gm}
          - change: {HP: -amount}
        else:
          - {say: "{me} comes to no harm.", if: not amount}
          - {change: {HP: -amount}, because: "{amount} damage", if: not blocked}
          - change: {HP: -amount}
            because: "{amount + blocked} damage, less {blocked} armor"
            if: blocked

  Die:
    text: You die.
    steps:
      - mark: Dead
      - "{me} dies."

  Suffer their attack:
    text: The enemy attacks you, as the GM sees fit.
    steps:
      - '{target} gets {"a dying blow" if target.Dead else "an attack"} in on {me}.'
      - effect: gm-move

  Make an opening:
    text: An ally takes +1 forward against the attacker.
    steps:
      - choose: Who gets the opening?
        from: &allies "[c for c in party if (c.played or c.playbook) and not c.Dead and c != me]"
        as: ally
      - {forward: +1, who: ally, against: target, name: An opening}

  Strike back:
    text: The attacker takes your level in damage.
    steps:
      - "{me} strikes back for {Level} damage."
      - {do: Absorb damage, who: target, with: {amount: Level, attacker: me}}

  Give healing:
    text: Heal them.
    inputs: &healing
      formula: {type: dice}
      patient: {type: character}
      times: 1
    steps:
      - choose: Whom does {me} heal? Pick nobody for somebody with no sheet.
        if: not patient
        from: "[c for c in characters() if not c.Dead]"
        pick: 0 to 1
        as: patient
      - {do: Restore, with: {formula: formula, patient: patient, times: times}}

  Restore:
    inputs: *healing
    steps:
      - {roll: formula, name: Healing, tags: healing, against: patient, as: result}
      - let: {result: result * times}
      - {say: "{me} heals {result} damage.", if: not patient}
      - {do: Regain HP, who: patient, with: {amount: result}}

  Regain HP:
    text: Regain HP, up to your maximum.
    inputs: {amount: 0}
    steps:
      - change: {HP: "max(0, min(amount, Max HP - HP)) if Max HP else amount"}
        if: not Dead

  Shake off debilities:
    text: Clear a debility.
    inputs: {number: 1}
    steps:
      - choose: Which debilities does {me} shake off?
        from: "[d for d in Debilities if d]"
        pick: number
        as: debility
        steps: {clear: debility}

  Mark XP:
    text: Gain 1 XP.
    inputs: {amount: 1}
    steps: {change: {XP: amount}, if: Path != Mentor}

  Eat:
    inputs: {meals: 1}
    steps:
      - if: meals > Rations
        then: ["{me} is short of rations, and goes hungry.", {effect: gm-move}]
      - change: {Rations: -meals}

  Drop something:
    inputs: {optional: false}
    steps:
      - choose: What does {me} put down?
        pick: 1 - optional to 4
        options:
          Equipment:
            if: any(c.Weight for c in cards())
            steps:
              - choose: Which things?
                from: "[c for c in cards() if c.Weight]"
                pick: 1 to 100
                as: thing
                steps: {remove: thing}
          Rations:
            if: Rations
            steps:
              - {ask: How many rations?, who: me, min: (Rations - 1) % 5 + 1, max: Rations, as: n}
              - change: {Rations: -n}
          Ammo:
            if: Ammo
            steps:
              - {ask: How much ammo?, who: me, min: (Ammo - 1) % 3 + 1, max: Ammo, as: n}
              - change: {Ammo: -n}
          Coins:
            if: Coin >= 100
            steps:
              - {ask: How many coins?, who: me, min: Coin % 100 + 1, max: Coin, as: n}
              - change: {Coin: -n}

  Ask about the situation:
    inputs: {questions: 1}
    steps:
      - choose: What does {me} want to know?
        pick: questions
        options:
          What went on here lately?:
          What is coming next?:
          What should I beware of?:
          What could I use or profit by?:
          Who holds the real power?:
          What is other than it seems?:
      - ask: What does {me} find out?

  Do a job:
    inputs: {wilderness: true}
    steps:
      - {play: Journey Job, with: {wilderness: wilderness}, as: job}
      - let: {result: 10 if job.Success else 7 if job.Partial else 6}

  Go beyond level ten:
    steps:
      - choose: What becomes of {me}?
        options:
          Retire: {set: {Path: Retired}}
          Take an apprentice: {set: {Path: Mentor}}
          Change class:
            - choose: To which class?
              from: "[c for c in deck(Playbook) if c != playbook]"
              as: class
            - choose: Which moves do you and {me}'s player agree that they keep?
              who: gm
              from: cards(Starting) + cards(Advanced)
              pick: 0 to 100
              as: kept
            - let: {kept: kept + cards(Race), health: HP, lost: playbook.Base HP - class.Base HP}
            - set: {Level: 1}
            - change: {Extra HP: lost}
            - add: class
            - set: {Damage: playbook.Damage die, HP: health}
            - {each: kept, as: old, steps: {add: old}}
            - do: Pick an alignment

  Pick an alignment:
    steps:
      - choose: What is {me}'s alignment?
        from: "[c for c in deck(Alignment) if c.playbook == playbook]"
        as: picked
        steps: {add: picked}

  Form a bond:
    text: Pick one of your class's bonds, or write your own.
    inputs:
      friend: {type: character}
      words: {type: text}
    steps:
      - {choose: "With whom does {me} have a bond?", from: *allies, as: friend, if: not friend}
      - {stop: true, if: not friend}
      - choose: What ties {me} to {friend}? Pick none to use your own words.
        if: not words
        from: "[c for c in deck(Bond) if c.playbook == playbook]"
        pick: 0 to 1
        as: usual
        steps: {let: {words: usual.name}}
      - {ask: "What ties {me} to {friend}?", who: me, as: words, if: not words}
      - add: Bond
        name: 'Bond with {friend}{": " if words else ""}{words}'
        with: {With: friend}

  Resolve a bond:
    steps:
      - choose: Has one of {me}'s bonds run its course?
        from: cards(Bond)
        pick: 0 to 1
        as: bond
      - {stop: true, if: not bond}
      - ask: Do you agree that {me} has resolved "{bond}"?
        who: bond.With
        type: flag
        as: agreed
      - if: agreed
        then: [{remove: bond}, {do: Mark XP}, {do: Form a bond}]

  Look at alignment:
    steps:
      - let: {creed: first(cards(Alignment))}
      - ask: Did {me} live by their alignment this session? {creed.text}
        who: me
        type: flag
        as: lived
      - {do: Mark XP, if: lived}

  Enjoy the revel:
    inputs: {gains: 1}
    steps:
      - choose: What comes of {me}'s revel?
        pick: gains
        options:
          A helpful new friend:
          Word of a chance to take:
          Something worth knowing:
          No trap or spell or swindle:

  Strike a deal:
    text: The GM names a price, and you may pay it.
    inputs:
      item: {type: text}
    steps:
      - {ask: "What is the price of this, in coins: {item}?", min: 0, max: 1000000, as: price}
      - choose: Does {me} pay {price} coins?
        options:
          Buy it:
            cost: {Coin: price}
            steps: {add: Gear, name: "{item}"}
          Walk away:

  Hire or refuse:
    text: Take them on, or take -1 forward to Recruit.
    steps:
      - choose: Does {me} take them on?
        options:
          Hire them:
          Send them off: {forward: -1, to: Recruit, name: Applicants sent off}

  Gain doses:
    text: Gain three doses.
    inputs:
      poison: {type: card}
      doses: 3
    steps:
      - {add: poison, as: vial}
      - change: {vial.Uses: doses}

  Use up:
    text: That takes one use.
    inputs:
      thing: {type: card}
      uses: 1
    steps:
      - if: thing.Uses > uses
        then: {change: {thing.Uses: -uses}}
        else: {remove: thing}

  # Steps that the classes share

  Take a move of another class:
    text: Learn a move of another class.
    inputs:
      class: {type: card}
      level: {type: number, default: me.Level}
    steps:
      - choose: Which move of another class does {me} learn?
        from: >-
          [m for m in offered(Starting) + offered(Advanced)
          if m.playbook != playbook and (m.playbook == class or not class)
          and m.Level <= level and "not alone" not in m.tags]
        as: learned
        steps: {add: learned}

  # A borrowed move counts levels from the first move that was taken from its class.
  Note the level:
    inputs:
      move: {type: card}
    steps:
      - let: {earlier: max(c.Levels behind for c in cards() if c.playbook == move.playbook)}
      - set: {move.Levels behind: earlier if earlier else Level - 1}
        if: move.playbook != playbook

  Name a deity:
    inputs:
      move: {type: card}
    steps:
      - {ask: "Which god does {me} serve?", who: me, as: god}
      - set: {move.God: "{god}"}

  Learn a spell:
    inputs:
      number: 1
    steps:
      - let: {known: "[held(s) if has(s) else s for s in deck(Spell) if s.playbook == Wizard]"}
      - choose: What goes into {me}'s spellbook?
        from: >-
          [s for s in known if (s.Unwritten or not has(s))
          and s.Rank <= Level - held(Spellbook).Levels behind]
        pick: number
        as: spell
        steps:
          - {add: spell, as: page}
          - clear: page.Unwritten

  Favor a spell:
    inputs: {divine: false}
    steps:
      - let: {known: "[held(s) if has(s) else s for s in deck(Spell)]"}
      - choose: Which spell is a level lower for {me}?
        from: "[s for s in known if s.Divine == divine and s.Rank and not s.Favored]"
        as: spell
        steps:
          - {add: spell, with: {Unwritten: not divine}, as: page}
          - mark: page.Favored

  Ready spells:
    text: >-
      Your old spells go. Pick new ones whose levels add up to at most your level plus 1. Those of
      level 0 come free.
    inputs: {divine: false, level: 1}
    steps:
      - each: "[s for s in cards(Spell) if s.Divine == divine]"
        as: spell
        steps: {set: {spell.Prepared: spell.Rank == 0 and not spell.Unwritten}}
      - let: {left: level + 1}
      - each: left
        steps:
          # A cleric picks from the whole list, and a wizard from the spellbook.
          - let:
              known: >-
                [held(s) if has(s) else s for s in deck(Spell)] if divine else cards(Spell)
          - choose: Which spell does {me} ready next? ({left} left to spend. Pick none to stop.)
            from: >-
              [s for s in known if s.Divine == divine and not s.Unwritten
              and 0 < s.Rank <= (min(left, level) if divine else left)]
            pick: 0 to 1
            as: spell
          - {stop: true, if: not spell}
          - {add: spell, as: page}
          - change: {page.Prepared: +1}
          - let: {left: left - page.Rank}

  Cast:
    text: The spell works. On 7-9 it costs unwanted notice, -1 ongoing to cast, or the spell.
    inputs:
      spell: {type: card}
      others: {type: characters}
    steps:
      - let:
          victims: "[c for c in [target] if c] + [c for c in others if c != target]"
          lesser: has(Empower) if spell.Divine else has(Empowered Magic)
          greater: has(Greater Empower) if spell.Divine else has(Greater Empowered Magic)
          doubled: false
          maximized: false
          costly: Partial
      - choose: Does {me} empower the spell{"" if greater and score >= 12 else ", at a price"}?
        if: Success and (lesser or greater)
        pick: 0 to 1
        options:
          Double its effect:
            if: greater or spell.Divine
            steps: {let: {doubled: true, costly: lesser or score < 12}}
          Maximize its effect:
            if: lesser and not spell.Divine
            steps: {let: {maximized: true, costly: true}}
          Double its targets:
            - let: {costly: lesser or score < 12}
            - choose: Who else does it reach?
              from: "[c for c in characters() if c not in victims]"
              pick: 0 to max(1, count(victims))
              as: more
            - let: {victims: victims + more}
      - choose: What does the spell cost {me}?
        if: costly
        options:
          Unwanted notice: {effect: gm-move}
          A penalty to casting:
            - if: spell.Divine
              then: {ongoing: -1, to: cleric-cast-a-spell, name: A distant god}
              else: {ongoing: -1, to: wizard-cast-a-spell, name: Frayed reality}
          The spell itself: {do: Lose a spell, with: {spell: spell}}
      - do: Work a spell
        with: {spell: spell, victims: victims, times: 1 + doubled, maximized: maximized}

  # A spell's tags say what happens here. One that does more has a reaction to this.
  Work a spell:
    text: The spell works.
    inputs:
      spell: {type: card}
      victims: {type: characters}
      times: 1
      maximized: false
    steps:
      - each: '[s for s in cards(Spell) if s.Active and "until the next" in s.tags]'
        as: old
        steps: {do: Let a spell go, with: {spell: old}}
      - "{me} casts {spell}. {spell.text}"
      - choose: On whom? Pick nobody for somebody with no sheet.
        if: not victims and "helpful" in spell.tags
        from: "[c for c in characters() if not c.Dead]"
        pick: 0 to 1
        as: friend
        steps: {let: {victims: "[friend]"}}
      - if: '"ongoing" in spell.tags or "lasting" in spell.tags'
        then:
          - set: {spell.Active: spell.Active + 1 if "taxing" in spell.tags else 1}
          - set: {spell.Bearer: first(victims)}
      - let: {formula: most(spell.Dice) if maximized else spell.Dice}
      - if: '"heals" in spell.tags'
        each: victims if victims else [target]
        as: patient
        steps: {do: Give healing, with: {formula: formula, patient: patient, times: times}}
      - if: '"harms" in spell.tags'
        then:
          - do: Roll damage
            target: first(victims)
            with: {formula: formula, times: times}
            as: dealt
          - do: Be attacked
            who: victims
            with: {amount: dealt, attacker: me, ignores armor: '"ignores armor" in spell.tags'}
      - if: '"counts" in spell.tags'
        then:
          - {roll: formula, name: "{spell}", as: result}
          - let: {result: result * times}
      - {ask: "What comes of {me}'s {spell}?", if: '"asks" in spell.tags'}

  Let a spell go:
    text: The spell ends.
    inputs:
      spell: {type: card}
    steps:
      - clear: [spell.Active, spell.Bearer]
      - "{me}'s {spell} ends."

  Add to the hurt:
    inputs:
      formula: {type: dice}
      victim: {type: character}
      spell: {type: card}
    steps:
      - {ask: "Does {me}'s {spell} bear on {victim}?", type: flag, as: caught}
      - {stop: true, if: not caught}
      - {roll: formula, name: "{spell}", as: dealt}
      - {do: Lose HP, who: victim, with: {amount: dealt, added: true}}

  Enhance the weapon:
    inputs: {number: 1}
    steps:
      - let: {weapon: held(Signature Arm)}
      - choose: What sets {me}'s weapon apart?
        if: weapon
        pick: number
        options:
          Hooks and spikes:
            if: not weapon.Spiked
            steps: [{mark: weapon.Spiked}, {change: {weapon.Damage: +1, weapon.Weight: +1}}]
          Sharp:
            if: not weapon.Sharp
            steps: [{mark: weapon.Sharp}, {change: {weapon.Piercing: +2}}]
          Perfectly weighted: {if: not weapon.Precise, mark: weapon.Precise}
          Serrated:
            if: not weapon.Serrated
            steps: [{mark: weapon.Serrated}, {change: {weapon.Damage: +1}}]
          Glows:
            if: not weapon.Glows near
            steps:
              - {ask: Near what kind of creature?, who: me, as: words}
              - set: {weapon.Glows near: "{words}"}
          Huge:
            if: not weapon.Huge
            steps: [{mark: weapon.Huge}, {set: {weapon.Traits: "{weapon.Traits}, messy, forceful"}}]
          Versatile:
            if: not weapon.Versatile
            steps: [{mark: weapon.Versatile}, {do: Pick a range}]
          Well crafted:
            if: not weapon.Well crafted
            steps: [{mark: weapon.Well crafted}, {change: {weapon.Weight: -1}}]

  Pick a range:
    steps:
      - let: {weapon: held(Signature Arm)}
      - choose: At what range does it strike?
        from: '[r for r in ["Hand", "Close", "Reach"] if r != weapon.Range]'
        as: range
      - set: {weapon.Range: '{weapon.Range}{", " if weapon.Range else ""}{range}'}
      - {mark: weapon.Hand, if: range == "Hand"}

  Sacrifice armor:
    steps:
      - choose: Which piece takes the blow?
        from: "[a for a in cards(Armor) if a.Armor and not a.Stowed]"
        as: piece
      - if: piece.Armor > 1
        then: {change: {piece.Armor: -1}}
        else: {remove: piece}

  Pick a land:
    inputs:
      move: {type: card}
    steps:
      - choose: To which land is {me} attuned?
        from: >-
          ["Great Forests", "Whispering Plains", "Vast Desert", "Stinking Mire", "River Delta",
          "Depths of the Earth", "Sapphire Islands", "Open Sea", "Towering Mountains",
          "Frozen North", "Blasted Wasteland"]
        as: land
      - set: {move.Land: "{land}"}

  Return to your own form:
    text: You are yourself again.
    steps:
      - clear: [held(Shapeshifter).Hold, held(Shapeshifter).Dangerous]
      - end: changed back
      - "{me} is back in their own shape."

  Train the companion:
    inputs: {number: 1}
    steps:
      - let: {pet: held(Animal Companion)}
      - choose: What is the companion trained to do?
        if: pet
        from: "[t for t in pet.Trainings if not t]"
        pick: number
        as: training
        steps: {mark: training}

  Work a charm:
    inputs:
      effect: {type: text}
      ally: {type: character}
      times: 1
    steps:
      - if: effect == "Heal"
        do: Give healing
        with:
          formula: d8 * (1 + has(Healing Song) + 2 * has(Healing Chorus))
          patient: ally
          times: times
      - if: effect == "Damage"
        forward: d4 * (1 + has(Vicious Cacophony) + 2 * has(Vicious Blast)) * times
        to: damage
        who: ally
        name: Arcane Art
      - if: effect == "Clear mind"
        say: '{ally} is rid of {"two enchantments" if times > 1 else "one enchantment"}.'
      - if: effect == "Better aid"
        then:
          - {add: Inspired, who: ally, as: song}
          - set: {song.Aid: "max(song.Aid, 2 * times)"}

  Make a racket:
    text: The target takes 1d10 damage, and is deaf for some minutes.
    steps:
      - {do: Roll damage, with: {formula: d10}, as: result}
      - {do: Be attacked, who: target, with: {amount: result, attacker: me}}
      - "{target} can hear nothing for some minutes."

  Brew a known poison:
    text: Gain three doses of a poison that you have used.
    steps:
      - choose: Which poison?
        from: "[p for p in cards(Poison) if p.Tried]"
        as: poison
        steps: {do: Gain doses, with: {poison: poison}}

  Counter a spell:
    text: The spell is stopped. On 7-9 you forget the one that you staked.
    inputs:
      stake: {type: card}
    steps:
      - "The spell does not touch {target if target else me}."
      - {do: Lose a spell, with: {spell: stake}, if: Partial}

  Lose a spell:
    inputs:
      spell: {type: card}
    steps:
      - change: {spell.Prepared: -1}
      - {say: "{me} cannot cast {spell} until it is readied anew.", if: not spell.Prepared}

decks:
  Playbook:
    text: A class.
    facts: {Base HP: 0, Base load: 0, Damage die: d6}
  Race:
  Alignment:
  Starting:
    text: The moves that a class begins with.
    granted: true
    locked: true
    facts: {Level: 1}
  Advanced:
    text: The moves that come with levels.
    locked: true
    facts: {Level: 2}
  Bond:
    blank: true
    copies: true
    texts:
      With: {type: character}

  Spell:
    text: One that is in a spellbook, or that a god has granted.
    facts: {Level: 0, Dice: d4}
    counters:
      Prepared: {quiet: true, text: How many times over it is ready to cast.}
      Active: {quiet: true, text: How many castings of it are going on.}
      Rank:
        text: The level that it counts as for this caster.
        is: >-
          0 if (card == Cure Light Wounds and has(First Aid))
          or (card == Cure Moderate Wounds and has(Greater First Aid))
          or (card == Detect Magic and has("wizard-elf"))
          else card.Level - card.Favored
    flags:
      Favored: {text: It counts as one level lower.}
      Borrowed: {text: It is cast as one of the other list's.}
      Unwritten: {quiet: true, text: It is not in the spellbook yet.}
      Divine: {is: (card.playbook == Cleric) != card.Borrowed}
    texts:
      Bearer: {type: character, quiet: true}
    moves:
      End a Spell:
        trigger: You let go of a spell that is still at work, or the story ends it.
        inputs:
          spell: {from: "[s for s in cards(Spell) if s.Active]"}
        steps: {do: Let a spell go, with: {spell: spell}}

  Condition:
    text: Something that lingers on a character.
    locked: true
    cards:
      Inspired:
        text: The next aid that they get is worth more.
        counters: {Aid: }
      Bloodweed Sickness:
        text: They deal 1d4 less damage until cured.
        tags: poisoned
        modifiers:
          Bloodweed: {to: damage, add: -d4}
      Serpent Sickness:
        text: Damage against them is rolled twice, and the higher roll counts.
        tags: poisoned
      Trapped Soul:
        text: Their soul is in a gem. Moves against them take +1.

  Weapon:
    blank: true
    copies: true
    facts: {Price: 0}
    counters:
      Weight: {start: 1}
      Damage: {min: -9}
      Piercing:
    flags:
      Melee: {start: true}
      Ranged: {text: It shoots ammo.}
      Thrown:
      Hand:
      Precise:
      Ignores armor:
      Stun:
      Enchanted: {text: Magic Weapon is on it.}
      Dropped: {text: It was thrown and is not back in hand.}
    texts:
      Type: {is: "{card.Form if card.Form else card.name}"}
    cards:
      Ragged Bow: {text: Near., values: {Price: 15, Weight: 2, Ranged: true, Melee: false}}
      Fine Bow: {text: Near or far., values: {Price: 60, Weight: 2, Ranged: true, Melee: false}}
      Hunter's Bow: {text: Near or far., values: {Price: 100, Ranged: true, Melee: false}}
      Crossbow:
        text: Near. It is slow to load.
        values: {Price: 35, Weight: 3, Damage: 1, Ranged: true, Melee: false}
      Club: {text: Close., values: {Price: 1, Weight: 2}}
      Shillelagh: {text: Close., values: {Price: 1, Weight: 2}}
      Staff: {text: Close. It takes both hands., values: {Price: 1}}
      Dagger: {values: {Price: 2, Hand: true}}
      Throwing Dagger: {text: Near., values: {Price: 1, Weight: 0, Thrown: true, Melee: false}}
      Short Sword: {text: Close., values: {Price: 8}}
      Axe: {text: Close., values: {Price: 8}}
      Warhammer: {text: Close., values: {Price: 8}}
      Mace: {text: Close., values: {Price: 8}}
      Spear: {text: Reach or near., values: {Price: 5, Thrown: true}}
      Long Sword: {text: Close., values: {Price: 15, Weight: 2, Damage: 1}}
      Battle Axe: {text: Close., values: {Price: 15, Weight: 2, Damage: 1}}
      Flail: {text: Close., values: {Price: 15, Weight: 2, Damage: 1}}
      Halberd: {text: Reach. It takes both hands., values: {Price: 9, Weight: 2, Damage: 1}}
      Rapier: {text: Close., values: {Price: 25, Precise: true}}
      Dueling Rapier: {text: Close., values: {Price: 50, Weight: 2, Piercing: 1, Precise: true}}
      Signature Arm:
        text: A fighter's own weapon.
        values: {Weight: 2}
        flags:
          Enhancements: [Spiked, Sharp, Serrated, Huge, Versatile, Well crafted]
        texts: [Form, Range, Traits, Glows near]

  Armor:
    blank: true
    copies: true
    facts: {Price: 0}
    counters:
      Weight: {start: 1}
      Armor: {start: 1}
    flags:
      Stacks: {text: It adds to other armor as a shield does.}
      Clumsy:
      Stowed: {tracked: true, text: It is carried and not worn.}
    modifiers:
      Worn: {field: Armor, add: card.Armor, if: not card.Stowed and not card.Stacks, stack: worn}
      Held: {field: Armor, add: card.Armor, if: not card.Stowed and card.Stacks}
      Clumsy:
        add: -1
        if: card.Clumsy and not (card.Stowed or has("fighter-armored") or has("paladin-armored"))
    cards:
      Leather Armor: {values: {Price: 10}}
      Hide Armor:
      Chainmail: {values: {Price: 10}}
      Scale Armor: {values: {Price: 50, Weight: 3, Armor: 2, Clumsy: true}}
      Plate: {values: {Price: 350, Weight: 4, Armor: 3, Clumsy: true}}
      Shield: {values: {Price: 15, Weight: 2, Stacks: true}}
      Wooden Shield: {values: {Stacks: true}}

  Provisions:
    text: For Buy, which turns them into Rations and Ammo.
    facts: {Price: 0, Meals: 0, Shots: 0}
    cards:
      Dungeon Rations: {values: {Price: 3, Meals: 5}}
      Bundle of Arrows: {values: {Price: 1, Shots: 3}}

  Gear:
    blank: true
    copies: true
    facts: {Price: 0}
    counters: {Weight: , Uses: {tracked: true}}
    cards:
      Adventuring Gear:
        values: {Price: 20, Weight: 1, Uses: 5}
        move:
          trigger: You dig in your pack for some everyday tool.
          steps:
            - "{me} has just the thing."
            - {do: Use up, with: {thing: card}}
      Bandages:
        values: {Price: 5, Uses: 3}
        move:
          trigger: You take some minutes to bind another's wounds, for 4 HP.
          steps:
            - {do: Give healing, with: {formula: 4, patient: target}}
            - {do: Use up, with: {thing: card}}
      Poultices and Herbs:
        values: {Price: 10, Weight: 1, Uses: 2}
        move:
          trigger: You dress a wound with care, for 7 HP.
          steps:
            - {do: Give healing, with: {formula: 7, patient: target}}
            - {do: Use up, with: {thing: card}}
      Healing Potion:
        values: {Price: 50}
        move:
          trigger: You drain the potion, or give it to your target.
          text: It heals 10 HP or clears a debility.
          steps:
            - let: {drinker: target if target else me, cure: false}
            - choose: What does the potion mend?
              if: drinker.Debilities
              who: drinker
              options: {10 HP: , A debility: {let: {cure: true}}}
            - remove: card
            - if: cure
              then: {do: Shake off debilities, who: drinker}
              else: {do: Regain HP, who: drinker, with: {amount: 10}}
      Antitoxin:
        values: {Price: 10}
        move:
          trigger: You drain the antitoxin, or give it to your target.
          text: It cures one poison.
          steps:
            - remove: card
            - choose: Which poison does it cure?
              from: >-
                [c for c in cards(Condition, target if target else me) if "poisoned" in c.tags]
              as: sickness
              steps: {remove: sickness}
      Bag of Books:
        values: {Price: 10, Weight: 2, Uses: 5}
        modifiers:
          Bag of Books:
            to: Spout Lore
            add: +1
            when: One of your books covers the subject.
            cost: {card.Uses: 1}
            stack: books
      Keg of Dwarven Stout:
        values: {Price: 10, Weight: 4, Uses: 1}
        modifiers:
          Keg of Dwarven Stout:
            to: Carouse
            add: +1
            when: You tap the keg for all comers.
            cost: {card.Uses: 1}
            stack: kegs
      Halfling Pipeleaf:
        values: {Price: 5, Uses: 6}
        move:
          trigger: You share a pipe with somebody.
          needs:
            card.Uses >= 2: There is too little left to share.
          steps:
            - {forward: +1, to: Parley, against: target}
            - {do: Use up, with: {thing: card, uses: 2}, text: That takes two uses.}

  Poison:
    facts: {Price: 0, Touch: false}
    counters: {Uses: {tracked: true}}
    flags:
      Mastered: {text: It is safe for you to handle.}
      Tried: {text: You have used it before.}
    blank: true
    moves:
      Use Poison:
        trigger: You get a dose of poison into your target.
        text: It takes effect. One that you have not mastered is a danger to you too.
        inputs:
          poison: {from: "[p for p in cards(Poison) if p.Uses]"}
          on a weapon: false
        needs:
          ? >-
            not on a weapon or poison.Touch
            or (has(Envenom) and (poison.Mastered or (poison.Tried and has(Poison Master))))
          : "{poison} must be swallowed or carefully applied."
        steps:
          - change: {poison.Uses: -1}
          - "{me} doses {target} with {poison}. {poison.text}"
          - {add: Bloodweed Sickness, who: target, if: poison == Bloodweed}
          - {add: Serpent Sickness, who: target, if: poison == Serpent's Tears}
          - say: It is dangerous for {me} to handle.
            if: not (poison.Mastered or (poison.Tried and has(Poison Master)))
          - mark: poison.Tried
    cards:
      Oil of Tagit: {text: It brings a shallow sleep., values: {Price: 15}}
      Bloodweed: {text: It takes 1d4 from their damage., values: {Price: 12, Touch: true}}
      Goldenroot:
        text: They trust whoever they see next until given cause not to.
        values: {Price: 20}
      Serpent's Tears:
        text: Damage against them is the better of two rolls.
        values: {Price: 10, Touch: true}

# A playbook's `taken` steps hand out its starting gear. A move tagged `not alone` is never offered
# to another class by itself.
playbooks:
  Bard:
    values: {Base HP: 6, Base load: 9, Damage die: d6}
    taken:
      - change: {Rations: +5}
      - choose: What does {me} perform with?
        from: '["Mandolin", "Lute", "Pipes", "Horn", "Fiddle", "Songbook"]'
        as: instrument
      - {add: Gear, name: "{instrument}"}
      - choose: What does {me} wear?
        options:
          Leather armor: {add: Leather Armor}
          Showy clothes: {add: Gear, name: Showy clothes}
      - choose: What does {me} fight with?
        options:
          Dueling rapier: {add: Dueling Rapier, with: {Piercing: 0}}
          Bow and short sword: [{add: Ragged Bow}, {change: {Ammo: +3}}, {add: Short Sword}]
      - choose: What else does {me} carry?
        options:
          Adventuring gear: {add: Adventuring Gear}
          Bandages: {add: Bandages}
          Pipeleaf: {add: Halfling Pipeleaf}
          3 coins: {change: {Coin: +3}}
    cards:
      Race:
        Elf:
          text: You know something of the past of any important place.
          moves:
            Recall the Past:
              trigger: You come to a place that you judge important.
              steps: {ask: "What is one thing that {me} knows of this place's past?"}
        Human: {text: "In a settlement that is new to you, somebody offers a minstrel a bed."}
      Alignment:
        Good: {text: Help another with your art.}
        Neutral: {text: "Head off a fight, or calm a quarrel."}
        Chaotic: {text: Goad others into something bold and unplanned.}
      Bond:
        - We have adventured together before
        - I knew them from songs before we met
        - I love to tease them
        - They are the hero of my next ballad
        - I keep a secret of theirs
        - They are right to distrust me
      Starting:
        Arcane Art:
          move:
            trigger: You perform, and work a small magic on an ally.
            text: >-
              Pick an effect: heal 1d8, +1d4 forward to damage, lift an enchantment, or make the
              next aid that they get worth +2.
            inputs:
              effect: {options: [Heal, Damage, Clear mind, Better aid]}
              second effect:
                options: [Heal, Damage, Clear mind, Better aid]
                if: has(Eldritch Tones) or has(Eldritch Chord)
              doubled:
                ask: Which effect is doubled?
                options: [First, Second]
                if: has(Eldritch Chord)
            needs:
              effect != second effect: Pick two different effects.
            before:
              - let: {ally: target}
              - {choose: Which ally is it for?, from: *allies, as: ally, if: not ally}
            roll: CHA
            outcomes:
              Hit:
                - let: {hearers: "[ally]"}
                - choose: How does {me}'s magic go astray?
                  if: Partial
                  who: gm
                  options:
                    It draws notice: {effect: gm-move}
                    It reaches others too:
                      - choose: Whom else does it reach?
                        who: gm
                        from: "[c for c in characters() if c != ally]"
                        pick: 0 to 20
                        as: more
                      - let: {hearers: hearers + more}
                  text: On 7-9, the GM picks whether it draws notice or reaches others too.
                - each: hearers
                  as: hearer
                  steps:
                    - do: Work a charm
                      with: {effect: "{effect}", ally: hearer, times: 1 + (doubled == First)}
                    - do: Work a charm
                      if: second effect
                      with:
                        effect: "{second effect}"
                        ally: hearer
                        times: 1 + (doubled == Second)
                  text: The ally gets the effect.
        Bardic Lore:
          texts: [Lore]
          taken:
            - choose: What is {me} learned in?
              from: >-
                ["Magic", "The dead and undead", "History", "Strange beasts", "The planes",
                "Heroes of old", "Gods and their servants"]
              as: field
            - set: {card.Lore: "{field}"}
          move:
            trigger: You first meet something notable that falls within your lore.
            steps:
              - ask: "{me} may ask one question about it. What is the true answer?"
        Charming and Open:
          move:
            trigger: You talk with somebody from the heart.
            text: Each of you puts one question from a list, and gets a true answer.
            steps:
              - choose: What does {me} ask?
                options:
                  Who is your master?:
                  What would you have me do?:
                  What would win you over?:
                  How do you truly feel?:
                  What do you want above all?:
                  How could I hurt you?: {if: has(Devious)}
              - {ask: "What is the true answer to {me}?", who: target}
              - choose: What does {target} ask in return?
                who: target
                pick: 0 to 1
                options:
                  Who is your master?: &truthfully {ask: What is the true answer?, who: me}
                  What would you have me do?: *truthfully
                  What would win you over?: *truthfully
                  How do you truly feel?: *truthfully
                  What do you want above all?: *truthfully
        A Port in the Storm:
          move:
            trigger: You come back to a settlement that you know.
            steps:
              - {ask: "When was {me} last here?", who: me}
              - ask: What is different now?
      Advanced:
        Healing Song: {text: Your Arcane Art heals 1d8 more.}
        Vicious Cacophony: {text: Your Arcane Art adds 1d4 more to damage.}
        It Goes To Eleven:
          move:
            trigger: You play wildly at somebody in earshot.
            roll: CHA
            outcomes:
              Hit: "{target} turns on the closest of their own side."
              Partial: ["{target} is also furious with {me}.", {effect: gm-move}]
        Metal Hurlant:
          move:
            trigger: You blast somebody with a shout or a chord.
            target: true
            roll: CON
            outcomes:
              Hit: {do: Make a racket, as: dealt}
              Partial:
                - choose: Who else is caught in the blast? Pick nobody if they have no sheet.
                  who: gm
                  from: "[c for c in characters() if c != target and c != me]"
                  pick: 0 to 1
                  as: bystander
                  steps: {do: Be attacked, who: bystander, with: {amount: dealt, attacker: me}}
        A Little Help From My Friends:
          text: When your aid works, you take +1 forward too.
          reactions:
            A Little Help From My Friends:
              on: Hit
              to: Aid or Interfere
              if: how == Aid
              steps: {forward: +1}
        Eldritch Tones: {text: Your Arcane Art has two effects at once.}
        Duelist's Parry:
          text: Each Hack and Slash gives you 1 more armor against the next blow.
          reactions:
            Duelist's Parry: {on: Hack and Slash, steps: {forward: +1, to: protection}}
        Bamboozle:
          text: A hit on Parley gives you +1 forward with that person.
          reactions:
            Bamboozle: {on: Hit, to: Parley, steps: {forward: +1, against: target}}
        Multiclass Dabbler: &multiclass
          text: Learn a move of another class, as if you were a level lower.
          tags: not alone
          taken: {do: Take a move of another class, with: {level: Level - 1}}
        Multiclass Initiate:
          requires: Multiclass Dabbler
          text: Learn one more move of another class, as if you were a level lower.
          tags: not alone
          taken: {do: Take a move of another class, with: {level: Level - 1}}
        Healing Chorus:
          values: {Level: 6}
          replaces: Healing Song
          text: Your Arcane Art heals 2d8 more.
        Vicious Blast:
          values: {Level: 6}
          replaces: Vicious Cacophony
          text: Your Arcane Art adds 2d4 more to damage.
        Unforgettable Face:
          values: {Level: 6}
          move:
            trigger: You run into an old acquaintance.
            steps: {forward: +1, against: target}
        Reputation:
          values: {Level: 6}
          move:
            trigger: You meet a stranger who knows you from songs.
            roll: CHA
            outcomes:
              Success: {ask: "Which two things have they heard of {me}?", who: me}
              Partial:
                - {ask: "What is one thing that they have heard of {me}?", who: me}
                - ask: What else have they heard?
        Eldritch Chord:
          values: {Level: 6}
          replaces: Eldritch Tones
          text: Your Arcane Art has two effects at once, and one of them is doubled.
        An Ear For Magic:
          values: {Level: 6}
          move:
            trigger: A foe casts a spell within your hearing.
            steps: &name-the-spell
              - ask: Which spell is it, and what does it do?
              - {forward: +1, when: You act on what you learned.}
        Devious:
          values: {Level: 6}
          text: With Charming and Open you can also ask how you could hurt them. They cannot.
        Duelist's Block:
          values: {Level: 6}
          replaces: Duelist's Parry
          text: Each Hack and Slash gives you 2 more armor against the next blow.
          reactions:
            Duelist's Block: {on: Hack and Slash, steps: {forward: +2, to: protection}}
        Con:
          values: {Level: 6}
          replaces: Bamboozle
          text: A hit on Parley gives you +1 forward with that person, and one true answer.
          reactions:
            Con:
              on: Hit
              to: Parley
              steps:
                - {forward: +1, against: target}
                - {ask: "{me} may ask one question. What is the true answer?", who: target}
        Multiclass Master:
          values: {Level: 6}
          requires: Multiclass Initiate
          text: Learn a third move of another class, as if you were a level lower.
          tags: not alone
          taken: {do: Take a move of another class, with: {level: Level - 1}}

  Cleric:
    values: {Base HP: 8, Base load: 10, Damage die: d6}
    taken:
      - change: {Rations: +5}
      - {add: Gear, name: Holy symbol}
      - choose: What protects {me}?
        options:
          Chainmail: {add: Chainmail}
          Shield: {add: Shield}
      - choose: What does {me} fight with?
        options:
          Warhammer: {add: Warhammer}
          Mace: {add: Mace}
          Staff and bandages: [{add: Staff}, {add: Bandages}]
      - choose: What else does {me} carry?
        options:
          Adventuring gear and rations: [{add: Adventuring Gear}, {change: {Rations: +5}}]
          Healing potion: {add: Healing Potion}
    cards:
      Race:
        Dwarf:
          text: You have one more rote, which lets you question stone.
          gives: Words of Stone
        Human:
          text: One wizard spell counts as a cleric's for you.
          taken:
            - choose: Which wizard spell can {me} be granted?
              from: "[s for s in deck(Spell) if s.playbook == Wizard]"
              as: spell
            - {add: spell, with: {Borrowed: true}}
      Alignment:
        Good: {text: Take a risk to heal somebody.}
        Lawful: {text: Take a risk to keep the rules of your faith.}
        Evil: {text: Hurt somebody to show that your faith is the greater.}
      Bond:
        - They mocked my god
        - They are devout and have my full trust
        - They need me to keep them from harm
        - I mean to bring them to the faith
      Starting:
        Deity:
          text: You serve a god, who has a domain and likes to be petitioned in one way.
          gives: Divine Guidance
          texts: [God, Domain, Petition]
          taken:
            - {do: Name a deity, with: {move: card}}
            - choose: What is the god's domain?
              from: >-
                ["Healing", "Conquest", "Civilization", "Hidden knowledge", "The downtrodden",
                "What lies beneath"]
              as: domain
            - choose: How is the god petitioned?
              from: '["Suffering", "Gaining secrets", "Offering", "Personal victory"]'
              as: petition
            - set: {card.Domain: "{domain}", card.Petition: "{petition}"}
        Divine Guidance:
          tags: not alone
          move:
            trigger: You petition your god in the way that your faith teaches.
            steps: {ask: "What insight or favor from its domain does the god give {me}?"}
        Turn Undead:
          move:
            trigger: You raise your holy symbol against the undead.
            roll: WIS
            outcomes:
              Hit: The undead cannot close with {me} while the prayer lasts and nobody attacks them.
              Success: Those with minds reel for a moment, and the rest run.
        Commune:
          gives: [Cast a Spell, Light, Sanctify, Guidance]
          counters: {Levels behind: {quiet: true}}
          taken: {do: Note the level, with: {move: card}}
          move:
            trigger: You pray in peace for about an hour.
            steps:
              - {end: A distant god, text: Penalties from earlier castings end.}
              - {do: Ready spells, with: {divine: true, level: Level - card.Levels behind}}
        Cast a Spell:
          tags: not alone
          move:
            trigger: You call on a spell that your god has granted.
            target: true
            inputs:
              spell: {from: "[s for s in cards(Spell) if s.Prepared and s.Divine]"}
              others: &more-targets
                ask: Who else is caught, if it covers an area?
                from: characters()
                many: true
                default: "[]"
            needs: &free-to-cast
              not any(s.Active and "blocking" in s.tags for s in cards(Spell)): >-
                {me} must first end the spell that they are keeping up.
              not others or "area" in spell.tags: "{spell} has only one target."
            roll: WIS
            outcomes: &casting
              Hit: {do: Cast, with: {spell: spell, others: others}}
      Advanced:
        Chosen One:
          text: One spell counts as a level lower for you.
          taken: {do: Favor a spell, with: {divine: true}}
        Invigorate:
          text: Those whom you heal take +2 forward to damage.
          reactions:
            Invigorate: {on: Restore, steps: {forward: +2, to: damage, who: patient}}
        The Scales of Life and Death: {text: Others add 1 to Last Breath if you are there.}
        Serenity: {text: One of your ongoing spells is no penalty to casting.}
        First Aid:
          text: Cure Light Wounds comes free with your rotes.
          gives: Cure Light Wounds
        Divine Intervention:
          text: Once after each Commune, your god can undo damage to you or an ally.
          counters: [Hold]
          reactions:
            Favor renewed: {on: Commune, steps: {set: {card.Hold: 1}}}
            Divine Intervention: &intervention
              before: Lose HP
              whose: anyone
              if: amount and subject.kind != Monster and (subject.played or subject.playbook)
              cost: {card.Hold: 1}
              offer: Does {me} call on their god to spare {subject} {amount} damage?
              steps: {let: {amount: 0}}
        Penitent:
          text: When you are hurt, you can take 1d4 more for +1 forward to casting.
          reactions:
            Penitent:
              before: Lose HP
              if: amount and not added
              offer: Does {me} take 1d4 more damage, for +1 forward to casting?
              steps:
                - {roll: d4, name: Penance, as: pain}
                - let: {amount: amount + pain}
                - {forward: +1, to: Cast a Spell}
        Empower:
          text: On 10+ to cast, you can pay a 7-9 cost to double the spell's effect or targets.
        Orison for Guidance:
          flags: {Charged: {quiet: true}}
          move:
            trigger: You give up something precious and ask your god what to do.
            steps:
              - {mark: card.Charged, text: ""}
              - ask: What does the god want of {me}?
          moves:
            Fulfil the Orison:
              trigger: You have done what your god asked.
              needs:
                card.Charged: The god has asked nothing of {me}.
              steps: [{clear: card.Charged, text: ""}, {do: Mark XP}]
        Divine Protection:
          text: With no armor or shield, you have 2 armor.
          modifiers:
            Divine Protection: {field: Armor, add: 2, if: all(a.Stowed for a in cards(Armor))}
        Devoted Healer:
          text: Add your level when you heal another.
          counters: {Levels behind: {quiet: true}}
          taken: {do: Note the level, with: {move: card}}
          modifiers:
            Devoted Healer: {to: healing, add: Level - card.Levels behind, if: target != me}
        Anointed:
          values: {Level: 6}
          requires: Chosen One
          text: A second spell counts as a level lower for you.
          taken: {do: Favor a spell, with: {divine: true}}
        Apotheosis:
          values: {Level: 6}
          texts: [Feature]
          move:
            trigger: You pray for the first time since you learned this.
            needs:
              not card.Feature: "{me} has been changed already."
            steps:
              - {ask: "What mark of the god's does {me}'s body bear for good?", who: me, as: mark}
              - set: {card.Feature: '{mark if mark else "As told at the table"}'}
                text: It goes on your sheet.
        Reaper:
          values: {Level: 6}
          move:
            trigger: After a fight, you tend to the fallen and offer the win to your god.
            steps: {forward: +1}
        Providence:
          values: {Level: 6}
          replaces: Serenity
          text: Two of your ongoing spells are no penalty to casting.
        Greater First Aid:
          values: {Level: 6}
          requires: First Aid
          text: Cure Moderate Wounds comes free with your rotes.
          gives: Cure Moderate Wounds
        Divine Invincibility:
          values: {Level: 6}
          replaces: Divine Intervention
          text: Twice after each Commune, your god can undo damage to you or an ally.
          counters: [Hold]
          reactions:
            Favor renewed: {on: Commune, steps: {set: {card.Hold: 2}}}
            Divine Invincibility: *intervention
        Martyr:
          values: {Level: 6}
          replaces: Penitent
          text: As Penitent, and that spell also harms or heals your level more.
          counters: {Levels behind: {quiet: true}}
          flags: {Charged: {quiet: true}}
          taken: {do: Note the level, with: {move: card}}
          modifiers:
            Martyr:
              to: [damage, healing]
              add: Level - card.Levels behind
              if: card.Charged and tagged(Cast a Spell)
          reactions:
            Martyr:
              before: Lose HP
              if: amount and not added
              offer: Does {me} take 1d4 more damage, to strengthen their next spell?
              steps:
                - {roll: d4, name: Penance, as: pain}
                - let: {amount: amount + pain}
                - {forward: +1, to: Cast a Spell}
                - mark: card.Charged
            Pain spent:
              on: Cast a Spell
              if: card.Charged and not carrying(Martyr)
              steps: {clear: card.Charged}
        Divine Armor:
          values: {Level: 6}
          replaces: Divine Protection
          text: With no armor or shield, you have 3 armor.
          modifiers:
            Divine Armor: {field: Armor, add: 3, if: all(a.Stowed for a in cards(Armor))}
        Greater Empower:
          values: {Level: 6}
          replaces: Empower
          text: As Empower, and on 12+ it costs nothing.
        Multiclass Dabbler:
          values: {Level: 6}
          text: Learn a move of another class, as if you were a level lower.
          tags: not alone
          taken: {do: Take a move of another class, with: {level: Level - 1}}
      # A `taxing` spell gives -1 to casting while it goes on, and a `blocking` one forbids it.
      Spell:
        Light: {text: A thing shines like a torch while it is near the caster.}
        Sanctify: {text: Food or water is made holy and wholesome.}
        Guidance: {text: The god's symbol points the way., tags: asks}
        Words of Stone:
          text: A stone answers three questions.
          tags: asks
        Bless:
          values: {Level: 1}
          text: A fighter in this battle takes +1 ongoing.
          tags: [ongoing, taxing, helpful]
          reactions:
            Bless:
              on: Work a spell
              if: spell == card
              steps: {ongoing: times, who: victims, until: scene, stack: false}
            Blessing lifted:
              before: Let a spell go
              if: spell == card
              steps:
                - end: Bless
                  who: >-
                    [card.Bearer] if any(held(Bless, c).Active for c in party if c != me)
                    else characters()
            Battle over:
              on: scene end
              if: card.Active
              steps: {clear: [card.Active, card.Bearer]}
        Cure Light Wounds:
          values: {Level: 1, Dice: d8}
          text: A touch heals 1d8.
          tags: heals
        Detect Alignment:
          values: {Level: 1}
          text: The caster names an alignment, and senses what here has it.
          tags: asks
        Cause Fear:
          values: {Level: 1}
          text: A creature with a mind dreads an object of the caster's choice.
          tags: [ongoing, taxing]
        Magic Weapon:
          values: {Level: 1}
          text: The weapon in hand deals 1d4 more.
          tags: [ongoing, taxing]
          leaves: Doubling its 1d4 with Empower.
          reactions:
            Magic Weapon:
              on: Work a spell
              if: spell == card
              steps:
                - choose: Which weapon is {me} holding?
                  from: "[w for w in cards(Weapon) if not w.Dropped]"
                  as: weapon
                  steps: {mark: weapon.Enchanted}
            Weapon dimmed:
              on: Let a spell go
              if: spell == card
              steps: {each: cards(Weapon), as: weapon, steps: {clear: weapon.Enchanted}}
        Sanctuary:
          values: {Level: 1}
          text: Inside the ground that was paced out, the caster senses malice and healing adds 1d4.
          tags: lasting
          modifiers:
            Sanctuary:
              to: [healing, resting]
              whose: anyone
              add: d4
              if: card.Active
              when: Whoever is healed is inside the sanctuary.
        Speak With Dead:
          values: {Level: 1}
          text: A corpse answers three questions.
          tags: asks
        Animate Dead:
          values: {Level: 3, Dice: d4}
          text: A fresh corpse rises to serve, with 1 HP and +1 to every roll.
          tags: [ongoing, taxing, counts]
          leaves: The GM makes the zombie's sheet, with the traits that were picked.
          reactions:
            Animate Dead:
              on: Work a spell
              if: spell == card
              steps:
                - choose: What is the zombie like?
                  pick: result
                  options: {One stat at +2: , 2 more HP a level: , It can think: , It looks alive: }
        Cure Moderate Wounds:
          values: {Level: 3, Dice: 2d8}
          text: A touch heals 2d8.
          tags: heals
        Darkness:
          values: {Level: 3}
          text: Unnatural gloom fills a place in sight.
          tags: [ongoing, taxing]
        Resurrection:
          values: {Level: 3}
          text: The dead can return, on the GM's terms.
          reactions:
            Resurrection:
              on: Work a spell
              if: spell == card
              steps:
                - choose: What will it take?
                  who: gm
                  pick: 1 to 4
                  options: {A long time: , Somebody's help: , Great expense: , A sacrifice: }
                - {ask: "Does {first(victims)} rise now?", type: flag, as: now, if: victims}
                - if: now
                  then:
                    - {clear: [Dead, Doomed], who: victims}
                    - {set: {HP: 1}, who: "[c for c in victims if c.HP == 0]"}
        Hold Person:
          values: {Level: 3}
          text: A person can only speak, until hurt or until the caster leaves or casts again.
          tags: [lasting, until the next]
          reactions:
            Freed by pain: &ends-on-harm
              on: Lose HP
              whose: anyone
              if: amount and card.Active and subject == card.Bearer
              steps: {do: Let a spell go, with: {spell: card}}
        Revelation:
          values: {Level: 5}
          text: The god makes the situation plain.
          tags: asks
          reactions:
            Revelation:
              on: Work a spell
              if: spell == card
              steps: {forward: times, when: You act on what you learned.}
        Cure Critical Wounds:
          values: {Level: 5, Dice: 3d8}
          text: A touch heals 3d8.
          tags: heals
        Divination:
          values: {Level: 5}
          text: The caster sees whatever they name as though standing by it.
          tags: asks
        Contagion:
          values: {Level: 5}
          text: A creature in sight sickens as the caster wills.
          tags: [ongoing, taxing]
        Words of the Unspeaking:
          values: {Level: 5}
          text: An object answers three questions.
          tags: asks
        True Seeing:
          values: {Level: 5}
          text: No illusion or disguise fools the caster's eyes.
          tags: [ongoing, taxing, asks]
        Trap Soul:
          values: {Level: 5}
          text: A gem catches a dying creature's soul. Moves against it take +1.
          tags: lasting
          reactions: &soul-in-a-gem
            Soul caught:
              on: Work a spell
              if: spell == card
              steps: {add: Trapped Soul, who: victims}
            Soul freed:
              before: Let a spell go
              if: spell == card
              steps: {remove: "held(Trapped Soul, card.Bearer)"}
        Word of Recall:
          values: {Level: 7}
          text: A chosen word will bring the caster, and those touching them now, back to this spot.
          tags: lasting
        Heal:
          values: {Level: 7}
          text: A touch heals as much as the caster's own maximum HP.
          reactions:
            Heal:
              on: Work a spell
              if: spell == card
              steps:
                - each: victims if victims else [target]
                  as: patient
                  steps: {do: Give healing, with: {formula: Max HP, patient: patient, times: times}}
        Harm:
          values: {Level: 7, Dice: 2d8}
          text: A touch deals 2d8 to a foe and 1d6 to the caster, through any armor.
          tags: [harms, ignores armor]
          reactions:
            Harm:
              on: Work a spell
              if: spell == card
              steps:
                - {roll: d6, name: Backlash, as: dealt}
                - {do: Lose HP, with: {amount: dealt}}
        Sever:
          values: {Level: 7}
          text: A limb comes off. It hurts, but costs no HP.
          tags: [ongoing, taxing]
        Mark of Death:
          values: {Level: 7}
          text: Runes are left that slay the creature they name if it reads them.
        Control Weather:
          values: {Level: 7}
          text: In about a day the weather turns as asked, and stays so for some days.
        Storm of Vengeance:
          values: {Level: 9}
          text: The sky does whatever impossible thing the caster asks.
        Repair:
          values: {Level: 9}
          text: All that one past event did to the target is undone.
          reactions:
            Repair:
              on: Work a spell
              if: spell == card
              steps:
                - each: victims if victims else [me]
                  as: patient
                  steps:
                    - {ask: "How many HP did that event cost {patient}?", type: number, as: lost}
                    - {do: Regain HP, who: patient, with: {amount: lost}}
                    - choose: Which debilities came of it?
                      who: gm
                      from: "[d for d in patient.Debilities if d]"
                      pick: 0 to 6
                      as: debility
                      steps: {clear: debility}
                    - choose: Which conditions came of it?
                      who: gm
                      from: cards(Condition, patient)
                      pick: 0 to 6
                      as: condition
                      steps: {remove: condition}
        Divine Presence:
          values: {Level: 9}
          text: Whoever comes near without the caster's leave takes 1d10 more whenever hurt.
          tags: [ongoing, taxing]
          reactions:
            Divine Presence:
              on: Lose HP
              whose: others
              if: card.Active and amount and not added and subject.HP
              steps: {do: Add to the hurt, with: {formula: d10, victim: subject, spell: card}}
        Consume Unlife:
          values: {Level: 9}
          text: A mindless undead is destroyed, and the HP that it had heal the caster or an ally.
          reactions:
            Consume Unlife:
              on: Work a spell
              if: spell == card
              steps:
                - let: {stolen: sum(c.HP for c in victims)}
                - {ask: How many HP did it have?, type: number, as: stolen, if: not victims}
                - {set: {HP: 0}, who: victims}
                - {do: Give healing, with: {formula: stolen, times: times}}
        Plague:
          values: {Level: 9}
          text: A settlement suffers a scourge that suits the god.
          tags: [ongoing, taxing]

  Druid:
    values: {Base HP: 6, Base load: 6, Damage die: d6}
    taken:
      - {add: Gear, name: Token of the land}
      - choose: What protects {me}?
        options:
          Hide armor: {add: Hide Armor}
          Wooden shield: {add: Wooden Shield}
      - choose: What does {me} fight with?
        options:
          Shillelagh: {add: Shillelagh}
          Staff: {add: Staff}
          Spear: {add: Spear}
      - choose: What else does {me} carry?
        options:
          Adventuring gear: {add: Adventuring Gear}
          Poultices and herbs: {add: Poultices_and_Herbs}
          Pipeleaf: {add: Halfling Pipeleaf}
          3 antitoxins: {each: 3, steps: {add: Antitoxin}}
    cards:
      Race:
        Elf: {text: The Great Forests are your land too.}
        Human: {text: You can also take the shape of any farm or household animal.}
        Halfling:
          text: You and your allies heal 1d6 more in camp.
          modifiers:
            Songs of healing: {to: resting, whose: anyone, add: d6, stack: songs}
      Alignment:
        Chaotic: {text: Tear down something that stands for civilization.}
        Good: {text: Nurture a thing or a person.}
        Neutral: {text: Rid the world of something that offends nature.}
      Bond:
        - They have the scent of prey
        - The spirits warn me that peril trails them
        - I let them see a hidden rite
        - We are bound by shared blood
      Starting:
        Born of the Soil:
          text: You can take the shapes of one land's animals, and bear a mark of it in all of them.
          gives: [Spirit Tongue, Shapeshifter, Studied Essence]
          texts: [Land, Tell]
          taken:
            - {do: Pick a land, with: {move: card}}
            - {ask: "What mark of that land does {me} bear?", who: me, as: tell}
            - set: {card.Tell: "{tell}"}
        By Nature Sustained:
          text: You never use up rations.
          reactions:
            By Nature Sustained: {before: Eat, steps: {let: {meals: 0}}}
        Spirit Tongue:
          tags: not alone
          text: You understand the animals of your land, and those that you have studied.
        Shapeshifter:
          tags: not alone
          counters: [Hold]
          flags: {Dangerous: {quiet: true}}
          move:
            trigger: You take the shape of an animal of your land, or one that you have studied.
            inputs:
              form: {type: text, default: an animal}
              dangerous: {ask: Is it a fighting beast?, default: false}
            steps:
              - {end: changed back, text: Any earlier shape ends.}
              - {set: {card.Dangerous: dangerous}, text: ""}
            roll: WIS
            outcomes:
              Success: {set: {card.Hold: 3}, text: Hold 3.}
              Partial: {set: {card.Hold: 2}, text: Hold 2.}
              Miss: [{set: {card.Hold: 1}, text: Hold 1.}, {effect: gm-move}]
            after:
              - ask: "{me} becomes {form}. What moves does that shape have?"
                text: The GM says what moves the shape has.
          moves:
            Use Your Form:
              trigger: You make a move of your borrowed shape. With no hold left, you change back.
              cost: {card.Hold: 1}
              steps:
                - "{me} does what this shape does best."
                - {do: Return to your own form, if: not card.Hold, text: ""}
            Change Back:
              trigger: You give up your borrowed shape, and all its hold.
              needs:
                card.Hold: "{me} is in their own shape."
              steps: {do: Return to your own form}
        Studied Essence:
          tags: not alone
          texts: [Studied]
          move:
            trigger: You meditate on an animal's spirit.
            text: You can take its shape from now on.
            inputs:
              species: {type: text}
            steps:
              - set: {card.Studied: '{card.Studied}{", " if card.Studied else ""}{species}'}
      Advanced:
        Hunter's Brother:
          text: Learn a ranger's move.
          tags: not alone
          taken: {do: Take a move of another class, with: {class: Ranger}}
        Red of Tooth and Claw:
          text: As a fighting beast, your damage is d8.
          reactions:
            Red of Tooth and Claw:
              before: Strike
              if: held(Shapeshifter).Dangerous and most(base) < 8
              steps: {let: {base: d8}}
        Communion of Whispers:
          move:
            trigger: You linger in a place and call to its spirits.
            roll: WIS
            outcomes:
              Success: {ask: "What clear and helpful vision comes to {me}?"}
              Partial: {ask: "What clouded vision comes to {me}?"}
              Miss: [{ask: "What dreadful vision comes to {me}?"}, {forward: -1}]
        Barkskin:
          text: You have 1 more armor, unless you are marked as off the ground.
          flags: [Off the ground]
          modifiers:
            Barkskin: {field: Armor, add: 1, if: not card.Off the ground}
          moves:
            Change Footing:
              trigger: Your feet leave the ground, or come back to it.
              text: Barkskin stops, or starts again.
              steps: {set: {card.Off the ground: not card.Off the ground}}
        Eyes of the Tiger:
          texts: [Animal]
          move:
            trigger: You daub an animal, so as to see what it sees from any distance.
            text: It takes the place of the last one.
            inputs:
              animal: {type: text}
            steps: {set: {card.Animal: "{animal}"}}
        Shed:
          text: You can give up a borrowed shape to escape damage.
          reactions:
            Shed:
              before: Lose HP
              if: amount and held(Shapeshifter).Hold
              offer: Does {me} change back, to escape {amount} damage?
              steps: [{let: {amount: 0}}, {do: Return to your own form}]
        Thing-Talker: {text: "You can speak with, study and become plants and stones too."}
        Formcrafter:
          text: In each shape you pick a stat to take +1, and the GM one to take -1.
          reactions:
            Formcrafter:
              on: Shapeshifter
              steps:
                - {choose: Which stat does this shape favor?, from: stats, as: strong}
                - {ongoing: +1, to: strong, until: changed back}
                - {choose: Which stat does this shape hamper?, who: gm, from: stats, as: poor}
                - {ongoing: -1, to: poor, until: changed back}
        Elemental Mastery:
          move:
            trigger: You ask a task of the spirits of an element.
            roll: WIS
            outcomes:
              Hit:
                - choose: What goes right for {me}?
                  pick: 2 if Success else 1
                  options: {It does what you wanted: , Nature asks no price: , You keep control: }
                  text: "Pick two on 10+, or else one: it works, it is free, you keep control."
              Miss: [The calling ends in disaster., {effect: gm-move}]
        Balance:
          text: Each time that you deal damage, you gain 1 balance.
          counters: [Balance]
          reactions:
            Balance gained: {on: Roll damage, if: result, steps: {change: {card.Balance: +1}}}
          move:
            trigger: You lay a hand on somebody, to heal 1d4 for each balance that you spend.
            inputs:
              spent: {ask: How much balance?, min: 1, max: "min(20, card.Balance)"}
            needs:
              card.Balance: "{me} has no balance."
            steps:
              - {change: {card.Balance: -spent}, text: ""}
              - {do: Give healing, with: {formula: spent * d4, patient: target}}
        Embracing No Form:
          values: {Level: 6}
          text: Each shape gives you 1d4 more hold.
          reactions:
            Embracing No Form:
              on: Shapeshifter
              steps:
                - {roll: d4, name: More hold, as: more}
                - change: {held(Shapeshifter).Hold: more}
        Doppelgänger's Dance:
          values: {Level: 6}
          text: You can study one person, and take their very shape.
          moves:
            Hide Your Tell:
              trigger: You hide your land's mark, until you change back.
              needs:
                held(Shapeshifter).Hold: "{me} is in their own shape."
              steps: {ongoing: -1, until: changed back, stack: false}
        Blood and Thunder:
          values: {Level: 6}
          replaces: Red of Tooth and Claw
          text: As a fighting beast, your damage is d10.
          reactions:
            Blood and Thunder:
              before: Strike
              if: held(Shapeshifter).Dangerous and most(base) < 10
              steps: {let: {base: d10}}
        The Druid Sleep:
          values: {Level: 6}
          texts: [Land]
          move:
            trigger: You rest long in a fitting place, to make a second land your own.
            needs:
              not card.Land: "{me} has slept that sleep already."
            steps:
              - {do: Pick a land, with: {move: card}, text: Pick the land.}
              - ask: How long does it take, and at what cost?
        World-Talker:
          values: {Level: 6}
          requires: Thing-Talker
          text: You can speak with, study and become the four elements too.
        Stalker's Sister:
          values: {Level: 6}
          requires: Hunter's Brother
          text: Learn another ranger's move.
          tags: not alone
          taken: {do: Take a move of another class, with: {class: Ranger}}
        Formshaper:
          values: {Level: 6}
          requires: Formcrafter
          text: Each shape has 1 more armor or 1d4 more damage, as you pick.
          reactions:
            Formshaper:
              on: Shapeshifter
              steps:
                - choose: What does this shape have more of?
                  options:
                    Armor: {ongoing: +1, field: Armor, until: changed back}
                    Damage: {ongoing: d4, to: damage, until: changed back}
        Chimera:
          values: {Level: 6}
          text: Your shape can blend up to three animals, with a move from each.
        Weather Weaver:
          values: {Level: 6}
          move:
            trigger: Dawn finds you out of doors.
            steps: {ask: "What weather does {me} decree for today?", who: me}

  Fighter:
    values: {Base HP: 10, Base load: 12, Damage die: d10}
    taken:
      - change: {Rations: +5}
      - choose: What protects {me}?
        options:
          Chainmail and adventuring gear: [{add: Chainmail}, {add: Adventuring Gear}]
          Scale armor: {add: Scale Armor}
      - choose: What else does {me} carry?
        pick: 2
        options:
          2 healing potions: {each: 2, steps: {add: Healing Potion}}
          Shield: {add: Shield}
          Antitoxin, rations and herbs:
            - add: Antitoxin
            - change: {Rations: +5}
            - add: Poultices_and_Herbs
          22 coins: {change: {Coin: +22}}
    cards:
      Race:
        Dwarf:
          text: Over a drink, you can Parley with CON.
          modifiers:
            Shared drink: {to: Parley, instead: CON, when: You are drinking together.}
        Elf:
          text: Weapons of one type are precise in your hands.
          texts: [Favored weapon]
          taken:
            - choose: Which type of weapon is precise for {me}?
              from: >-
                ["Sword", "Hammer", "Fists"] + [w.name for w in deck(Weapon) if w.Melee and w.Price]
              as: type
            - set: {card.Favored weapon: "{type}"}
        Halfling:
          text: Take +1 to Defy Danger where being small helps.
          modifiers:
            Small: {to: Defy Danger, add: +1, when: Being small helps.}
        Human:
          text: Once a battle, have one damage roll made again.
          flags:
            Spent:
            Watches others: {text: Offer the reroll for other characters' damage too.}
          reactions:
            Second chance regained: {on: scene end, if: card.Spent, steps: {clear: card.Spent}}
      Alignment:
        Good: {text: Stand up for somebody weaker.}
        Neutral: {text: Beat a foe who is your match.}
        Evil: {text: Slay a foe who is helpless or has yielded.}
      Bond:
        - They would be dead but for me
        - I took an oath to guard them
        - I doubt that they will last down here
        - I will toughen them up
      Starting:
        Bend Bars, Lift Gates:
          move:
            trigger: You smash through an obstacle by main force.
            roll: STR
            outcomes:
              Hit:
                - choose: What goes right for {me}?
                  pick: 3 if Success else 2
                  options: {It is quick: , Nothing else breaks: , It is quiet: , It can be mended: }
                  text: "Pick three on 10+, or else two: quick, harmless, quiet, easy to mend."
        Armored: {text: Clumsy armor is no penalty to you.}
        Signature Weapon:
          text: You have a weapon like no other, with two enhancements.
          taken:
            - {stop: true, if: has(Signature Arm)}
            - choose: What is {me}'s own weapon?
              from: '["Sword", "Axe", "Hammer", "Spear", "Flail", "Fists"]'
              as: form
            - choose: How does it look?
              from: '["Ancient", "Unblemished", "Ornate", "Blood-stained", "Sinister"]'
              as: style
            - add: Signature Arm
              name: Signature {form}
              with: {Form: "{form}", Traits: "{style}"}
            - do: Pick a range
            - {do: Enhance the weapon, with: {number: 2}}
      Advanced:
        Merciless:
          text: You deal 1d4 more damage.
          modifiers:
            Merciless: {to: damage, add: d4}
        Heirloom:
          move:
            trigger: You seek counsel from the spirits in your own weapon.
            roll: CHA
            outcomes:
              Success: {ask: "What do the spirits tell {me}, in full? Do they ask anything back?"}
              Partial: {ask: "What do the spirits hint to {me}? Do they ask anything back?"}
        Armor Mastery:
          text: You can escape damage by taking 1 from your armor or shield for good.
          reactions:
            Armor Mastery:
              before: Lose HP
              if: amount and any(a.Armor and not a.Stowed for a in cards(Armor))
              offer: Does {me} let their armor suffer in place of {amount} damage?
              steps: [{let: {amount: 0}}, {do: Sacrifice armor}]
        Improved Weapon:
          text: Your own weapon gains an enhancement.
          taken: {do: Enhance the weapon}
        Seeing Red:
          text: Take +1 to Discern Realities in a fight.
          modifiers:
            Seeing Red: {to: Discern Realities, add: +1, when: You are in a fight.}
        Interrogator:
          text: With threats, you can Parley with STR.
          modifiers:
            Interrogator: {to: Parley, instead: STR, when: You threaten violence.}
        Scent of Blood:
          text: After Hack and Slash, your next blow at that foe deals 1d4 more.
          reactions:
            Scent of Blood: {on: Hack and Slash, steps: {forward: d4, to: damage, against: target}}
        Multiclass Dabbler: *multiclass
        Iron Hide:
          text: You have 1 more armor.
          modifiers:
            Iron Hide: {field: Armor, add: 1}
        Blacksmith:
          leaves: The powers that pass to the signature weapon are entered by an edit.
          move:
            trigger: At a forge, you melt a magic weapon's powers into your own weapon.
            text: The magic weapon is destroyed.
            inputs:
              weapon: {from: "[w for w in cards(Weapon) if w != Signature Arm]"}
            steps:
              - The powers of {weapon} pass to {held(Signature Arm)}.
              - remove: weapon
        Bloodthirsty:
          values: {Level: 6}
          replaces: Merciless
          text: You deal 1d8 more damage.
          modifiers:
            Bloodthirsty: {to: damage, add: d8}
        Armored Perfection:
          values: {Level: 6}
          replaces: Armor Mastery
          text: As Armor Mastery, and you take +1 forward against the attacker.
          reactions:
            Armored Perfection:
              before: Lose HP
              if: amount and any(a.Armor and not a.Stowed for a in cards(Armor))
              offer: Does {me} let their armor suffer in place of {amount} damage?
              steps:
                - let: {amount: 0}
                - do: Sacrifice armor
                - {forward: +1, against: attacker}
        Evil Eye:
          values: {Level: 6}
          requires: Seeing Red
          move:
            trigger: A fight begins.
            roll: CHA
            outcomes:
              Success: {hold: 2}
              Partial: {hold: 1}
              Miss: ["Every foe picks out {me} as the one to fear.", {effect: gm-move}]
          moves:
            Lock Eyes:
              trigger: You fix an NPC with your stare.
              spends: Evil Eye
              steps: They can do nothing until {me} looks away.
        Taste of Blood:
          values: {Level: 6}
          replaces: Scent of Blood
          text: After Hack and Slash, your next blow at that foe deals 1d8 more.
          reactions:
            Taste of Blood: {on: Hack and Slash, steps: {forward: d8, to: damage, against: target}}
        Multiclass Initiate:
          values: {Level: 6}
          requires: Multiclass Dabbler
          text: Learn one more move of another class, as if you were a level lower.
          tags: not alone
          taken: {do: Take a move of another class, with: {level: Level - 1}}
        Steel Hide:
          values: {Level: 6}
          replaces: Iron Hide
          text: You have 2 more armor.
          modifiers:
            Steel Hide: {field: Armor, add: 2}
        Through Death's Eyes:
          values: {Level: 6}
          move:
            trigger: You join a battle, and glimpse how it ends.
            roll: WIS
            outcomes:
              Success: {ask: "Which NPC will survive, and which will fall?", who: me}
              Partial: {ask: Name one NPC who will survive or one who will fall., who: me}
              Miss: ["{me} foresees their own end.", {ongoing: -1, until: scene}]
        Eye for Weaponry:
          values: {Level: 6}
          move:
            trigger: You size up a foe's arms.
            steps: {ask: "What damage does {target} deal?"}
        Superior Warrior:
          values: {Level: 6}
          text: On 12+ to Hack and Slash, you also awe or scare the foe.
          reactions:
            Superior Warrior:
              on: Success
              to: Hack and Slash
              if: score >= 12
              steps: "{target} is awed, shaken or afraid."

  Paladin:
    values: {Base HP: 10, Base load: 12, Damage die: d10}
    taken:
      - change: {Rations: +5}
      - add: Scale Armor
      - {add: Gear, name: Mark of faith}
      - choose: What does {me} fight with?
        options:
          Halberd: {add: Halberd}
          Long sword and shield: [{add: Long Sword, with: {Weight: 1}}, {add: Shield}]
      - choose: What else does {me} carry?
        options:
          Adventuring gear: {add: Adventuring Gear}
          Rations and a healing potion: [{change: {Rations: +5}}, {add: Healing Potion}]
    cards:
      Race:
        Human:
          text: A prayer shows you what is evil.
          moves:
            Sense Evil:
              trigger: You pray to be shown what is wicked.
              steps: {ask: "What near {me} is evil?"}
      Alignment:
        Lawful: {text: Show a lawbreaker or a heathen no pity.}
        Good: {text: Take a risk to shield somebody weaker.}
      Bond:
        - Their ways put their soul at risk
        - We have fought side by side and I trust them
        - I honor their creed and pray that they outgrow it
        - Their courage can teach me much
      Starting:
        Lay on Hands:
          move:
            trigger: You touch somebody and pray for their health.
            inputs:
              cure: {options: [Wounds, Disease], default: Wounds}
            roll: CHA
            outcomes:
              Hit:
                - if: cure == Wounds
                  then:
                    - let: {patient: target}
                    - choose: Whom does {me} heal? Pick nobody for somebody with no sheet.
                      if: not patient
                      from: "[c for c in characters() if not c.Dead]"
                      pick: 0 to 1
                      as: patient
                    - let: {was: patient.HP}
                    - {do: Restore, with: {formula: d8, patient: patient}, as: healed}
                    - let: {healed: openly(patient.HP - was) if patient else healed}
                    - {do: Lose HP, with: {amount: healed}, if: Partial}
                  else:
                    - "{target} is rid of one disease."
                    - {say: "{me} has it now.", if: Partial}
                  text: Heal 1d8, or cure a disease. On 7-9, you take on what you healed.
        Armored: {text: Clumsy armor is no penalty to you.}
        I Am the Law:
          move:
            trigger: You command an NPC in your god's name.
            roll: CHA
            outcomes:
              Hit:
                - choose: What does {target} do?
                  who: gm
                  options: {Obeys: , Backs off and runs: , Attacks: {effect: gm-move}}
              Success: {forward: +1, against: target}
              Miss: ["{target} pays no heed.", {forward: -1, against: target}]
        Quest:
          flags:
            Questing:
            Boons:
              - Sure direction
              - Invulnerability
              - Badge of authority
              - Sense for lies
              - Understood by all
              - No bodily needs
            Vows: [Honor, Temperance, Piety, Valor, Truth, Hospitality]
          texts: [Goal]
          reactions:
            No bodily needs: {before: Eat, if: card.No bodily needs, steps: {let: {meals: 0}}}
            Invulnerability:
              before: Lose HP
              if: amount and card.Invulnerability
              offer: Is this the kind of harm that {me}'s quest wards off?
              steps: {let: {amount: 0}}
          move:
            trigger: You pray, cleanse yourself and take up a mission.
            text: Name it and pick up to two boons. The GM picks your vows.
            inputs:
              goal: {type: text, ask: "What will you slay, defend or find the truth of?"}
            steps:
              - {each: card.Boons + card.Vows, as: old, steps: {clear: old}}
              - mark: card.Questing
              - set: {card.Goal: "{goal}"}
              - choose: Which boons does {me} ask for?
                from: card.Boons
                pick: 0 to 2 + has(Perfect Knight)
                as: boon
                steps: {mark: boon}
              - choose: Which vows must {me} keep?
                who: gm
                from: card.Vows
                pick: 1 to 6
                as: vow
                steps: {mark: vow}
          moves:
            End the Quest:
              trigger: Your mission is over, or you have broken a vow.
              text: Its boons and vows end.
              needs:
                card.Questing: "{me} has no quest."
              steps:
                - {each: card.Boons + card.Vows, as: old, steps: {clear: old}}
                - clear: [card.Questing, card.Goal]
      Advanced:
        Divine Favor: &turn-to-a-god
          text: You take up a god, and Commune and cast as a cleric who starts at level 1.
          gives: Commune
          texts: [God]
          taken: {do: Name a deity, with: {move: card}}
        Bloody Aegis:
          text: You can take a debility in place of damage.
          reactions:
            Bloody Aegis:
              before: Lose HP
              if: amount and count(Debilities) < 6
              offer: Does {me} take a debility in place of {amount} damage?
              steps:
                - let: {amount: 0}
                - {choose: Which debility?, from: "[d for d in Debilities if not d]", as: debility}
                - mark: debility
        Smite:
          text: On a quest, you deal 1d4 more damage.
          modifiers:
            Smite: {to: damage, add: d4, if: held(Quest).Questing}
        Exterminatus:
          flags: [Sworn]
          texts:
            Foe: {type: character}
          modifiers:
            Exterminatus: {to: damage, add: 2d4, if: card.Sworn and card.Foe and target == card.Foe}
            Sworn against another: {to: damage, add: -4, if: card.Sworn and target != card.Foe}
            Sworn foe:
              to: damage
              add: 2d4 + 4
              if: card.Sworn and not card.Foe
              when: This is the foe whom you swore to beat.
          reactions:
            Oath kept:
              on: Dead
              whose: others
              if: card.Sworn and subject == card.Foe and subject.Dead
              steps: {clear: [card.Sworn, card.Foe]}
          move:
            trigger: You swear out loud to beat one foe.
            text: Until then you deal 2d4 more to them, and 4 less to all others.
            needs:
              not card.Sworn: "{me} is bound by an earlier oath."
            steps: [{mark: card.Sworn}, {set: {card.Foe: target}}]
          moves:
            End the Oath:
              trigger: Your sworn foe is beaten, or you have atoned for failing.
              text: Your damage is as it was.
              needs:
                card.Sworn: "{me} has sworn no oath."
              steps: {clear: [card.Sworn, card.Foe]}
        Charge!:
          move:
            trigger: You are first into the fight.
            text: Those who follow take +1 forward.
            inputs:
              followers: &followers {from: *allies, many: true, default: *allies}
            steps: {forward: +1, who: followers}
        Staunch Defender:
          text: Defend gives you 1 more hold, even on a miss.
          reactions:
            Staunch Defender: {on: Defend, steps: {hold: 1, for: Defend}}
        Setup Strike:
          text: After Hack and Slash, an ally's next blow at that foe deals 1d4 more.
          reactions:
            Setup Strike:
              on: Hack and Slash
              steps:
                - {choose: "Whom does {me} set up?", from: *allies, as: ally}
                - {forward: d4, to: damage, who: ally, against: target}
        Holy Protection:
          text: On a quest, you have 1 more armor.
          modifiers:
            Holy Protection: {field: Armor, add: 1, if: held(Quest).Questing}
        Voice of Authority:
          text: Take +1 to Order Hirelings.
          modifiers:
            Voice of Authority: {to: Order Hirelings, add: +1}
        Hospitaller:
          text: You heal allies 1d8 more.
          modifiers:
            Hospitaller: {to: healing, add: d8, if: target != me}
        Evidence of Faith:
          values: {Level: 6}
          requires: Divine Favor
          move:
            trigger: You watch a god's magic at work.
            steps:
              - ask: Which god is behind it, and what does it do?
              - {forward: +1, when: You act on what you learned.}
        Holy Smite:
          values: {Level: 6}
          replaces: Smite
          text: On a quest, you deal 1d8 more damage.
          modifiers:
            Holy Smite: {to: damage, add: d8, if: held(Quest).Questing}
        Ever Onward:
          values: {Level: 6}
          replaces: Charge!
          move:
            trigger: You are first into the fight.
            text: Those who follow take +1 forward, and 2 more armor against the next blow.
            inputs:
              followers: *followers
            steps:
              - {forward: +1, who: followers}
              - {forward: +2, to: protection, who: followers}
        Impervious Defender:
          values: {Level: 6}
          replaces: Staunch Defender
          text: Defend gives you 1 more hold, even on a miss. On 12+ it foils an attacker instead.
          reactions:
            Impervious Defender:
              on: Defend
              steps:
                - if: score < 12
                  then: {hold: 1, for: Defend}
                  else: {ask: "The closest attacker is foiled. What edge does {me} gain?"}
        Tandem Strike:
          values: {Level: 6}
          replaces: Setup Strike
          text: As Setup Strike, and the ally also takes +1 forward against that foe.
          reactions:
            Tandem Strike:
              on: Hack and Slash
              steps:
                - {choose: "Whom does {me} set up?", from: *allies, as: ally}
                - {forward: d4, to: damage, who: ally, against: target}
                - {forward: +1, who: ally, against: target}
        Divine Protection:
          values: {Level: 6}
          replaces: Holy Protection
          text: On a quest, you have 2 more armor.
          modifiers:
            Divine Protection: {field: Armor, add: 2, if: held(Quest).Questing}
        Divine Authority:
          values: {Level: 6}
          replaces: Voice of Authority
          text: Take +1 to Order Hirelings. On 12+ they outdo themselves.
          modifiers:
            Divine Authority: {to: Order Hirelings, add: +1}
          reactions:
            Inspiring orders:
              on: Success
              to: Order Hirelings
              if: score >= 12
              steps: The hireling forgets all fear, and does the job superbly.
        Perfect Hospitaller:
          values: {Level: 6}
          replaces: Hospitaller
          text: You heal allies 2d8 more.
          modifiers:
            Perfect Hospitaller: {to: healing, add: 2d8, if: target != me}
        Indomitable:
          values: {Level: 6}
          text: Each debility gives you +1 forward against its cause.
          reactions:
            Indomitable:
              on: Debilities
              if: amount > 0
              steps: {forward: +1, when: You act against what gave you the debility.}
        Perfect Knight:
          values: {Level: 6}
          text: A quest gives you three boons.

  Ranger:
    values: {Base HP: 8, Base load: 11, Damage die: d8}
    taken:
      - change: {Rations: +5, Ammo: +3}
      - add: Leather Armor
      - add: Hunter's Bow
      - choose: What does {me} fight with up close?
        options:
          Short sword: {add: Short Sword}
          Spear: {add: Spear, with: {Thrown: false}}
      - add: Adventuring Gear
      - choose: What else does {me} carry?
        options:
          More rations: {change: {Rations: +5}}
          More arrows: {change: {Ammo: +3}}
    cards:
      Race:
        Elf:
          text: On a perilous journey through the wilds, your job always goes as on a 10+.
          modifiers:
            At home in the wilds: {to: Journey Job, outcome: Success, if: wilderness}
        Human: {text: You eat no ration when you camp in a dungeon or a city.}
      Alignment:
        Chaotic: {text: Release somebody from whatever binds them.}
        Good: {text: Take a risk to fight something that offends nature.}
        Neutral: {text: Come to the aid of a wild beast or spirit.}
      Bond:
        - They are in my debt for an earlier trek
        - They love the wild and so are my friend
        - They scorn the wild and so I scorn them
        - I will show them how to live outdoors
      Starting:
        Hunt and Track:
          move:
            trigger: You read the signs that a creature left as it passed.
            roll: WIS
            outcomes:
              Hit: "{me} keeps to the trail until it turns sharply or its maker travels otherwise."
              Success:
                - choose: What else does {me} learn?
                  options:
                    Something about the quarry: {ask: "What does {me} learn of the quarry?"}
                    Why the trail stops: {ask: Why does the trail stop?}
        Called Shot:
          move:
            trigger: You pick a spot on a helpless or unwary foe. To just hurt them, Deal Damage.
            tags: shooting
            inputs:
              aim: {options: [Head, Arms, Legs]}
              weapon: *ranged-weapon
            needs:
              Ammo or not weapon.Ranged: "{me} is out of ammo."
            roll: DEX
            outcomes:
              Hit:
                - say: "{target} stands dazed for a moment."
                  if: aim == Head
                  text: A hit to the head dazes, to the arms disarms, and to the legs lames.
                - {say: "{target} lets go of what they hold.", if: aim == Arms, text: ""}
                - {say: "{target} can only limp.", if: aim == Legs, text: ""}
              Success: {do: Strike, with: {weapon: weapon, ranged: true}}
            after:
              - {mark: weapon.Dropped, if: not weapon.Ranged, text: ""}
        Animal Companion:
          text: A faithful animal goes with you, and does as you wish.
          gives: Command
          counters: [Ferocity, Cunning, Armor, Instinct]
          flags:
            Hurt: {text: Its ferocity counts as 0 until it rests.}
            Trainings: [Hunt, Search, Scout, Guard, Fight monsters, Perform, Labor, Travel]
          texts: [Called, Species, Strengths, Weaknesses]
          taken:
            - {ask: "What is {me}'s companion called?", who: me, as: called}
            - choose: What is it?
              from: >-
                ["Wolf", "Cougar", "Bear", "Eagle", "Dog", "Hawk", "Cat", "Owl", "Pigeon", "Rat",
                "Mule"]
              as: species
            - set: {card.Called: "{called}", card.Species: "{species}"}
            - choose: What are its ferocity, cunning, armor and instinct?
              options:
                Sturdy (2, 1, 1, 1):
                  set: {card.Ferocity: 2, card.Cunning: 1, card.Armor: 1, card.Instinct: 1}
                Keen (2, 2, 0, 1):
                  set: {card.Ferocity: 2, card.Cunning: 2, card.Armor: 0, card.Instinct: 1}
                Clever (1, 2, 1, 1):
                  set: {card.Ferocity: 1, card.Cunning: 2, card.Armor: 1, card.Instinct: 1}
                Fierce (3, 1, 1, 2):
                  set: {card.Ferocity: 3, card.Cunning: 1, card.Armor: 1, card.Instinct: 2}
            - choose: What are its strengths?
              from: >-
                ["adaptable", "burly", "calm", "camouflage", "fast", "ferocious", "huge",
                "intimidating", "keen senses", "quick reflexes", "stealthy", "tireless"]
              pick: card.Ferocity
              as: strengths
            - {do: Train the companion, with: {number: card.Cunning}}
            - choose: What are its weaknesses?
              from: >-
                ["broken", "flighty", "forgetful", "frightening", "lame", "savage", "slow",
                "stubborn"]
              pick: card.Instinct
              as: weaknesses
            - set: {card.Strengths: "{strengths}", card.Weaknesses: "{weaknesses}"}
        Command:
          tags: not alone
          text: Where its training fits, your companion adds to your damage, armor and some rolls.
          modifiers:
            Companion's ferocity:
              to: damage
              add: held(Animal Companion).Ferocity
              if: held(Animal Companion).Ferocity and not held(Animal Companion).Hurt
              when: It attacks the same foe, and is trained for that.
            Companion's cunning:
              to: [Hunt and Track, Discern Realities, Parley]
              add: held(Animal Companion).Cunning
              when: It helps, and is trained for that.
            Companion's armor:
              to: protection
              add: held(Animal Companion).Armor
              if: held(Animal Companion).Armor
              when: It is at your side, and is trained for that.
      Advanced:
        Half-Elven:
          text: Only as your first new move. You gain the ranger's other racial move.
          tags: [first only, not alone]
          taken: {add: Human if has(Elf) else Elf}
        Wild Empathy: {text: You and animals can talk together.}
        Familiar Prey:
          text: You Spout Lore about monsters with WIS.
          modifiers:
            Familiar Prey: {to: Spout Lore, instead: WIS, when: It is about a monster.}
        Viper's Strike:
          text: A weapon in each hand deals 1d4 more.
          modifiers:
            Viper's Strike:
              to: damage
              add: d4
              if: not tagged(shooting)
              when: You strike with two weapons.
        Camouflage: {text: "Out in nature, no foe sees you for as long as you do not stir."}
        Man's Best Friend:
          text: Your companion can take a blow for you, and has no ferocity until it rests.
          reactions:
            Man's Best Friend:
              before: Lose HP
              if: amount and held(Animal Companion).Ferocity and not held(Animal Companion).Hurt
              offer: Does {me}'s companion take the {amount} damage for them?
              steps: [{let: {amount: 0}}, {mark: held(Animal Companion).Hurt}]
            Companion rested:
              on: [Make Camp, Recover]
              steps: {clear: held(Animal Companion).Hurt}
        Blot Out the Sun: {text: A Volley can hit one more target for each ammo that you spend.}
        Well-Trained:
          text: Your companion learns one more training.
          taken: {do: Train the companion}
        God Amidst the Wastes: *turn-to-a-god
        Follow Me: {text: "You can have two jobs on a perilous journey, and roll for each."}
        A Safe Place:
          move:
            trigger: You arrange the night's watch.
            text: Everybody takes +1 to Take Watch, until the scene ends.
            steps: {ongoing: +1, to: Take Watch, who: *heroes, until: scene, stack: false}
        Wild Speech:
          values: {Level: 6}
          replaces: Wild Empathy
          text: You can talk with any creature that is neither magical nor from another plane.
        Hunter's Prey:
          values: {Level: 6}
          replaces: Familiar Prey
          text: You Spout Lore about monsters with WIS, and on 12+ ask one question too.
          modifiers:
            Hunter's Prey: {to: Spout Lore, instead: WIS, when: It is about a monster.}
          reactions:
            One more question:
              on: Success
              to: Spout Lore
              if: score >= 12 and claimed(Hunter's Prey)
              steps: {ask: "{me} may ask anything about the monster. What is the answer?"}
        Viper's Fangs:
          values: {Level: 6}
          replaces: Viper's Strike
          text: A weapon in each hand deals 1d8 more.
          modifiers:
            Viper's Fangs:
              to: damage
              add: d8
              if: not tagged(shooting)
              when: You strike with two weapons.
        Smaug's Belly:
          values: {Level: 6}
          text: Your arrows have 2 piercing against a foe whose soft spot you know.
          reactions:
            Smaug's Belly:
              before: Strike
              if: ranged and (weapon.Ranged or not weapon) and piercing < 2
              offer: Does {me} know where this foe is weakest?
              steps: {let: {piercing: 2}}
        Strider:
          values: {Level: 6}
          replaces: Follow Me
          text: You can have two jobs on a perilous journey, and the better roll counts for both.
        A Safer Place:
          values: {Level: 6}
          replaces: A Safe Place
          flags: [Watch set]
          move:
            trigger: You arrange the night's watch.
            text: Everybody takes +1 to Take Watch. In the morning, Break Camp.
            steps:
              - {ongoing: +1, to: Take Watch, who: *heroes, until: scene, stack: false}
              - mark: card.Watch set
          moves:
            Break Camp:
              trigger: A night ends for which you arranged the watch.
              text: Everybody takes +1 forward.
              needs:
                card.Watch set: "{me} has not arranged a watch."
              steps:
                - clear: card.Watch set
                - {end: A Safer Place, who: *heroes}
                - {forward: +1, who: *heroes, name: A safe night}
        Observant:
          values: {Level: 6}
          text: A hit on Hunt and Track also gives you a question from Discern Realities.
          reactions:
            Observant: {on: Hit, to: Hunt and Track, steps: {do: Ask about the situation}}
        Special Trick:
          values: {Level: 6}
          text: Learn a move of another class, for use while your companion works with you.
          leaves: Using the borrowed move only while the companion is at work.
          tags: not alone
          taken: {do: Take a move of another class}
        Unnatural Ally:
          values: {Level: 6}
          text: Your companion is a monster, with 2 more ferocity, 1 more instinct and a training.
          taken:
            - let: {pet: held(Animal Companion)}
            - {ask: What kind of monster is it?, who: me, as: species}
            - {set: {pet.Species: "{species}"}, if: species}
            - change: {pet.Ferocity: +2, pet.Instinct: +1}
            - do: Train the companion

  Thief:
    values: {Base HP: 6, Base load: 9, Damage die: d8}
    taken:
      - change: {Rations: +5, Coin: +10}
      - add: Leather Armor
      - choose: What does {me} fight with up close?
        options:
          Dagger and short sword: [{add: Dagger}, {add: Short Sword}]
          Rapier: {add: Rapier}
      - choose: And from afar?
        options:
          3 throwing daggers: {each: 3, steps: {add: Throwing Dagger}}
          Bow and arrows: [{add: Ragged Bow}, {change: {Ammo: +3}}]
      - choose: What else does {me} carry?
        options:
          Adventuring gear: {add: Adventuring Gear}
          Healing potion: {add: Healing Potion}
    cards:
      Race:
        Halfling:
          text: Your ranged attacks deal 2 more.
          reactions:
            Deadly aim: {before: Strike, if: ranged, steps: {let: {extra: extra + 2}}}
        Human:
          text: Take +1 to Spout Lore or Discern Realities about crime.
          modifiers:
            Professional: {to: [Spout Lore, Discern Realities], add: +1, when: It is about crime.}
      Alignment:
        Chaotic: {text: Rush into peril with no thought ahead.}
        Neutral: {text: "Go unseen, or slip into somewhere closed."}
        Evil: {text: Let another take your risk or your blame.}
      Bond:
        - I have something that used to be theirs
        - They cover for me when a job turns sour
        - They know enough to hang me
        - We are partners in a swindle
      Starting:
        Trap Expert:
          move:
            trigger: You pause to look over a risky place.
            roll: DEX
            outcomes:
              Success: {hold: 3}
              Partial: {hold: 1}
          moves:
            Check for Traps:
              trigger: You go on through the place that you looked over.
              spends: Trap Expert
              steps:
                - choose: What does {me} want to know?
                  options:
                    Any trap, and its trigger: {ask: "Is there a trap, and what sets it off?"}
                    What the trap does: {ask: What happens if it goes off?}
                    Anything else concealed: {ask: What more is concealed here?}
        Tricks of the Trade:
          move:
            trigger: You work at a lock, a pocket or a trap.
            roll: DEX
            outcomes:
              Hit: "{me} gets it done."
              Partial:
                - choose: Which two does {me} have to pick between?
                  who: gm
                  from: '["Suspicion", "Danger", "Cost"]'
                  pick: 2
                  as: two
                - {choose: "Which does {me} accept?", from: two, as: accepted}
                - effect: gm-move
        Backstab:
          move:
            trigger: You close on a helpless or unwary foe. To just hurt them, Deal Damage.
            inputs:
              weapon: *melee-weapon
            roll: DEX
            outcomes:
              Hit:
                - choose: What does {me} get out of it?
                  pick: 2 if Success else 1
                  options:
                    Stay out of melee:
                    Damage plus 1d6: {do: Strike, with: {weapon: weapon, extra: d6}}
                    An advantage:
                      - {choose: Who can use it?, from: *heroes, as: ally}
                      - {forward: +1, who: ally, when: You use the opening.}
                    Break their armor: {change: {Armor: -1}, who: target}
                  text: >-
                    Pick two on 10+, or else one: stay out of melee, deal damage plus 1d6, give
                    somebody +1 forward, or take 1 from their armor.
        Flexible Morals: {text: Whoever probes your alignment learns what you want them to.}
        Poisoner:
          texts: [Specialty]
          taken:
            - {choose: "Which poison has {me} mastered?", from: deck(Poison), as: poison}
            - {do: Gain doses, with: {poison: poison}}
            - mark: held(poison).Mastered
            - set: {card.Specialty: "{poison}"}
          move:
            trigger: You have the leisure, the makings and a safe spot to brew your own poison.
            needs:
              card.Specialty: "{me} has not picked a poison. Make a Character does that."
            steps:
              - do: Gain doses
                with:
                  poison: first([p for p in deck(Poison) if p.name == card.Specialty])
      Advanced:
        Cheap Shot:
          text: A Backstab with a precise or hand weapon deals 1d6 more.
          reactions:
            Cheap Shot:
              before: Strike
              if: tagged(Backstab) and (weapon.Precise or weapon.Hand)
              steps: {let: {extra: extra + d6}}
        Cautious:
          text: Trap Expert gives you 1 more hold, even on a miss.
          reactions:
            Cautious: {on: Trap Expert, steps: {hold: 1, for: Trap Expert}}
        Wealth and Taste:
          move:
            trigger: You flaunt the best thing that you own.
            steps: "{target} will stop at nothing to have it, or its like."
        Shoot First: {text: "Nothing surprises you. Where a foe would strike first, you do."}
        Poison Master: {text: A poison that you have used once is safe for you to handle.}
        Envenom: {text: Any poison that is safe for you works from your weapon.}
        Brewer:
          move:
            trigger: You have the leisure, the makings and a safe spot to brew.
            needs:
              any(p.Tried for p in cards(Poison)): "{me} has not used any poison yet."
            steps: {do: Brew a known poison}
        Underdog:
          text: Against greater numbers, you have 1 more armor.
          modifiers:
            Underdog: {to: protection, add: 1, when: You are outnumbered.}
        Connections:
          move:
            trigger: You ask around the underworld for something.
            roll: CHA
            outcomes:
              Success: Somebody has the very thing for {me}.
              Partial:
                - choose: What does {me} accept?
                  options: {The next best thing: , The real thing with a catch: }
        Dirty Fighter:
          values: {Level: 6}
          replaces: Cheap Shot
          text: A precise or hand weapon deals 1d8 more in a Backstab, and 1d4 more otherwise.
          reactions:
            Dirty Fighter:
              before: Strike
              if: weapon.Precise or weapon.Hand
              steps: {let: {extra: extra + (d8 if tagged(Backstab) else d4)}}
        Extremely Cautious:
          values: {Level: 6}
          replaces: Cautious
          text: As Cautious, and on 12+ the next trap that you near holds no secrets.
          reactions:
            Extremely Cautious:
              on: Trap Expert
              steps:
                - {hold: 1, for: Trap Expert}
                - if: score >= 12
                  say: >-
                    At the next trap, the GM tells {me} its effect, its trigger, its maker and how
                    to turn it to account.
        Alchemist:
          values: {Level: 6}
          replaces: Brewer
          move:
            trigger: You have the leisure, the makings and a safe spot to brew.
            text: Make three doses of a poison that you have used, or of one that you invent.
            steps:
              - choose: What does {me} brew?
                options:
                  A known poison:
                    if: any(p.Tried for p in cards(Poison))
                    do: Brew a known poison
                  A new poison:
                    - {ask: "What is it called, and what does it do?", who: me, as: words}
                    - choose: What is wrong with it?
                      who: gm
                      pick: 1 to 4
                      options: {It works only sometimes: , It is weak: , It is slow: , It shows: }
                    - {add: Poison, name: "{words}", with: {Uses: 3}}
        Serious Underdog:
          values: {Level: 6}
          replaces: Underdog
          text: You have 1 more armor, or 2 against greater numbers.
          modifiers:
            Hard to pin down: {field: Armor, add: 1}
            Serious Underdog: {to: protection, add: 1, when: You are outnumbered.}
        Evasion:
          values: {Level: 6}
          text: On 12+ to Defy Danger, you do better than you hoped.
          reactions:
            Evasion:
              on: Success
              to: Defy Danger
              if: score >= 12
              steps: {ask: "{me} rises above the danger. What more do they gain?"}
        Strong Arm, True Aim:
          values: {Level: 6}
          text: You can Volley with any melee weapon, which leaves your hand and spends no ammo.
        Escape Route:
          values: {Level: 6}
          move:
            trigger: Things have gone too far, and you say how you will get out.
            roll: DEX
            outcomes:
              Success: "{me} gets clean away."
              Partial:
                - choose: Does {me} go, at a price?
                  options:
                    Stay:
                    Go: {ask: "What does {me} leave behind, or bring along?"}
        Disguise:
          values: {Level: 6}
          text: Given time and makings, you can look just like any creature of your build.
        Heist:
          values: {Level: 6}
          move:
            trigger: You plan a theft with care.
            text: The GM answers four questions. Everybody takes +1 forward to act on them.
            inputs:
              prize: {type: text, default: the prize}
            steps:
              - ask: >-
                  Of {prize}: who will miss it, what guards it best, who will give chase, and who
                  else is after it?
              - {forward: +1, who: *heroes, when: You follow the plan.}

  Wizard:
    values: {Base HP: 4, Base load: 7, Damage die: d4}
    taken:
      - change: {Rations: +5}
      - choose: What protects {me}?
        options:
          Leather armor: {add: Leather Armor}
          Books and 3 healing potions:
            - add: Bag of Books
            - {each: 3, steps: {add: Healing Potion}}
      - choose: What does {me} fight with?
        options:
          Dagger: {add: Dagger}
          Staff: {add: Staff}
      - choose: What else does {me} carry?
        options:
          Healing potion: {add: Healing Potion}
          3 antitoxins: {each: 3, steps: {add: Antitoxin}}
    cards:
      Race:
        Elf:
          text: Detect Magic comes free with your cantrips.
          gives: Detect Magic
        Human:
          text: One cleric spell counts as a wizard's for you.
          taken:
            - choose: Which cleric spell can {me} cast?
              from: '[s for s in deck(Spell) if s.playbook == Cleric and s != Words of Stone]'
              as: spell
            - {add: spell, with: {Borrowed: true}}
      Alignment:
        Good: {text: Help somebody with a spell.}
        Neutral: {text: Get closer to the truth of an arcane riddle.}
        Evil: {text: Spread dread with your spells.}
      Bond:
        - I have seen that great things turn on them
        - They are hiding something that I should know
        - They know nothing and I shall school them
      Starting:
        Spellbook:
          text: It holds the cantrips and three spells of level 1, and gains a spell each level.
          gives: [Prepare Spells, Cast a Spell, Light, Unseen Servant, Prestidigitation]
          counters: {Levels behind: {quiet: true}}
          taken:
            - {do: Note the level, with: {move: card}}
            - {add: Gear, name: Spellbook, with: {Weight: 1}}
            - do: Learn a spell
              with:
                number: 3 - count(s.Rank == 1 and s.playbook == Wizard for s in cards(Spell))
        Prepare Spells:
          tags: not alone
          move:
            trigger: You study your spellbook in peace for about an hour.
            steps:
              - {end: Frayed reality, text: Penalties from earlier castings end.}
              - {do: Ready spells, with: {level: Level - held(Spellbook).Levels behind}}
        Cast a Spell:
          tags: not alone
          move:
            trigger: You let fly a spell that you have prepared.
            target: true
            inputs:
              spell: {from: "[s for s in cards(Spell) if s.Prepared and not s.Divine]"}
              others: *more-targets
            needs: *free-to-cast
            roll: INT
            outcomes: *casting
        Spell Defense:
          text: You can end an ongoing spell to take its level from damage to you.
          reactions:
            Spell Defense:
              before: Lose HP
              if: amount
              steps:
                - choose: Does {me} end a spell to soften {amount} damage?
                  from: &ongoing-spells >-
                    [s for s in cards(Spell) if s.Active and "ongoing" in s.tags]
                  pick: 0 to 1
                  as: spell
                  steps:
                    - let: {amount: "max(0, amount - spell.Level)"}
                    - {do: Let a spell go, with: {spell: spell}}
        Ritual:
          move:
            trigger: You tap a place of power for a magic of your own devising.
            steps:
              - choose: What will {me}'s ritual take?
                who: gm
                pick: 1 to 4
                options:
                  A long time:
                  Another task first:
                  Somebody's help:
                  Great expense:
                  Making do with less:
                  Danger to the party:
                  Draining a magic thing:
      Advanced:
        Prodigy:
          text: One spell counts as a level lower for you.
          taken: {do: Favor a spell}
        Empowered Magic:
          text: On 10+ to cast, you can pay a 7-9 cost to maximize the spell or double its targets.
        Fount of Knowledge:
          text: Take +1 to Spout Lore where all the others are at a loss.
          modifiers:
            Fount of Knowledge: {to: Spout Lore, add: +1, when: Nobody else has any idea.}
        Know-It-All:
          texts:
            Advised: {type: character}
          move:
            trigger: Another hero asks what to do, and you give your honest view.
            text: They take +1 forward to follow it, and you gain 1 XP if they do.
            before:
              - let: {pupil: target}
              - {choose: Who asks?, from: *allies, as: pupil, if: not pupil}
            steps:
              - {forward: +1, who: pupil, when: You follow the advice., stack: false}
              - set: {card.Advised: pupil}
          reactions:
            Advice taken:
              on: outcome
              whose: others
              if: subject == card.Advised and not carrying(Know_It_All, subject)
              steps: [{clear: card.Advised}, {do: Mark XP}]
        Expanded Spellbook:
          text: Add a spell of any class to your spellbook.
          taken:
            - choose: What goes into {me}'s spellbook?
              from: "[s for s in offered(Spell) if s != Words of Stone]"
              as: spell
            - {add: spell, with: {Borrowed: spell.playbook == Cleric}}
        Enchanter:
          move:
            trigger: You examine a magic item at leisure.
            steps: {ask: What does the item really do?}
        Logical:
          text: By pure reasoning, you can Discern Realities with INT.
          modifiers:
            Logical: {to: Discern Realities, instead: INT, when: You reason it out.}
        Arcane Ward:
          text: You have 2 more armor while any spell above level 0 is prepared.
          modifiers:
            Arcane Ward:
              field: Armor
              add: 2
              if: any(s.Prepared and s.Rank for s in cards(Spell))
        Counterspell:
          move:
            trigger: You wager a prepared spell to stop an arcane one from touching you.
            inputs:
              stake: {from: "[s for s in cards(Spell) if s.Prepared]"}
            needs:
              not target or has(Protective Counter): "{me} can only counter for themselves."
            roll: INT
            outcomes:
              Hit: {do: Counter a spell, with: {stake: stake}}
        Quick Study:
          move:
            trigger: You watch an arcane spell at work.
            steps: *name-the-spell
        Master:
          values: {Level: 6}
          requires: Prodigy
          text: A second spell counts as a level lower for you.
          taken: {do: Favor a spell}
        Greater Empowered Magic:
          values: {Level: 6}
          replaces: Empowered Magic
          text: On 10+ to cast, a 7-9 cost doubles the spell's effect or targets. On 12+ it is free.
        Enchanter's Soul:
          values: {Level: 6}
          requires: Enchanter
          move:
            trigger: You work on a magic item at leisure, in a place of power.
            steps: {ask: How is the item stronger on its next use?}
        Highly Logical:
          values: {Level: 6}
          replaces: Logical
          text: As Logical, and on 12+ your three questions can be any at all.
          modifiers:
            Highly Logical: {to: Discern Realities, instead: INT, when: You reason it out.}
        Arcane Armor:
          values: {Level: 6}
          replaces: Arcane Ward
          text: You have 4 more armor while any spell above level 0 is prepared.
          modifiers:
            Arcane Armor:
              field: Armor
              add: 4
              if: any(s.Prepared and s.Rank for s in cards(Spell))
        Protective Counter:
          values: {Level: 6}
          requires: Counterspell
          text: Your Counterspell can have an ally in sight as its target.
        Ethereal Tether:
          values: {Level: 6}
          move:
            trigger: You take time to link your mind to somebody who agrees or cannot resist.
            steps:
              - >-
                {me} shares the senses of {target} at any distance, and can Discern Realities
                through them. If they agreed, the two can talk.
        Mystical Puppet Strings:
          values: {Level: 6}
          text: Those whom your magic controls forget it, and hold no grudge.
        Spell Augmentation:
          values: {Level: 6}
          text: You can end an ongoing spell to add its level to your damage.
          reactions:
            Spell Augmentation:
              on: Roll damage
              steps:
                - choose: Does {me} end a spell to add to {result} damage?
                  from: *ongoing-spells
                  pick: 0 to 1
                  as: spell
                  steps:
                    - let: {result: result + spell.Level}
                    - {do: Let a spell go, with: {spell: spell}}
                    - That makes {result} damage.
        Self-Powered:
          values: {Level: 6}
          move:
            trigger: With time, materials and safety, you make a place of power.
            steps:
              - {ask: "What power is it, and how does {me} bind it here?", who: me}
              - ask: What sort of creature takes an interest?
      Spell:
        Light: {text: A thing shines like a torch while it is near the caster.}
        Unseen Servant:
          text: An invisible porter carries up to 3 weight, until it is hurt or left behind.
          tags: ongoing
          leaves: What the servant carries is taken off the sheet by an edit.
        Prestidigitation: {text: A small trick alters how a thing seems or makes a crude image.}
        Contact Spirits:
          values: {Level: 1}
          text: A spirit must answer one question.
          tags: asks
        Detect Magic:
          values: {Level: 1}
          text: The caster senses what here has magic in it.
          tags: asks
        Telepathy:
          values: {Level: 1}
          text: The caster and one person whom they touch can talk in thought.
          tags: ongoing
        Charm Person:
          values: {Level: 1}
          text: A person takes the caster for a friend, until hurt or shown better.
          tags: ongoing
          reactions:
            Charm broken: *ends-on-harm
        Invisibility:
          values: {Level: 1}
          text: An ally cannot be seen until they attack. The caster can cast nothing meanwhile.
          tags: [ongoing, blocking, helpful]
          reactions:
            Seen again:
              on: [Hack and Slash, Volley, Backstab, Called Shot, Deal Damage]
              whose: anyone
              if: card.Active and subject == card.Bearer
              steps: {do: Let a spell go, with: {spell: card}}
        Magic Missile:
          values: {Level: 1, Dice: 2d4}
          text: Bolts of force deal 2d4.
          tags: harms
        Alarm:
          values: {Level: 1}
          text: The caster will know if anything crosses this ring, until they next prepare spells.
          tags: lasting
          reactions:
            Alarm lapses:
              on: Prepare Spells
              if: card.Active
              steps: {do: Let a spell go, with: {spell: card}}
        Dispel Magic:
          values: {Level: 3}
          text: A weak magic nearby is ended, or a strong one dulled.
          tags: asks
        Visions Through Time:
          values: {Level: 3}
          text: A reflection shows an evil to come, and a way to hinder it.
          tags: asks
        Fireball:
          values: {Level: 3, Dice: 2d6}
          text: The target and all near it take 2d6, through any armor.
          tags: [harms, ignores armor, area]
        Mimic:
          values: {Level: 3}
          text: The caster looks like somebody they touch, until hurt, and has no wizard's moves.
          tags: [ongoing, blocking]
          leaves: Doing without the wizard's moves other than casting.
          reactions:
            Mask slips:
              on: Lose HP
              if: amount and card.Active
              steps: {do: Let a spell go, with: {spell: card}}
        Mirror Image:
          values: {Level: 3}
          text: A double draws an attack on 4 or more on a d6, and is then gone.
          tags: lasting
          reactions:
            Mirror Image:
              before: Be attacked
              if: card.Active
              steps:
                - {roll: d6, name: Mirror Image, as: luck}
                - if: luck >= 4
                  then:
                    - The attack strikes {me}'s double.
                    - let: {amount: 0}
                    - {do: Let a spell go, with: {spell: card}}
        Sleep:
          values: {Level: 3, Dice: d4}
          text: 1d4 foes in sight doze off.
          tags: counts
          reactions:
            Sleep:
              on: Work a spell
              if: spell == card
              steps: {ask: "Which {result} of the foes fall asleep?"}
        Cage:
          values: {Level: 5}
          text: Bars of force hold a creature. It hears the mind of the caster, who must stay near.
          tags: [ongoing, until the next]
        Contact Other Plane:
          values: {Level: 5}
          text: The caster talks with a being of another plane, until either breaks off.
          tags: asks
        Polymorph:
          values: {Level: 5}
          text: A touch gives a creature a new shape, until the caster's next spell.
          tags: [lasting, until the next]
          leaves: The new shape's numbers are entered by an edit.
          reactions:
            Polymorph:
              on: Work a spell
              if: spell == card
              steps:
                - choose: What goes awry?
                  who: gm
                  pick: 1 to 3
                  options: {It will not last: , The mind changes too: , It has a quirk: }
        Summon Monster:
          values: {Level: 5, Dice: d6}
          text: A monster comes to help, with 1 HP, +1 to every roll and the caster's damage.
          tags: [ongoing, taxing, counts]
          leaves: The GM makes the monster's sheet, with the traits that were picked.
          reactions:
            Summon Monster:
              on: Work a spell
              if: spell == card
              steps:
                - choose: What is the monster like?
                  pick: result
                  options:
                    One stat at +2:
                    It is careful:
                    It deals 1d8:
                    2 more HP a level:
                    It has a handy knack:
                - ask: What kind of monster is it?
        Dominate:
          values: {Level: 7, Dice: d4}
          text: A touch gives 1d4 hold over a mind. The caster can cast nothing meanwhile.
          tags: [ongoing, blocking, counts]
          counters: [Hold]
          reactions:
            Dominate: {on: Work a spell, if: spell == card, steps: {set: {card.Hold: result}}}
            Grip loosened:
              on: Lose HP
              whose: anyone
              if: amount and card.Active and subject == card.Bearer
              steps:
                - change: {card.Hold: -1}
                - {do: Let a spell go, with: {spell: card}, if: not card.Hold}
            Grip released: {on: Let a spell go, if: spell == card, steps: {clear: card.Hold}}
          moves:
            Compel:
              trigger: You force the one whom you dominate to act. With no hold left, that ends.
              cost: {card.Hold: 1}
              steps:
                - choose: What must they do?
                  options: {Say a few words: , Hand something over: , Attack: , Answer truly: }
                - {do: Let a spell go, with: {spell: card}, if: not card.Hold, text: ""}
        True Seeing:
          values: {Level: 7}
          text: Nothing fools the caster's eyes, until they tell a lie.
          tags: [ongoing, taxing, asks]
        Shadow Walk:
          values: {Level: 7}
          text: Shadows lead the party, once each, to a place named in one word or fewer a level.
        Contingency:
          values: {Level: 7}
          text: A spell of level 5 or less waits for a trigger, named in one word a level.
          texts: [Holds]
          reactions:
            Contingency:
              on: Work a spell
              if: spell == card
              steps:
                - choose: Which spell waits?
                  from: "[s for s in cards(Spell) if s.Level <= 5 and not s.Unwritten]"
                  as: waiting
                - set: {card.Holds: "{waiting}"}
                - {ask: "What sets it off, in {Level} words?", who: me}
          moves:
            Unleash Contingency:
              trigger: Your waiting spell's trigger comes about, or you let it go. There is no roll.
              inputs:
                others: *more-targets
              needs:
                card.Holds: "{me} has no spell waiting."
              steps:
                - let: {spell: "first([s for s in cards(Spell) if s.name == card.Holds])"}
                - {clear: card.Holds, text: ""}
                - do: Work a spell
                  with:
                    spell: spell
                    victims: "[c for c in [target] if c] + [c for c in others if c != target]"
        Cloudkill:
          values: {Level: 7}
          text: Whoever is hurt inside this fog takes 1d6 more, through any armor.
          tags: ongoing
          reactions:
            Cloudkill:
              on: Lose HP
              whose: anyone
              if: card.Active and amount and not added and subject.HP
              steps: {do: Add to the hurt, with: {formula: d6, victim: subject, spell: card}}
        Antipathy:
          values: {Level: 9}
          text: Creatures of one kind or alignment flee from the sight of the target.
          tags: [ongoing, taxing]
        Alert:
          values: {Level: 9}
          text: The caster will know when one named event happens, and can look on.
          tags: lasting
        Soul Gem:
          values: {Level: 9}
          text: A gem catches a dying creature's soul. Moves against it take +1.
          tags: lasting
          reactions: *soul-in-a-gem
        Shelter:
          values: {Level: 9}
          text: A building of any size stands, proof against all but magic, until the caster leaves.
          tags: ongoing
        Perfect Summons:
          values: {Level: 9}
          text: The creature that is named, or one of the kind, stands before the caster.
