format: 1

game:
  name: Ironsworn
  credit: >-
    Based on Ironsworn (https://www.ironswornrpg.com) by Shawn Tomkin, used under the Creative
    Commons Attribution 4.0 International licence (https://creativecommons.org/licenses/by/4.0/).
    The rules have been reworded and adapted for Movekeeper.
  kind: Ironsworn
  making: >-
    Give the stats 3, 2, 2, 1 and 1 in any order. Then take three assets, and name your bonds.

  stats:
    Edge: {min: 0, max: 5, start: 1}
    Heart: {min: 0, max: 5, start: 1}
    Iron: {min: 0, max: 5, start: 1}
    Shadow: {min: 0, max: 5, start: 1}
    Wits: {min: 0, max: 5, start: 1}

  counters:
    Health: {max: 5, start: 5}
    Spirit: {max: 5, start: 5}
    Momentum: {min: -6, max: 10 - count(Debilities), start: 2}
    Momentum reset: {is: "max(0, 2 - count(Debilities))"}
    Experience: {text: What has been earned and not yet spent.}

  flags:
    Wounded: {group: Debilities, text: Health cannot rise.}
    Shaken: {group: Debilities, text: Spirit cannot rise.}
    Unprepared: {group: Debilities, text: Supply cannot rise., start: Party unprepared}
    Encumbered: {group: Debilities}
    Maimed: {group: Debilities}
    Corrupted: {group: Debilities}
    Cursed: {group: Debilities}
    Tormented: {group: Debilities}
    Armed: {start: true, text: "With a deadly weapon you deal 2 harm, and without one 1."}
    # The moves keep these. They are cleared when the fight or the scene ends.
    Fighting: {group: Fight, quiet: true, text: Initiative is being tracked.}
    Initiative: {group: Fight}
    No opening:
      group: Fight
      quiet: true
      text: Your initiative did not come from your own strong hit.
    Tide turned: {group: Fight, quiet: true, text: You have used Turn the Tide.}
    Dueling: {group: Fight}
    Bared: {group: Fight, text: Your foe deals 1 more harm.}
    Holding no iron: {group: Fight, text: You deal 1 harm.}
    To the death: {group: Fight}
    All at stake: {quiet: true, text: Your next action roll is the one that turns the tide.}
    Fate: [Dead, Lost, Retired]

  kinds:
    # Anybody who is not one of the allies.
    NPC:
      texts: {Notes: }

  rolls:
    Action:
      dice: {action: d6, challenge: 2d10}
      cancel: {action: face == -Momentum}
      score: min(10, action + bonus)
      # A challenge die that burning has cancelled is out of the list, and counts as beaten.
      outcomes:
        Strong hit: all(score > die for die in challenge)
        Weak hit: any(score > die for die in challenge) or count(challenge) < 2
        Miss: otherwise
      also: {Match: min(challenge) == max(challenge)}
    Progress roll:
      dice: {challenge: 2d10}
      score: min(10, bonus)
      modifiers: false
      outcomes:
        Strong hit: score > max(challenge)
        Weak hit: score > min(challenge)
        Miss: otherwise
      also: {Match: min(challenge) == max(challenge)}
  either:
    Hit: [Strong hit, Weak hit]

shared:
  counters:
    Supply: {max: 5, start: 5}
  flags:
    # Two reactions keep this and each ally's own debility in step.
    Unprepared: {name: Party unprepared}

# A track counts ticks: ten boxes of four. In a sum, a rank is 1 (troublesome) to 5 (epic).
tracks:
  Vow:
    size: 40
    ticks: 4
    texts:
      Rank: &rank
        options: &ranks [Troublesome, Dangerous, Formidable, Extreme, Epic]
        start: Dangerous
      Burden: {options: [Curse, Torment], text: What fulfilling it lifts.}
    flags:
      Bonded: {text: It was sworn to somebody with whom you have a bond.}
  Journey:
    size: 40
    ticks: 4
    texts: {Rank: *rank}
    flags: {Under way: {quiet: true}}
  Foe:
    size: 40
    ticks: 4
    texts: {Rank: *rank}
  Bonds:
    size: 40
    ticks: 4

decks:
  Asset:
    blank: true
    flags: &abilities
      First ability: {start: true, tracked: true}
      Second ability: {tracked: true}
      Third ability: {tracked: true}
    texts: &wording
      First text:
      Second text:
      Third text:
    counters:
      Adds: {max: 5, text: What it adds to a roll for which you claim it.}
    modifiers:
      Asset: {add: card.Adds, if: card.Adds > 0, when: One of its abilities applies.}
  Companion:
    blank: true
    flags: *abilities
    texts: *wording
    counters:
      Adds: {max: 5, text: What it adds to a roll for which you claim it.}
      Max health: {min: 1, max: 9, start: 4}
      Health: {max: 9, start: 4, tracked: true}
    modifiers:
      Companion:
        add: card.Adds
        if: card.Adds > 0 and card.Health > 0
        when: One of its abilities applies.
  # Who each bond is with. The Bonds track counts them.
  Bond:
    blank: true

moves:
  # ---------------------------------------------------------------- Adventure

  Face Danger:
    group: Adventure
    trigger: >-
      You take a risk, or meet a threat. Edge is for quickness, Heart for nerve or charm, Iron
      for force, Shadow for guile, and Wits for skill or a sharp eye.
    roll: any
    outcomes:
      Strong hit:
        - "{me} pulls it off."
        - change: {Momentum: +1}
      Weak hit:
        - choose: "{me} pulls it off. What does it cost?"
          options:
            Lose 1 momentum: {change: {Momentum: -1}}
            Endure 1 harm: {play: Endure Harm, with: {harm: 1}}
            Endure 1 stress: {play: Endure Stress, with: {stress: 1}}
            Lose 1 supply: {change: {Supply: -1}}
      Miss:
        - It goes badly wrong.
        - play: Pay the Price

  Secure an Advantage:
    group: Adventure
    trigger: You size things up, get ready or look for an edge. Pick the stat as for Face Danger.
    roll: any
    outcomes:
      Strong hit: {do: Press the advantage}
      Weak hit:
        - The edge will not last.
        - change: {Momentum: +1}
      Miss:
        - "{me} has misjudged things."
        - play: Pay the Price

  Gather Information:
    group: Adventure
    trigger: You search, track, question or investigate.
    inputs:
      bond: {default: false, ask: "Do you have a bond with this person or community?"}
    roll: Wits
    modifiers:
      Bond: {add: +1, if: bond}
    outcomes:
      Strong hit:
        - "{me} learns just what is needed, and sees the way ahead."
        - change: {Momentum: +2}
      Weak hit:
        - What {me} learns makes matters harder or more dangerous.
        - change: {Momentum: +1}
      Miss:
        - What {me} turns up is very bad news for the quest.
        - play: Pay the Price

  Heal:
    group: Adventure
    trigger: You tend a wound or a sickness. For your own, you roll Iron if that is lower.
    target: true
    inputs:
      companion:
        from: "cards(Companion, target if target else me)"
        default: nothing
        ask: Which companion is the patient, if any?
      other: {default: false, ask: "Is the patient somebody who has no sheet?"}
    roll: Wits
    modifiers:
      Your own wounds:
        instead: Iron
        if: Iron < Wits and not (target or companion or other)
    outcomes:
      Hit:
        - text: The patient clears Wounded, and gains 2 Health.
          if: companion
          then:
            - {do: Heal a companion, with: {companion: companion, amount: 2}}
          else:
            - if: other
              then: The patient is the better for it.
              else:
                - {clear: Wounded, who: target if target else me}
                - {change: {Health: +2}, who: target if target else me}
      Weak hit:
        - choose: What does the treatment cost {me}?
          options:
            Lose 1 supply: {change: {Supply: -1}}
            Lose 1 momentum: {change: {Momentum: -1}}
      Miss:
        - The treatment does no good.
        - play: Pay the Price

  Resupply:
    group: Adventure
    trigger: You live off the land, or pick over what others have left.
    roll: Wits
    outcomes:
      Strong hit:
        - change: {Supply: +2}
      Weak hit:
        - ask: How much supply does {me} take, at 1 momentum apiece?
          who: me
          max: 0 if Unprepared else min(2, 5 - Supply)
          as: taken
        - change: {Supply: taken, Momentum: -taken}
          text: That much Supply is gained, up to 2, and as much Momentum is lost.
      Miss:
        - There is nothing to be had.
        - play: Pay the Price

  Make Camp:
    group: Adventure
    trigger: You stop for some hours of rest, out in the wilds.
    inputs:
      allies: &present
        from: "[a for a in party if a != me]"
        many: true
        default: "[a for a in party if a != me and count(a.Fate) == 0]"
        ask: Which allies are with you?
    roll: Supply
    outcomes:
      Strong hit:
        - do: Rest
          who: "[me] + allies"
          with: {picks: 2}
          text: You and each ally pick two of Recuperate, Partake, Relax, Focus and Prepare.
      Weak hit:
        - do: Rest
          who: "[me] + allies"
          with: {picks: 1}
          text: You and each ally pick one of Recuperate, Partake, Relax, Focus and Prepare.
      Miss:
        - Nobody rests easy.
        - play: Pay the Price

  Undertake a Journey:
    group: Adventure
    trigger: You cover one stretch of a trip through strange or perilous country.
    text: A new journey gets a track, at the rank that you give it.
    inputs:
      name: {type: text, default: nothing, ask: "Where does a new journey lead?"}
      rank: {options: *ranks, default: nothing, ask: "What is a new journey's rank?"}
      journey:
        from: tracks(Journey)
        if: not name and count(tracks(Journey)) > 0
        ask: Which journey?
      bond: {default: false, ask: "Are you leaving a community with which you have a bond?"}
    before:
      - if: not journey
        then:
          - {do: Set out, with: {name: "{name}", rank: rank}}
          - let: {journey: last(tracks(Journey))}
    roll: Wits
    modifiers:
      Bond: {add: +1, if: bond and journey.filled == 0 and not journey.Under way}
    outcomes:
      Hit:
        - "{me} comes to a waypoint."
        - {do: Mark progress, with: {course: journey}}
      Strong hit:
        - choose: How does {me} travel? Going fast gives 1 momentum and costs 1 supply.
          options:
            Steady: Nothing is wasted.
            Fast: {change: {Momentum: +1, Supply: -1}}
      Weak hit:
        - change: {Supply: -1}
      Miss:
        - {mark: journey.Under way, if: journey.filled == 0, text: The journey has begun.}
        - Trouble finds {me} on the way.
        - play: Pay the Price

  Reach Your Destination:
    group: Adventure
    trigger: Your journey is at its end.
    text: Its full boxes are your score.
    inputs:
      journey: {from: tracks(Journey), ask: "Which journey?"}
    before:
      - let: {Progress: journey.filled / 4}
    using: Progress roll
    roll: Progress
    outcomes:
      Hit:
        - {remove: journey, text: The journey's track is removed.}
      Strong hit:
        - choose: "{me} arrives, and finds things favourable. What comes of that?"
          options:
            Add 1 to the next move: {forward: +1, to: Action, until: scene}
            Gain 1 momentum: {change: {Momentum: +1}}
      Weak hit:
        - "{me} arrives to trouble that nobody expected."
      Miss:
        - choose: This is the wrong place, or the goal is gone. Does {me} travel on?
          options:
            Travel on: {do: Start over, with: {course: journey}}
            Give up: {remove: journey}

  # ---------------------------------------------------------------- Relationship

  Compel:
    group: Relationship
    trigger: >-
      You try to get your way with somebody. Heart is for winning them over or bargaining, Iron
      for threats, and Shadow for lies.
    inputs:
      bond: {default: false, ask: "Do you have a bond with them?"}
      gather: {default: false, ask: "Is it information that you are after?"}
    roll: [Heart, Iron, Shadow]
    modifiers:
      Bond: {add: +1, if: bond and stat == Heart}
    outcomes:
      Strong hit: They go along with it.
      Weak hit: They go along with it, and want something back.
      Hit:
        - change: {Momentum: +1}
        - if: gather
          play: Gather Information
          with: {bond: bond}
          bonus: +1
          text: If you are after information, Gather Information at +1.
      Miss:
        - They say no, or name a steep price.
        - play: Pay the Price

  Sojourn:
    group: Relationship
    trigger: You stay a while in a community, and look for its help.
    inputs:
      bond: {default: false, ask: "Do you have a bond with this community?"}
      allies: *present
      bonded allies:
        from: "[a for a in party if a != me]"
        many: true
        default: "[]"
        ask: Which allies have a bond with it?
    roll: Heart
    modifiers:
      Bond: {add: +1, if: bond}
    outcomes:
      Hit:
        - text: >-
            You and each ally pick two kinds of help on a strong hit, or one on a weak hit, and
            one more with a bond: Mend, Hearten, Equip, Recuperate, Consort, Provision, Plan or
            Take a quest. Each may then focus on one recovery, and roll for more of it.
          each: "[me] + allies"
          as: guest
          steps:
            - do: Accept help
              who: guest
              with:
                picks: 2 if Strong hit else 1
                bond: bond if guest == me else guest in bonded allies
      Miss:
        - Every door stays shut.
        - play: Pay the Price

  Sojourn Focus:
    group: Relationship
    trigger: During a Sojourn, you stake one of your recoveries on a second roll.
    automatic: true
    inputs: {bond: false}
    roll: Heart
    modifiers:
      Bond: {add: +1, if: bond}
    outcomes:
      Strong hit: That recovery gives 2 more.
      Weak hit: That recovery gives 1 more.
      Miss: That recovery comes to nothing.

  Draw the Circle:
    group: Relationship
    trigger: You offer a formal duel, or take one up.
    text: The fight begins, and a new foe gets a track.
    inputs:
      name: &foe-name {type: text, default: nothing, ask: "Who is the foe, if a new one?"}
      rank: &foe-rank {options: *ranks, default: nothing, ask: "What is a new foe's rank?"}
      bond: {default: false, ask: "Do you have a bond with this community?"}
    before:
      - {do: Join the fight, with: {name: "{name}", rank: rank}}
      - mark: Dueling
    roll: Heart
    modifiers:
      Bond: {add: +1, if: bond}
    outcomes:
      Strong hit:
        - change: {Momentum: +1}
        - {do: Boast, with: {limit: 2}, text: "You have initiative, and may make two boasts."}
      Weak hit:
        - {mark: [Initiative, No opening], text: You have initiative.}
        - {do: Boast, with: {limit: 1}, text: You may make one boast.}
      Miss:
        - The duel starts badly, and the foe has initiative.
        - play: Pay the Price

  Forge a Bond:
    group: Relationship
    trigger: Time, shared hardship or sacrifice has brought you close to a person or community.
    inputs:
      name: {type: text, default: nothing, ask: "With whom?"}
      vow fulfilled: {default: false, ask: "Have you just fulfilled a vow for their sake?"}
    roll: Heart
    outcomes:
      Strong hit:
        - {do: Mark a bond, with: {name: "{name}"}}
        - do: Take heart
      Weak hit:
        - choose: They want one more thing first. What does {me} do?
          options:
            Do it: {do: Mark a bond, with: {name: "{name}"}}
            Swear to do it:
              - do: Swear a new vow
              - {do: Mark a bond, with: {name: "{name}"}}
            Refuse or fail: {play: Pay the Price}
      Miss:
        - They turn {me} away.
        - play: Pay the Price

  Test Your Bond:
    group: Relationship
    trigger: Strife, betrayal or events put one of your bonds under strain.
    text: If you do not care to keep it, clear it and Pay the Price, with no roll.
    inputs:
      abandon: {default: false, ask: "Do you let the bond go, with no roll?"}
    before:
      - if: abandon
        then:
          - do: Break a bond
          - stop: true
    roll: Heart
    outcomes:
      Strong hit:
        - The bond comes through stronger.
        - do: Take heart
      Weak hit:
        - choose: They want proof of loyalty. What does {me} do?
          options:
            Do it: The bond holds.
            Swear to do it: {do: Swear a new vow, with: {bond: true}}
            Refuse or fail: {do: Break a bond}
      Miss: {do: Break a bond}

  Aid Your Ally:
    group: Relationship
    trigger: You Secure an Advantage for an ally, who gets what a hit gives.
    text: The ally is your target.
    tags: Secure an Advantage
    target: true
    needs:
      count(party) > 1: "{me} has no ally to aid."
    before:
      - let: {ally: target}
      - if: not ally
        choose: Whom does {me} aid?
        from: "[a for a in party if a != me]"
        as: ally
    roll: any
    outcomes:
      Strong hit:
        - text: In a fight, you both have initiative.
          if: Fighting or ally.Fighting
          then:
            - mark: Initiative
            - {mark: [Initiative, No opening], who: ally, if: not ally.Initiative}
        - {do: Press the advantage, who: ally}
      Weak hit:
        - {change: {Momentum: +1}, who: ally}
      Miss:
        - "{me} is no help."
        - play: Pay the Price

  Write Your Epilogue:
    group: Relationship
    trigger: You lay down the life of the Ironsworn. Say what you hope for, and what you dread.
    text: The full boxes of your Bonds track are your score.
    before:
      - {do: Count bonds, as: ticks}
      - let: {Progress: ticks / 4}
    using: Progress roll
    roll: Progress
    outcomes:
      Strong hit: The years bring {me} what was hoped for.
      Weak hit: The years bring {me} to a place or a person never thought of.
      Miss: The years bring {me} what was dreaded.
    after:
      - mark: Retired

  # ---------------------------------------------------------------- Combat

  Enter the Fray:
    group: Combat
    trigger: >-
      A fight starts. Heart is for meeting the foe openly, Shadow for catching them unawares, and
      Wits for an ambush on you.
    text: A new foe gets a track, at the rank that you give them.
    inputs:
      name: *foe-name
      rank: *foe-rank
    before:
      - {do: Join the fight, with: {name: "{name}", rank: rank}}
    roll: [Heart, Shadow, Wits]
    outcomes:
      Strong hit:
        - {mark: Initiative, text: You have initiative.}
        - change: {Momentum: +2}
      Weak hit:
        - choose: How does {me} begin?
          options:
            Gain 2 momentum: {change: {Momentum: +2}}
            Take initiative: {mark: [Initiative, No opening], text: The next move is yours.}
      Miss:
        - The fight starts badly, and the foe has initiative.
        - play: Pay the Price

  Strike:
    group: Combat
    trigger: You have initiative, and attack. Iron is for close work, and Edge for range.
    tags: attack
    needs:
      Initiative or not Fighting or count(tracks(Foe)) == 0: >-
        The foe has initiative, so {me} cannot Strike. Clash, Face Danger or Turn the Tide.
    inputs: &attack
      foe:
        from: tracks(Foe)
        if: count(tracks(Foe)) > 0
        ask: Which foe?
      harm:
        min: 0
        max: 9
        default: 2 if Armed and not Holding no iron else 1
        ask: How much harm do you deal?
    roll: [Iron, Edge]
    outcomes:
      Strong hit:
        - do: Inflict harm
          with: {foe: foe, harm: harm + 1}
          text: Deal your harm and 1 more, and keep initiative.
      Weak hit:
        - do: Inflict harm
          with: {foe: foe, harm: harm}
          text: Deal your harm. Initiative passes to the foe.
      Miss:
        - The attack goes wide, and the foe has initiative.
        - play: Pay the Price

  Clash:
    group: Combat
    trigger: The foe has initiative, and you fight back. Iron is for close work, and Edge for range.
    tags: attack
    needs:
      not (Initiative and Fighting) or count(tracks(Foe)) == 0: >-
        {me} has initiative, and so would Strike rather than Clash.
    inputs: *attack
    roll: [Iron, Edge]
    outcomes:
      Strong hit:
        - do: Inflict harm
          with: {foe: foe, harm: harm}
          text: Deal your harm, and take initiative.
        - choose: What else does {me} do?
          options:
            Gain 1 momentum: {change: {Momentum: +1}}
            Deal 1 more harm:
              - "{me} finds an opening."
              - {do: Mark progress, with: {course: foe}}
      Weak hit:
        - do: Inflict harm
          with: {foe: foe, harm: harm}
          text: Deal your harm. The foe keeps initiative.
        - play: Pay the Price
      Miss:
        - The foe gets the better of {me}, and keeps initiative.
        - play: Pay the Price

  Turn the Tide:
    group: Combat
    trigger: You stake everything on one moment. You can do so once in a fight.
    text: >-
      Take initiative, and +1 on your next action roll. If that hits you gain 1 Momentum, and if
      it misses the price is dire.
    needs:
      not Tide turned: "{me} has turned the tide once in this fight already."
    steps:
      - mark: Tide turned
      - {mark: [Initiative, No opening], if: not Initiative}
      - {forward: +1, to: Action, until: scene}
      - mark: All at stake

  End the Fight:
    group: Combat
    trigger: Straight after a strong hit, you try to finish a foe.
    text: The full boxes of their track are your score, and the track is then removed.
    needs:
      not Fighting or (Initiative and not No opening): >-
        {me} needs a strong hit first, to End the Fight.
    inputs:
      foe: {from: tracks(Foe), ask: "Which foe?"}
    before:
      - let: {Progress: foe.filled / 4, menace: foe.Rank + 0, exposed: Bared}
    using: Progress roll
    roll: Progress
    outcomes:
      Hit:
        - say: "{foe} is out of the fight."
          text: The foe is out of the fight.
        - {do: Settle the fight, with: {foe: foe, won: true}}
      Weak hit:
        - choose: What does the victory cost {me}?
          options:
            Endure Harm: {play: Endure Harm, with: {harm: menace + exposed}}
            Endure Stress: {play: Endure Stress, with: {stress: menace}}
            More danger: A fresh threat arrives, or an old one grows.
            Collateral damage: Something precious is ruined, or somebody who matters suffers.
            A lost objective: A goal slips away.
            Vengeance: Somebody will come to settle the score.
      Miss:
        - "{me} is beaten."
        - {do: Settle the fight, with: {foe: foe, won: false}}
        - play: Pay the Price

  Battle:
    group: Combat
    trigger: >-
      You settle a whole fight with one roll. Edge is for range or speed, Heart for courage or
      comrades, Iron for might, Shadow for tricks, and Wits for tactics.
    text: Any fight that you were tracking is over for you.
    steps:
      - clear: Fight
    roll: any
    outcomes:
      Strong hit:
        - "{me} wins outright."
        - change: {Momentum: +2}
      Weak hit:
        - "{me} wins, at a cost."
        - play: Pay the Price
      Miss:
        - "{me} is beaten, and loses what was fought for."
        - play: Pay the Price

  # ---------------------------------------------------------------- Suffer

  Endure Harm:
    group: Suffer
    trigger: Your body is hurt.
    text: >-
      Lose that much Health, and Momentum for what Health cannot cover. You roll Iron if that is
      higher than the Health that is left.
    tags: suffer
    inputs:
      foe:
        from: tracks(Foe)
        default: last(tracks(Foe)) if Fighting else nothing
        ask: Which foe deals it, if any?
      harm: {min: 0, max: 20, default: foe.Rank + Bared if foe else 1, ask: "How much harm?"}
    before:
      - let: {rest: "max(0, harm - Health)"}
      - change: {Health: -harm, Momentum: -rest}
    roll: Health
    modifiers:
      The higher: {instead: Iron, if: Iron > Health}
    outcomes:
      Strong hit:
        - text: >-
            Gain 1 Momentum. Or, if you have Health left and are not Wounded, trade 1 Momentum
            for 1 Health.
          if: Health > 0 and not Wounded
          then:
            - choose: How does {me} bear it?
              options:
                Shake it off: {change: {Momentum: -1, Health: +1}}
                Embrace the pain: {change: {Momentum: +1}}
          else:
            - change: {Momentum: +1}
      Weak hit: "{me} carries on."
      Miss:
        - change: {Momentum: -1}
        - text: At 0 Health, mark Wounded or Maimed, or else roll on the table Endure Harm.
          if: Health == 0
          choose: "{me} has no health left. What comes of it?"
          options:
            Wounded: {if: not Wounded, mark: Wounded}
            Maimed: {if: not Maimed, mark: Maimed}
            Roll on the table: {table: Endure Harm}

  Face Death:
    group: Suffer
    trigger: You stand at death's door.
    tags: suffer
    roll: Heart
    outcomes:
      Strong hit: Death will not have {me}, who wakes among the living.
      Weak hit:
        - text: >-
            Die nobly, or Swear an Iron Vow for death, formidable or extreme. On a hit you live,
            and are Cursed until it is fulfilled. On a miss you die.
          choose: Does {me} die nobly, or take on a quest for death?
          options:
            Die nobly: {mark: Dead}
            A formidable quest: {do: Bargain, with: {rank: Formidable, burden: Curse}}
            An extreme quest: {do: Bargain, with: {rank: Extreme, burden: Curse}}
      Miss: {mark: Dead}

  Companion Endure Harm:
    group: Suffer
    trigger: Your companion is hurt.
    text: >-
      They lose that much Health, and you lose Momentum for what it cannot cover. The roll adds
      their Health instead, if that is higher.
    tags: suffer
    inputs:
      companion: {from: cards(Companion), ask: "Which companion?"}
      foe:
        from: tracks(Foe)
        default: last(tracks(Foe)) if Fighting else nothing
        ask: Which foe deals it, if any?
      harm: {min: 0, max: 20, default: foe.Rank if foe else 1, ask: "How much harm?"}
    before:
      - let: {rest: "max(0, harm - companion.Health)"}
      - change: {companion.Health: -harm, Momentum: -rest}
    roll: Heart
    modifiers:
      Companion's health above that: {add: "max(0, companion.Health - Heart)"}
    outcomes:
      Strong hit:
        - {do: Heal a companion, with: {companion: companion}, text: They gain 1 Health.}
      Weak hit:
        - say: "{companion} can be of no help until they have some health again."
          if: companion.Health == 0
          text: At 0 Health, they cannot help you.
      Miss:
        # At -1 momentum, a 1 on the action die has been cancelled. It is a 1 all the same.
        - let: {fatal: sum(action) == 1 or (count(action) == 0 and Momentum == -1)}
        - change: {Momentum: -1}
        - text: >-
            At 0 Health they die unless aid comes soon, or at once if the action die shows 1. You
            then gain 1 Experience for each of their marked abilities.
          if: companion.Health == 0
          then:
            - if: not fatal
              choose: "{companion} is down, with an hour or two to live. Does aid come in time?"
              options:
                Aid comes: "{companion} lives, but is out of action until healed."
                No aid comes: {let: {fatal: true}}
            - {do: Lose a companion, with: {companion: companion}, if: fatal}

  Endure Stress:
    group: Suffer
    trigger: Shock or despair takes hold of you.
    text: >-
      Lose that much Spirit, and Momentum for what Spirit cannot cover. You roll Heart if that is
      higher than the Spirit that is left.
    tags: suffer
    inputs:
      foe: {from: tracks(Foe), default: nothing, ask: "Which foe causes it, if any?"}
      stress: {min: 0, max: 20, default: foe.Rank if foe else 1, ask: "How much stress?"}
    before:
      - let: {rest: "max(0, stress - Spirit)"}
      - change: {Spirit: -stress, Momentum: -rest}
    roll: Spirit
    modifiers:
      The higher: {instead: Heart, if: Heart > Spirit}
    outcomes:
      Strong hit:
        - text: >-
            Gain 1 Momentum. Or, if you have Spirit left and are not Shaken, trade 1 Momentum for
            1 Spirit.
          if: Spirit > 0 and not Shaken
          then:
            - choose: How does {me} bear it?
              options:
                Shake it off: {change: {Momentum: -1, Spirit: +1}}
                Embrace the darkness: {change: {Momentum: +1}}
          else:
            - change: {Momentum: +1}
      Weak hit: "{me} carries on."
      Miss:
        - change: {Momentum: -1}
        - text: At 0 Spirit, mark Shaken or Corrupted, or else roll on the table Endure Stress.
          if: Spirit == 0
          choose: "{me} has no spirit left. What comes of it?"
          options:
            Shaken: {if: not Shaken, mark: Shaken}
            Corrupted: {if: not Corrupted, mark: Corrupted}
            Roll on the table: {table: Endure Stress}

  Face Desolation:
    group: Suffer
    trigger: Your mind is about to give way.
    tags: suffer
    roll: Heart
    outcomes:
      Strong hit: "{me} holds together."
      Weak hit:
        - text: >-
            Break nobly, or Swear an Iron Vow against a dreadful vision, formidable or extreme. On
            a hit you recover, and are Tormented until it is fulfilled. On a miss you are lost.
          choose: Does {me} break nobly, or take on a quest against a dreadful vision?
          options:
            Break nobly: {mark: Lost}
            A formidable quest: {do: Bargain, with: {rank: Formidable, burden: Torment}}
            An extreme quest: {do: Bargain, with: {rank: Extreme, burden: Torment}}
      Miss: {mark: Lost}

  Out of Supply:
    group: Suffer
    trigger: Your supply has run out. This move then starts by itself.
    text: >-
      All allies are Unprepared. Each further point of Supply that you lose is taken from Health,
      Spirit or Momentum instead.
    needs:
      Supply == 0: There is still some supply.
    inputs:
      loss: {min: 0, max: 20, default: 0, ask: "How much more supply is lost?"}
    steps:
      - mark: Party unprepared
      - each: loss
        steps:
          - choose: What does {me} lose in place of 1 supply?
            options:
              Health: {cost: {Health: 1}}
              Spirit: {cost: {Spirit: 1}}
              Momentum: {change: {Momentum: -1}}

  Face a Setback:
    group: Suffer
    trigger: You lose momentum when it is at -6 already. This move then starts by itself.
    text: >-
      Take each point from Health, Spirit or Supply instead. Or, for each point, rub out one mark
      of progress on one vow, journey or foe.
    needs:
      Momentum == -6: "{me} still has momentum to lose."
    inputs:
      loss: {min: 1, max: 20, default: 1, ask: "How much more momentum is lost?"}
    steps:
      - let:
          begun: >-
            [t for t in tracks(Vow) + tracks(Journey) + tracks(Foe)
            if t.filled > 0 and (t.owner == me or not t.owner)]
      - if: count(begun) > 0
        choose: "{me} cannot lose {loss} more momentum. What gives instead?"
        options:
          Health, spirit or supply:
            if: Health + Spirit + Supply > 0
          Progress:
            - {choose: "Which track is set back?", from: begun, as: course}
            - {do: Mark progress, with: {course: course, marks: -loss}}
            - stop: true
      - each: loss
        steps:
          - choose: What does {me} lose in place of 1 momentum?
            options:
              Health: {cost: {Health: 1}}
              Spirit: {cost: {Spirit: 1}}
              Supply: {cost: {Supply: 1}}

  # ---------------------------------------------------------------- Quest

  Swear an Iron Vow:
    group: Quest
    trigger: With your hand on iron, you promise to see a quest through.
    text: The vow gets a track, at the rank that you give it.
    inputs:
      name: {type: text, default: nothing, ask: "What do you swear to do?"}
      rank: {options: *ranks, default: Dangerous, ask: "What is the quest's rank?"}
      bond: {default: false, ask: "Do you swear it to somebody with whom you have a bond?"}
      shared: {default: false, ask: "Do your allies share the vow?"}
      burden:
        options: [Curse, Torment]
        default: nothing
        ask: What burden comes with it, if Face Death or Face Desolation demands it?
    before:
      - add: Vow
        who: nobody if shared else me
        name: "{name}"
        with: {Rank: rank, Bonded: bond, Burden: burden}
        as: vow
    roll: Heart
    modifiers:
      Bond: {add: +1, if: bond}
    outcomes:
      Strong hit:
        - "{me} knows just where to begin."
        - change: {Momentum: +2}
      Weak hit:
        - "{me} is resolved, but has yet to find the way."
        - change: {Momentum: +1}
      Miss:
        - text: Something bars the way. Press on and lose 2 Momentum, or Forsake Your Vow.
          if: burden
          then: {remove: vow}
          else:
            - choose: Something bars the way from the start. What does {me} do?
              options:
                Press on: {change: {Momentum: -2}}
                Give up: {play: Forsake Your Vow, with: {vow: vow}}

  Reach a Milestone:
    group: Quest
    trigger: You win something that brings your quest a real step nearer its end.
    inputs:
      vow: &vow
        from: "[v for v in tracks(Vow) if v.owner == me or not v.owner]"
        ask: Which vow?
    steps:
      - {do: Mark progress, with: {course: vow}}

  Fulfill Your Vow:
    group: Quest
    trigger: As far as you can tell, you have done what you swore to do.
    text: The full boxes of its track are your score.
    inputs:
      vow: *vow
      allies:
        from: "[a for a in party if a != me]"
        many: true
        default: "[]"
        ask: Which allies share the vow, and so the experience?
    before:
      - let: {Progress: vow.filled / 4}
    using: Progress roll
    roll: Progress
    outcomes:
      Strong hit:
        - The quest is done.
        - change: {Experience: vow.Rank}
          who: "[me] + allies"
          text: Gain Experience by its rank, from 1 if troublesome to 5 if epic.
        - {do: Close a vow, with: {vow: vow}}
      Weak hit:
        - The vow is kept, but the matter is not what it seemed, or not yet over.
        - change: {Experience: vow.Rank - 1}
          who: "[me] + allies"
          text: Gain Experience by its rank, from 0 if troublesome to 4 if epic.
        - {do: Close a vow, with: {vow: vow}}
        - choose: Does {me} swear to put things right, at +1?
          options:
            Let it rest:
            Swear: {do: Swear a new vow, with: {adds: +1}, text: Swear an Iron Vow at +1.}
      Miss:
        - choose: The quest has come apart. What does {me} do?
          options:
            Recommit: {do: Start over, with: {course: vow}}
            Give up: {play: Forsake Your Vow, with: {vow: vow}}

  Forsake Your Vow:
    group: Quest
    trigger: You abandon or betray a vow, or it can no longer be kept.
    text: Its track is removed, and you Endure Stress by its rank, from 1 to 5.
    inputs:
      vow: *vow
    steps:
      - let: {shame: vow.Rank + 0}
      - say: When {me} next meets those to whom it was sworn, Test Your Bond.
        if: vow.Bonded
      - remove: vow
      - {play: Endure Stress, with: {stress: shame}}

  Advance:
    purpose: advancement
    group: Quest
    trigger: Practice, teaching, a reward or a new friend makes you more than you were.
    text: Spend 3 Experience on a new asset or companion, or 2 to mark another ability on one.
    needs:
      Experience >= 2: "{me} needs at least 2 experience."
    inputs:
      name: {type: text, default: nothing, ask: "What is a new card of your own called?"}
    steps:
      - let:
          unfinished: >-
            [c for c in cards(Asset) + cards(Companion)
            if not (c.First ability and c.Second ability and c.Third ability)]
      - say: "{me} has no ability left to mark, and a new asset costs 3 experience."
        if: Experience < 3 and count(unfinished) == 0
      - choose: What does {me} spend experience on?
        options:
          A new asset:
            cost: {Experience: 3}
            steps:
              - {do: Pick a card, with: {name: "{name}", friend: false}}
          A new companion:
            cost: {Experience: 3}
            steps:
              - {do: Pick a card, with: {name: "{name}", friend: true}}
          An upgrade:
            if: count(unfinished) > 0
            cost: {Experience: 2}
            steps:
              - {choose: "Which asset?", from: unfinished, as: asset}
              - {do: Mark an ability, with: {asset: asset}}

  # ---------------------------------------------------------------- Fate

  Pay the Price:
    group: Fate
    trigger: A move has gone against you, and something bad follows.
    steps:
      - choose: How is the price for {me} decided?
        options:
          The obvious: The likeliest bad thing happens.
          One of two:
            - Of two bad things, does the likelier happen? If not, the other does.
            - table: Likely
          Roll on the table: {table: Pay the Price}

  Ask the Oracle:
    group: Fate
    trigger: You want to know something that nobody has decided.
    text: >-
      Give the odds of a yes, and roll on that table. To pick between two things, ask about the
      likelier one as Likely. An obvious answer or an idea of your own needs no roll.
    for: anyone
    inputs:
      question: {type: text, default: nothing, ask: "What do you ask?"}
      odds:
        options: [Almost Certain, Likely, 50/50, Unlikely, Small Chance]
        default: '"50/50"'
        ask: How likely is a yes?
    steps:
      - {say: "{me} asks: {question}", if: question}
      - {table: Almost Certain, if: odds == Almost Certain}
      - {table: Likely, if: odds == Likely}
      - {table: 50/50, if: odds == "50/50"}
      - {table: Unlikely, if: odds == Unlikely}
      - {table: Small Chance, if: odds == Small Chance}

procedures:
  Mark progress:
    text: Mark progress, by the track's rank.
    inputs: {course: {type: track}, marks: 1}
    steps:
      - change: {course.filled: "marks * nth(course.Rank, 12, 8, 4, 2, 1)"}

  Start over:
    text: One box of progress stays, and the rank goes up by one.
    inputs: {course: {type: track}}
    steps:
      - set: {course.filled: "min(4, course.filled)"}
      - change: {course.Rank: +1}

  Set out:
    inputs: {name: {type: text}, rank: {options: *ranks}}
    steps:
      - {add: Journey, name: "{name}", with: {Rank: rank if rank else Dangerous}}

  Press the advantage:
    text: Take +1 on your next action roll, or gain 2 Momentum.
    steps:
      - choose: Does {me} take control, for +1 on the next roll, or prepare, for 2 momentum?
        options:
          Take control: {forward: +1, to: Action, until: scene, name: Secure an Advantage}
          Prepare to act: {change: {Momentum: +2}}

  Recuperate:
    inputs: {amount: 1}
    steps:
      - change: {Health: amount}
      - each: cards(Companion)
        as: companion
        steps:
          - {do: Heal a companion, with: {companion: companion, amount: amount}}

  Heal a companion:
    inputs: {companion: {type: card}, amount: 1}
    steps:
      - change: {companion.Health: "max(0, min(amount, companion.Max health - companion.Health))"}

  Rest:
    inputs: {picks: 1}
    steps:
      - choose: How does {me} spend the time in camp?
        pick: picks
        options:
          Recuperate: {do: Recuperate}
          Partake:
            - change: {Supply: -1}
            - do: Recuperate
          Relax: {change: {Spirit: +1}}
          Focus: {change: {Momentum: +1}}
          Prepare: {forward: +1, to: Undertake a Journey, name: Make Camp, stack: false}

  # Recoveries are applied last, since a focus that misses loses one of them.
  Accept help:
    inputs: {picks: 1, bond: false}
    steps:
      - let: {healing: 0, cheer: 0, stores: 0, plans: 0, quest: false}
      - choose: What help does {me} find?
        pick: picks + bond
        options:
          Mend:
            if: Wounded
            steps: [{clear: Wounded}, {change: {Health: +1}}]
          Hearten:
            if: Shaken
            steps: [{clear: Shaken}, {change: {Spirit: +1}}]
          Equip:
            if: Unprepared
            steps: [{clear: Unprepared}, {change: {Supply: +1}}]
          Recuperate: {let: {healing: 2}}
          Consort: {let: {cheer: 2}}
          Provision: {let: {stores: 2}}
          Plan: {let: {plans: 2}}
          Take a quest: {let: {quest: true}}
      - choose: Does {me} stake one recovery on a roll for more? Pick none to keep them as they are.
        pick: 0 to 1
        options:
          Recuperate: {if: healing > 0, do: Focus, with: {bond: bond}, as: healing}
          Consort: {if: cheer > 0, do: Focus, with: {bond: bond}, as: cheer}
          Provision: {if: stores > 0, do: Focus, with: {bond: bond}, as: stores}
          Plan: {if: plans > 0, do: Focus, with: {bond: bond}, as: plans}
      - {do: Recuperate, with: {amount: healing}}
      - change: {Spirit: cheer, Supply: stores, Momentum: plans}
      - if: quest
        choose: The community has a trouble of its own. Does {me} swear to help?
        options:
          Swear: {do: Swear a new vow, with: {adds: +1, bond: bond}}
          Decline:

  Focus:
    inputs: {bond: false}
    steps:
      - {play: Sojourn Focus, with: {bond: bond}, as: went}
      - let: {result: 4 if went.Strong hit else 3 if went.Weak hit else 0 if went.Miss else 2}

  Take heart:
    text: Gain 1 Spirit or 2 Momentum.
    steps:
      - choose: What does the bond give {me}?
        options:
          Gain 1 spirit: {change: {Spirit: +1}}
          Gain 2 momentum: {change: {Momentum: +2}}

  # A Bond card that was written in by hand counts, even if nobody ticked the track.
  Count bonds:
    steps:
      - let:
          ticks: sum(t.filled for t in tracks(Bonds) if t.owner == me or not t.owner)
          result: max(ticks, count(cards(Bond)))

  Set bonds:
    inputs: {ticks: 0}
    steps:
      - let: {course: first(t for t in tracks(Bonds) if t.owner == me or not t.owner)}
      - {add: Bonds, who: me, as: course, if: not course and ticks > 0}
      - set: {course.filled: ticks}

  Mark a bond:
    text: Note the bond, and add a tick to your Bonds track.
    inputs: {name: {type: text}}
    steps:
      - {do: Count bonds, as: ticks}
      - {add: Bond, name: "{name}"}
      - {do: Set bonds, with: {ticks: ticks + 1}}

  Break a bond:
    text: The bond and its tick are cleared, and you Pay the Price.
    steps:
      - {do: Count bonds, as: ticks}
      - choose: Which bond does {me} lose?
        from: cards(Bond)
        pick: (0 if ticks > count(cards(Bond)) else 1) to 1
        as: broken
      - remove: broken
      - {do: Set bonds, with: {ticks: ticks - 1}}
      - play: Pay the Price

  Join the fight:
    inputs: {name: {type: text}, rank: {options: *ranks}}
    steps:
      - if: name or rank or count(tracks(Foe)) == 0
        then:
          # With no foe left from it, an earlier fight is over.
          - {clear: Fight, if: count(tracks(Foe)) == 0}
          - {add: Foe, name: "{name}", with: {Rank: rank if rank else Dangerous}}
      - {clear: Fight, if: not Fighting}
      - mark: Fighting

  Boast:
    inputs: {limit: 1}
    steps:
      - let: {yields: false, bleeds: false}
      - choose: Which boasts does {me} make, for 1 momentum each?
        pick: 0 to limit
        options:
          Grant first strike: [{change: {Momentum: +1}}, {let: {yields: true}}]
          Bare yourself: [{change: {Momentum: +1}}, {mark: Bared}]
          Hold no iron: [{change: {Momentum: +1}}, {mark: Holding no iron}]
          To the death: [{change: {Momentum: +1}}, {mark: To the death}]
          Bloody yourself: [{change: {Momentum: +1}}, {let: {bleeds: true}}]
      # The cut comes before the duel, so its roll does not settle who has initiative.
      - if: bleeds
        then:
          - let: {unearned: No opening}
          - {play: Endure Harm, with: {harm: 1}}
          - set: {Initiative: true, No opening: unearned}
      - {clear: [Initiative, No opening], if: yields}

  Inflict harm:
    inputs: {foe: {type: track}, harm: 1}
    steps:
      # No dice are rolled. This adds any modifier that an asset aims `to: harm`.
      - {roll: harm, name: Harm, tags: harm, as: dealt}
      - "{me} deals {dealt} harm."
      - {do: Mark progress, with: {course: foe, marks: dealt}}

  Settle the fight:
    text: With no foe left, the fight is over.
    inputs: {foe: {type: track}, won: false}
    steps:
      - {say: "This duel was to end in a death.", if: To the death}
      - {say: "As the victor, {me} may make a lawful demand.", if: Dueling and won}
      - {say: "The victor may make a demand of {me}.", if: Dueling and not won}
      - remove: foe
      - {clear: Fight, if: not won}
      - {clear: Fight, who: party, if: count(tracks(Foe)) == 0}

  Swear a new vow:
    text: Name a quest and its rank, and Swear an Iron Vow.
    inputs: {adds: 0, bond: false, rank: {options: *ranks, default: Dangerous}}
    steps:
      - {ask: "What does {me} swear to do?", who: me, as: quest}
      - choose: What is the quest's rank?
        options:
          Troublesome: {let: {rank: Troublesome}}
          Dangerous: {let: {rank: Dangerous}}
          Formidable: {let: {rank: Formidable}}
          Extreme: {let: {rank: Extreme}}
          Epic: {let: {rank: Epic}}
      - play: Swear an Iron Vow
        with: {name: "{quest}", rank: rank, bond: bond}
        bonus: adds

  Close a vow:
    text: Its track is removed, and so is a burden that came with it.
    inputs: {vow: {type: track}}
    steps:
      - {clear: Cursed, if: vow.Burden == Curse}
      - {clear: Tormented, if: vow.Burden == Torment}
      - remove: vow

  Bargain:
    inputs: {rank: {options: *ranks}, burden: {options: [Curse, Torment]}}
    steps:
      - {ask: "What must {me} swear to do?", who: me, as: quest}
      - play: Swear an Iron Vow
        with: {name: "{quest}", rank: rank, burden: burden}
        as: oath
      - if: oath.Hit
        then:
          - {mark: Cursed, if: burden == Curse}
          - {mark: Tormented, if: burden == Torment}
        else:
          - {mark: Dead, if: burden == Curse}
          - {mark: Lost, if: burden == Torment}

  Lose a companion:
    inputs: {companion: {type: card}}
    steps:
      - "{companion} is dead."
      - change:
          Experience: companion.First ability + companion.Second ability + companion.Third ability
      - remove: companion

  # The decks are empty until a file that extends this one adds cards to them.
  Pick a card:
    inputs: {name: {type: text}, friend: false}
    steps:
      - if: not name
        choose: Which card does {me} take? Pick none to write one of your own.
        from: offered(Companion) if friend else offered(Asset)
        pick: 0 to 1
        as: printed
      - if: printed
        then:
          - {add: printed, as: new}
          - if: not (new.First ability or new.Second ability or new.Third ability)
            do: Mark an ability
            with: {asset: new}
        else:
          - {ask: "What is it called?", who: me, as: name, if: not name}
          - {add: Asset, name: "{name}", if: not friend}
          - {add: Companion, name: "{name}", if: friend}

  Mark an ability:
    inputs: {asset: {type: card}}
    steps:
      - choose: Which ability of {asset} does {me} mark?
        options:
          First: {if: not asset.First ability, mark: asset.First ability}
          Second: {if: not asset.Second ability, mark: asset.Second ability}
          Third: {if: not asset.Third ability, mark: asset.Third ability}

  Check for a match:
    inputs: {rolled: 0}
    steps:
      - say: The dice match, so the answer is extreme or has a twist.
        if: rolled % 11 == 0 or rolled == 100

reactions:
  # Offers after the dice come in this order.
  A vow kept for them:
    on: dice
    to: Forge a Bond
    if: vow fulfilled
    offer: "{me} has kept a vow for them. Roll any of the dice again?"
    steps:
      - {reroll: [action, challenge], pick: 0 to 3}

  Momentum burn:
    on: dice
    to: Action
    if: Momentum > 0
    offer: >-
      Does {me} burn momentum? Each challenge die below {Momentum} is cancelled, and momentum
      goes to {Momentum reset}.
    steps:
      - {cancel: challenge, where: face < Momentum}
      - set: {Momentum: Momentum reset}

  A twist:
    before: Match
    steps:
      - if: Miss
        then: The match brings a nasty twist.
        else: The match brings a lucky twist.

  Initiative changes hands:
    before: outcome
    if: (Fighting and count(tracks(Foe)) > 0) or tagged(attack)
    steps:
      - clear: No opening
      - set: {Initiative: Strong hit}

  The tide turns:
    before: Hit
    to: Action
    if: All at stake
    steps:
      - clear: All at stake
      - change: {Momentum: +1}

  # These moves have no price of their own on a miss.
  The tide takes its price:
    before: Miss
    to: [suffer, Swear an Iron Vow]
    if: All at stake
    steps:
      - clear: All at stake
      - "{me} staked everything, so the price is dire."
      - play: Pay the Price

  The tide does not turn:
    before: Miss
    to: Action
    if: All at stake
    steps:
      - clear: All at stake
      - "{me} staked everything, so the price is dire."

  The fight is over:
    on: scene end
    if: count(Fight) > 0 or All at stake
    steps:
      - clear: [Fight, All at stake]

  No healing while wounded:
    before: Health
    if: Wounded and amount > 0
    steps:
      - "{me} is wounded, and gains no health."
      - let: {amount: 0}

  No cheer while shaken:
    before: Spirit
    if: Shaken and amount > 0
    steps:
      - "{me} is shaken, and gains no spirit."
      - let: {amount: 0}

  No supply while unprepared:
    before: Supply
    if: Unprepared and amount > 0
    steps:
      - "{me} is unprepared, and gains no supply."
      - let: {amount: 0}

  Supply runs out:
    on: Supply
    if: Supply == 0 and (excess > 0 or not Unprepared)
    steps:
      - {play: Out of Supply, with: {loss: excess}}

  Momentum runs out:
    on: Momentum
    if: Momentum == -6 and excess > 0
    steps:
      - {play: Face a Setback, with: {loss: excess}}

  One is unprepared for all:
    on: Unprepared
    if: Unprepared != Party unprepared
    steps:
      - set: {Party unprepared: Unprepared}

  All are unprepared alike:
    on: Party unprepared
    steps:
      - {set: {Unprepared: Party unprepared}, who: party}

tables:
  Pay the Price:
    dice: d100
    rows:
      1-2:
        - {roll: d100, name: Pay the Price, as: again}
        - if: again <= 2
          then: Something terrible happens, and the quest will never be the same.
          else:
            - What follows is worse than it sounds.
            - {table: Pay the Price, total: again}
      3-5: Those whom you relied on doubt you now, or turn on you.
      6-9: Danger falls on people who are dear to you.
      10-16: You are cut off from a person or a thing.
      17-23: What you did sets off something that you never meant.
      24-32: A thing that you prize is gone or ruined.
      33-41: Bad goes to worse.
      42-50: Another threat shows itself.
      51-59:
        - You lose time, or ground.
        - {ask: "How much momentum does {me} lose, if any?", who: me, max: 5, as: toll}
        - change: {Momentum: -toll}
      60-68:
        - You get hurt.
        - if: Fighting and count(tracks(Foe)) == 1
          then: {play: Endure Harm}
          else:
            - {ask: "How much harm does {me} take, if any?", who: me, max: 6, as: toll}
            - {play: Endure Harm, with: {harm: toll}, if: toll > 0}
      69-76:
        - It weighs on your mind.
        - {ask: "How much stress does {me} take, if any?", who: me, max: 5, as: toll}
        - {play: Endure Stress, with: {stress: toll}, if: toll > 0}
      77-85: The quest takes a turn that nobody saw coming, and gets harder.
      86-90:
        - Your stores suffer.
        - {ask: "How much supply does {me} lose, if any?", who: me, max: 5, as: toll}
        - change: {Supply: -toll}
      91-94: You are driven to do what you had meant not to.
      95-98: The danger falls on somebody at your side, or on you if you are alone.
      99-100:
        - Two things go wrong.
        - {table: Pay the Price, as: one}
        - {table: Pay the Price, as: two}
        - {say: "It is the same trouble twice, and so the worse.", if: one.text == two.text}

  Endure Harm:
    dice: d100
    rows:
      1-10:
        - It is a killing wound.
        - play: Face Death
      11-20:
        - Your life is ebbing.
        - choose: Does somebody Heal {me} in the next hour or two?
          options:
            Healed in time:
            Not healed: {play: Face Death}
      21-35:
        - You black out.
        - choose: Is {me} left alone, or in the hands of a merciless foe?
          options:
            Left alone: "{me} wakes after an hour or two."
            A merciless foe: {play: Face Death}
      36-50:
        - Your head swims, and you can barely stay awake.
        - choose: Does {me} rest a few minutes before running, fighting or the like?
          options:
            Rest:
            Push on: {table: Endure Harm}
      51-100: It hurts, but you keep your feet.

  Endure Stress:
    dice: d100
    rows:
      1-10:
        - It is more than you can bear.
        - play: Face Desolation
      11-25:
        - You lose the will to go on with a vow, one that bears on this crisis if any does.
        - play: Forsake Your Vow
          if: any(v.owner == me or not v.owner for v in tracks(Vow))
      26-50: A fear or an urge masters you, and you do what you know is unwise.
      51-100: You hold on.

  Almost Certain:
    dice: d100
    rows:
      1-10: &no
        - The answer is no.
        - {do: Check for a match, with: {rolled: total}}
      11-100: &yes
        - The answer is yes.
        - {do: Check for a match, with: {rolled: total}}
  Likely:
    dice: d100
    rows: {1-25: *no, 26-100: *yes}
  50/50:
    dice: d100
    rows: {1-50: *no, 51-100: *yes}
  Unlikely:
    dice: d100
    rows: {1-75: *no, 76-100: *yes}
  Small Chance:
    dice: d100
    rows: {1-90: *no, 91-100: *yes}
