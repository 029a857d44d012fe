format: 1

game:
  name: Forged in the Dark
  credit: >-
    This work is based on Blades in the Dark (found at http://www.bladesinthedark.com/), product
    of One Seven Design, developed and authored by John Harper, and licensed for our use under the
    Creative Commons Attribution 3.0 Unported license
    (http://creativecommons.org/licenses/by/3.0/).
  kind: Scoundrel
  making: Put seven dots in the actions, and at most two in any one. Take one special ability.

  rolls:
    Pool:
      # With no dice to roll, two are thrown and the worse one counts.
      dice: {pool: "dice(bonus, 6) if bonus > 0 else worst(2d6)"}
      score: max(pool)
      outcomes:
        Critical: count(face == 6 for face in pool) >= 2
        Success: score == 6
        Partial: score >= 4
        Bad: otherwise
  either:
    Six: [Critical, Success]
    Any result: [Critical, Success, Partial, Bad]

  stats:
    Hunt: {min: 0, max: 4, group: Insight actions}
    Study: {min: 0, max: 4, group: Insight actions}
    Survey: {min: 0, max: 4, group: Insight actions}
    Tinker: {min: 0, max: 4, group: Insight actions}
    Finesse: {min: 0, max: 4, group: Prowess actions}
    Prowl: {min: 0, max: 4, group: Prowess actions}
    Skirmish: {min: 0, max: 4, group: Prowess actions}
    Wreck: {min: 0, max: 4, group: Prowess actions}
    Attune: {min: 0, max: 4, group: Resolve actions}
    Command: {min: 0, max: 4, group: Resolve actions}
    Consort: {min: 0, max: 4, group: Resolve actions}
    Sway: {min: 0, max: 4, group: Resolve actions}

  counters:
    # An attribute is how many of its four actions have a dot.
    Insight: {is: count(Insight actions), group: Attributes}
    Prowess: {is: count(Prowess actions), group: Attributes}
    Resolve: {is: count(Resolve actions), group: Attributes}
    Stress: {max: Stress boxes}
    Stress boxes: {min: 1, max: 12, start: 9, quiet: true}
    Trauma: {is: count(Traumas)}
    Trauma boxes: {min: 1, max: 8, start: 4, quiet: true}
    Healing: {max: 4, text: The healing clock.}
    Load carried: {max: 12}
    Load limit: {is: "nth(Load, 3, 5, 6, 9)"}
    Insight XP: {max: 6, group: XP tracks}
    Prowess XP: {max: 6, group: XP tracks}
    Resolve XP: {max: 6, group: XP tracks}
    Playbook XP: {max: 8, group: XP tracks}
    Purse: {max: 4, text: The coin that is theirs and not the crew's.}
    Stash: {max: 40}
    Lifestyle: {is: Stash / 10}
    Activities: {max: 9, start: 2, text: How many free downtime activities are left.}

  flags:
    Traumas: [Cold, Haunted, Obsessed, Paranoid, Reckless, Soft, Unstable, Vicious]
    Armor boxes: [Armor used, Heavy armor used, Special armor used]
    Trained: [Trained Insight, Trained Prowess, Trained Resolve, Trained Playbook]
    Gone: [Dead, Retired]
    Vice satisfied: {quiet: true}
    Reviewed: {quiet: true, text: They have marked their XP for this session.}

  texts:
    Alias:
    Look:
    Heritage:
    Background:
    Vice:
    Purveyor:
    Friend:
    Rival:
    XP trigger:
    Load: {options: [Light, Normal, Heavy, Encumbered], start: Normal}
    Next position:
      options: [Controlled, Risky, Desperate]
      start: Risky
      quiet: true
      text: The position of their next action roll, unless it names another.
    Opening:
      options: [Better effect, Better position]
      text: What their set-up gives to anybody who follows it.

  kinds:
    Faction:
      counters:
        Faction tier: {max: 6}
        Status: {min: -3, max: 3, start: 0, text: How it stands with the crew. At -3 it is war.}

# The crew's sheet.
shared:
  counters:
    Tier: {max: 6}
    Rep: {max: 12 - Turf}
    Turf: {max: 6}
    Other claims: {text: How many claims the crew holds besides its turf.}
    Heat: {max: 9}
    Wanted level: {max: 4}
    Coin: {start: 2}
    Crew XP: {max: 8}
    Guard payoff: {max: 2, group: Prison claims}
    Smuggling: {max: 2, group: Prison claims}
    Allied claim: {max: 4, group: Prison claims}
    Cell block control: {max: 1, group: Prison claims}
    Hardcase: {max: 1, group: Prison claims}
    Parole influence: {max: 1, group: Prison claims}
  flags:
    Upgrades:
      - Insight training
      - Prowess training
      - Resolve training
      - Playbook training
      - Mastery
      - Workshop
    At war: {text: A war with a faction that has no sheet.}
    Downtime: {quiet: true, text: It runs from a payoff to the next engagement roll.}
    Crew reviewed: {text: The crew has marked its XP for this session.}
  texts:
    Hold: {options: [Weak, Strong], start: Strong}
    Reputation:
    Lair:
    Crew abilities:
    Other upgrades:

tracks:
  Clock: {size: 4}

decks:
  Harm:
    blank: true
    copies: true
    counters:
      Level: {min: 1, max: 3, start: 1}
  Ability:
    blank: true
    counters:
      Action dice: {max: 3}
      Resistance dice: {max: 3}
      Downtime dice: {max: 3}
      Extra load: {max: 3}
    flags: [Special armor]
    modifiers:
      Ability to act:
        to: action
        add: card.Action dice
        if: card.Action dice > 0
        when: The ability bears on this action.
      Ability to resist:
        to: Resistance Roll
        add: card.Resistance dice
        if: card.Resistance dice > 0
        when: The ability bears on this consequence.
      Ability at leisure:
        to: activity
        add: card.Downtime dice
        if: card.Downtime dice > 0
        when: The ability bears on this activity.
      Ability to carry: {field: Load limit, add: card.Extra load}
  Asset:
    blank: true
    copies: true
    counters:
      Quality: {min: -1, max: 20, start: 0}

modifiers:
  Pushing:
    to:
      - Action Roll
      - Set Up
      - Lead a Group Action
      - Join a Group Action
      - Gather Information
      - Acquire Asset
      - Long-Term Project
      - Recover
      - Reduce Heat
      - Craft
    add: +1
    if: push
  Devil's bargain:
    to: [Action Roll, Set Up, Lead a Group Action, Join a Group Action]
    add: +1
    if: bargain
  Moderate harm:
    to: [Action Roll, Set Up, Lead a Group Action, Join a Group Action]
    add: -1
    if: any(h.Level == 2 for h in cards(Harm) if h not in ignoring)
  Contact:
    to: activity
    add: +1
    when: A friend or a contact lends a hand.

moves:
  # ---------------------------------------------------------------- Actions and teamwork
  Action Roll:
    group: Actions
    trigger: You try something that is dangerous or troublesome.
    text: >-
      The GM names the position and the effect. A push costs 2 stress, for a die or for a level of
      effect. A devil's bargain gives the die in place of a push. A desperate roll marks XP.
    tags: action
    # What follows an & is used again below, wherever the same name follows a *.
    inputs: &action-inputs
      position: {options: [Controlled, Risky, Desperate], default: Next position}
      effect:
        options: {Zero: 0, Limited: 1, Standard: 2, Great: 3, Extreme: 4}
        default: Standard
      push: {default: false, ask: "Push yourself for a die, at 2 stress?"}
      push effect: {default: false, ask: "Push yourself for effect, at 2 stress?"}
      push through: {default: false, ask: "Push through severe harm, at 2 stress?"}
      bargain: {default: false, ask: "Take a devil's bargain, for a die?"}
      price:
        options: [Story, Heat, Coin, Harm, Clock]
        default: Story
        ask: What does the bargain cost?
      clock: {from: tracks(Clock), default: nothing, ask: "Which clock does the effect tick?"}
      following:
        from: "[c for c in party if c.Opening and c != me]"
        default: nobody
        ask: Whose set-up do you follow?
      ignoring:
        from: cards(Harm)
        many: true
        default: "[]"
        ask: Which of your harm has no bearing on this?
    needs: &action-needs
      not any(Gone): "{me}'s days as a scoundrel are over."
      not (push and bargain): A push and a devil's bargain cannot both give a die. Take one.
      not (bargain and price == "Coin" and Purse + Coin == 0): There is no coin for that bargain.
      push through or carrying(Assist) or all(h.Level < 3 or h in ignoring for h in cards(Harm)): >-
        {me} has severe harm. They need a teammate to assist, or to push through it, unless it
        has no bearing on this.
    before: &action-before
      - {let: {position: position - 1}, if: following.Opening == "Better position"}
      - let:
          lesser harm: any(h.Level == 1 for h in cards(Harm) if h not in ignoring)
          level: effect + push effect + (following.Opening == "Better effect") - lesser harm
    steps: &action-steps
      - change: {Stress: 2 * (push + push effect + push through)}
        because: pushing
      - &desperate-xp
        if: position == Desperate
        change:
          Insight XP: 1 if stat in Insight actions else 0
          Prowess XP: 1 if stat in Prowess actions else 0
          Resolve XP: 1 if stat in Resolve actions else 0
        because: a desperate roll
      - set: {Next position: Risky}
    roll: any
    outcomes: &action-outcomes
      # The rules below go by the grade of a result, from 1 for a bad one to 4 for a critical.
      Critical: {let: {grade: 4}, text: "You do it, with a level more of effect."}
      Success: {let: {grade: 3}, text: You do it.}
      Partial:
        let: {grade: 2}
        text: >-
          You do it, and the GM picks consequences to suit the position. If that is controlled, you
          may withdraw instead.
      Bad:
        let: {grade: 1}
        text: >-
          You fail, and the GM picks consequences to suit the position. If that is controlled there
          are none: withdraw, or try again from a risky position.
    after:
      - {do: Pay the devil, if: bargain, with: {price: price}}
      - do: Judge an action
        with: {grade: grade, position: position, level: level, clock: clock, team: "[me]"}

  Set Up:
    group: Teamwork
    trigger: You act to make an opening for the others.
    text: >-
      It is an action roll. If it works, a teammate who follows your set-up has better effect
      or better position, as you chose, until the scene ends.
    tags: action
    inputs:
      - *action-inputs
      - benefit: {options: [Better effect, Better position], default: Better effect}
    needs: *action-needs
    before: *action-before
    steps: *action-steps
    roll: any
    outcomes: *action-outcomes
    after:
      - {do: Pay the devil, if: bargain, with: {price: price}}
      - do: Judge an action
        with: {grade: grade, position: position, level: level, clock: clock, team: "[me]"}
        as: achieved
      - {set: {Opening: benefit}, if: achieved > 0}

  Lead a Group Action:
    group: Teamwork
    trigger: You lead some of the crew against one obstacle.
    text: >-
      You make an action roll, and then each of the team rolls the same action. The best result
      stands for all. You take 1 stress for each bad result, your own included.
    leaves: A cohort's part in it, which is a fortune roll of its quality.
    tags: action
    inputs:
      - *action-inputs
      - team:
          from: "[c for c in party if c != me and not any(c.Gone)]"
          many: true
          default: "[c for c in party if c != me and not any(c.Gone)]"
          ask: Who goes with you?
    needs: *action-needs
    before: *action-before
    steps: *action-steps
    roll: any
    outcomes: *action-outcomes
    after:
      - {do: Pay the devil, if: bargain, with: {price: price}}
      - let: {failures: 1 if Bad else 0, rollers: "[me]"}
      - each: team
        as: ally
        steps:
          - let:
              joins: true
              pushes: false
              bargains: false
          - choose: How does {ally} join {me}'s {stat} roll?
            who: ally
            options:
              Roll:
              Push for a die: {let: {pushes: true}}
              Take a devil's bargain: {let: {bargains: true}}
              Stay out: {let: {joins: false}}
          - if: joins
            then:
              - play: Join a Group Action
                who: ally
                with:
                  stat: stat
                  position: position
                  push: pushes
                  bargain: bargains
                as: theirs
              - if: theirs.score > 0
                then:
                  let:
                    grade: max(grade, 2 * theirs.Partial, 3 * theirs.Success, 4 * theirs.Critical)
                    failures: failures + theirs.Bad
                    rollers: rollers + [ally]
      - The best result is {nth(grade, "bad", "a partial success", "a success", "a critical")}.
      - {change: {Stress: failures}, because: leading the group}
      - do: Judge an action
        with: {grade: grade, position: position, level: level, clock: clock, team: rollers}

  Join a Group Action:
    group: Teamwork
    trigger: A teammate leads you in a group action.
    text: Roll the leader's action. With severe harm and nobody to assist, you push through it.
    automatic: true
    tags: action
    inputs:
      position: {options: [Controlled, Risky, Desperate], default: Risky}
      push: false
      bargain: false
      price:
        options: [Story, Heat, Coin, Harm, Clock]
        if: bargain
        ask: What does the bargain cost?
      ignoring:
        from: "[h for h in cards(Harm) if h.Level > 1]"
        many: true
        if: any(h.Level > 1 for h in cards(Harm))
        ask: Which of your harm has no bearing on this?
    before:
      - let:
          severe: any(h.Level == 3 for h in cards(Harm) if h not in ignoring)
          push through: severe and not carrying(Assist)
    steps:
      - {change: {Stress: 2 * (push + push through)}, because: pushing}
      - *desperate-xp
      - set: {Next position: Risky}
    roll: any
    outcomes:
      Six: {say: "{me} does well.", text: It counts if it is the best of the group.}
      Partial: {say: "{me} gets by.", text: It counts if it is the best of the group.}
      Bad: {say: "{me} lags.", text: The leader takes 1 stress.}
    after: {do: Pay the devil, if: bargain, with: {price: price}}

  Assist:
    group: Teamwork
    trigger: You help a teammate who is about to make an action roll.
    text: Take 1 stress, and their roll has one more die. A roll can have only one assistant.
    needs:
      not any(Gone): "{me}'s days as a scoundrel are over."
      target in party: Name a teammate as the target.
      not carrying(Assist, target): Somebody is assisting {target} already.
    steps:
      - {forward: +1, who: target, to: action, until: scene}
      - {change: {Stress: +1}, because: assisting}

  Protect:
    group: Teamwork
    trigger: You step between a teammate and a consequence.
    text: >-
      They can pass you the consequence that they face, or their next one in this scene. You may
      resist it as your own.
    needs:
      not any(Gone): "{me}'s days as a scoundrel are over."
      target in party: Name a teammate as the target.
    steps: {hold: 1, if: target not in holding(Protect)}

  # ---------------------------------------------------------------- Consequences
  Face a Consequence:
    group: Consequences
    trigger: The GM inflicts a consequence that no action roll has brought.
    text: The character may resist it, use armour, or pass it to a protector.
    gmOnly: true
    inputs:
      what: {options: [Harm, Complication, Heat, Clock], default: Harm}
      severity: {min: 1, max: 4, default: 2, ask: "What level of harm, or how much heat or ticks?"}
      injury: {type: text, default: nothing, ask: "What is the harm called?"}
    steps:
      - do: Face harm
        if: what == "Harm"
        with: {level: severity, injury: "{injury}"}
      - {do: Face a complication, if: what == "Complication", with: {severity: severity}}
      - {do: Face heat, if: what == "Heat", with: {severity: severity}}
      - {do: Face a clock, if: what == "Clock", with: {severity: severity}}

  Resistance Roll:
    group: Consequences
    trigger: You refuse to take a consequence as it comes.
    text: It always works, and costs 6 stress less your best die. The GM names the attribute.
    roll: [Insight, Prowess, Resolve]
    outcomes:
      Critical: {change: {Stress: -1}, text: "You take no stress, and clear 1."}
      Success: {say: It costs no stress., text: You take no stress.}
      Partial: {change: {Stress: 6 - score}, text: You take 1 or 2 stress.}
      Bad: {change: {Stress: 6 - score}, text: You take 3 to 5 stress.}

  # ---------------------------------------------------------------- Fortune
  Fortune Roll:
    group: Fortune
    trigger: Something is left to chance.
    text: >-
      Roll a stat, or any other trait's rating, or one die for luck. Major advantages and
      disadvantages are its modifier. A faction's clock takes 1, 2, 3 or 5 ticks.
    for: anyone
    inputs:
      rating: {min: 0, max: 10, default: 1 if stat == nothing else 0, ask: "How many dice?"}
      clock: {from: tracks(Clock), default: nothing, ask: "Which clock does it tick?"}
    modifiers:
      Rating: {add: rating, if: rating > 0}
    roll: [any, Insight, Prowess, Resolve, Lifestyle, Tier, Wanted level, dice]
    outcomes:
      Critical: It turns out far better than anybody hoped.
      Success: It turns out well.
      Partial: It turns out part good and part bad.
      Bad: It turns out poorly.
    after:
      - change: {clock.filled: 5 if Critical else 3 if Success else 2 if Partial else 1}
        if: clock

  Gather Information:
    group: Fortune
    trigger: You look into something, and nothing stands in your way.
    text: The GM answers truthfully. If there is an obstacle, make an action roll instead.
    inputs:
      push: false
    steps: &push
      - {change: {Stress: +2}, if: push, because: pushing}
    roll: any
    outcomes:
      Critical: {ask: "What does {me} learn? Tell all, and more than was asked for."}
      Success: {ask: "What does {me} learn? Answer well, and take further questions."}
      Partial: {ask: "What does {me} learn? Give a part of the answer."}
      Bad: {ask: "What does {me} learn? It is very little."}

  # ---------------------------------------------------------------- The score
  Choose Load:
    group: The score
    trigger: You decide how much you will bring on a score.
    text: >-
      A light load is 3, a normal one 5 and a heavy one 6. With up to 9 you can barely move. All
      your armour is restored.
    inputs:
      pack: {options: [Light, Normal, Heavy, Encumbered], default: Load}
    steps:
      - set: {Load: pack, Load carried: 0}
      - clear: Armor boxes
      - "{me} can bring {Load limit} load."

  Use an Item:
    group: The score
    trigger: You turn out to have brought something.
    text: Its weight counts against your load.
    inputs:
      item: {type: text, default: an item}
      weight: {min: 0, max: 9, default: 1}
    needs:
      Load carried + weight <= Load limit: "{me} has only {Load limit - Load carried} load left."
    steps:
      - "{me} has brought {item}."
      - change: {Load carried: weight}

  Engagement Roll:
    group: The score
    trigger: The crew has a plan and its detail, and the score begins.
    text: >-
      Roll one die for luck, one more for each major advantage, and one fewer for each major
      disadvantage. It ends downtime, and sets the position of each scoundrel's first action.
    inputs:
      advantages: {min: 0, max: 6, default: 0, ask: "How many major advantages?"}
      disadvantages: {min: 0, max: 6, default: 0, ask: "How many major disadvantages?"}
    modifiers:
      Luck: {add: 1}
      Advantages: {add: advantages, if: advantages > 0}
      Disadvantages: {add: -disadvantages, if: disadvantages > 0}
    roll: dice
    outcomes:
      Critical: The first obstacle is behind the crew already.
      Six:
        - The crew starts in a controlled position.
        - {set: {Next position: Controlled}, who: party, text: ""}
      Partial:
        - The crew starts in a risky position.
        - {set: {Next position: Risky}, who: party, text: ""}
      Bad:
        - The crew starts in a desperate position.
        - {set: {Next position: Desperate}, who: party, text: ""}
    after: {do: Close downtime}

  Flashback:
    group: The score
    trigger: You show what you did beforehand to be ready for this.
    text: >-
      Pay what the GM asks: no stress for something easy, 1 for something complex, and 2 or more
      for something elaborate. Then make any roll that it needs. For a downtime activity, make that
      move instead, which costs 1 coin or 1 rep.
    inputs:
      strain: {min: 0, max: 9, default: 0, ask: "How much stress does it cost?"}
    steps: {change: {Stress: strain}, because: a flashback}

  # ---------------------------------------------------------------- After the score
  Payoff:
    group: After the score
    trigger: The score is over, for better or worse, and downtime begins.
    text: >-
      The crew gains its loot, and 2 rep, with 1 more or less for each tier that the mark is above
      or below it. A score that failed, or that nobody knows of, brings no rep. A tithe is the
      crew's tier plus 1. Everybody has two free activities, or one in a war.
    leaves: >-
      Changes of status with factions, the patience of a boss who is not paid, and spending the
      coin that the lair has no room for.
    inputs:
      failed: false
      loot: {min: 0, max: 99, default: 0 if failed else 6, ask: "How much coin did it bring?"}
      their tier: {min: 0, max: 6, default: Tier, ask: "What is the tier of the mark?"}
      unknown: {default: false, ask: "Does nobody know who did it?"}
      tithe: {default: false, ask: "Does the crew pay a boss?"}
    needs:
      not tithe or Coin + loot > Tier: The crew cannot pay a tithe of {Tier + 1} coin.
    steps:
      - {do: Close downtime, if: Downtime}
      - change: {Coin: loot}
      - {change: {Coin: -(Tier + 1)}, if: tithe, because: the tithe}
      - {do: Check for war, as: war}
      - mark: Downtime
      - {set: {Activities: 2 - war}, who: party}
      - {clear: Trained, who: party}
      - {change: {Rep: "max(0, 2 + their tier - Tier)"}, if: not (failed or unknown)}

  Take Heat:
    group: After the score
    trigger: The law takes note of what the crew has done.
    text: >-
      Take 0, 2, 4 or 6 heat by its exposure. A well-connected mark, hostile turf and a war each add
      1, and a killing adds 2. Every 9 heat become a wanted level.
    inputs:
      exposure: {options: {Quiet: 0, Contained: 2, Loud: 4, Wild: 6}, default: Contained}
      high profile: false
      hostile turf: false
      killing: false
    steps:
      - {do: Check for war, as: war}
      - change: {Heat: exposure + high profile + hostile turf + war + 2 * killing}

  Entanglement:
    group: After the score
    trigger: Old trouble catches up with the crew.
    text: The crew's heat says how bad it can be. The GM picks, where there are two.
    leaves: >-
      Fighting back, evading arrest and dealing with a ghost or a demon are played out. Status with
      a faction that has no sheet is for the GM to note.
    roll: Wanted level
    outcomes:
      Six:
        - if: Heat <= 3
          text: Cooperation at 0 to 3 heat, a show of force at 4 or 5, and arrest above that.
          then: {do: Cooperation}
          else:
            - {if: Heat <= 5, then: {do: Show of force}, else: {do: Arrest}}
      Partial:
        - choose: Which entanglement is it?
          text: >-
            Rivals or the unquiet dead at 0 to 3 heat, reprisals or the unquiet dead at 4 or 5, and
            demonic notice or a show of force above that.
          who: gm
          options:
            Rivals: {if: Heat <= 3, do: Rivals}
            Reprisals: {if: "Heat in [4, 5]", do: Reprisals}
            Unquiet dead: {if: Heat <= 5, do: Unquiet dead}
            Demonic notice: {if: Heat >= 6, do: Demonic notice}
            Show of force: {if: Heat >= 6, do: Show of force}
      Bad:
        - choose: Which entanglement is it?
          text: >-
            Gang trouble or the usual suspects at 0 to 3 heat, gang trouble or questioning at 4 or
            5, and a flipped contact or interrogation above that.
          who: gm
          options:
            Gang trouble: {if: Heat <= 5, do: Gang trouble}
            The usual suspects: {if: Heat <= 3, do: The usual suspects}
            Questioning: {if: "Heat in [4, 5]", do: Questioning}
            Flipped: {if: Heat >= 6, do: Flipped}
            Interrogation: {if: Heat >= 6, do: Interrogation}

  Incarceration:
    group: After the score
    trigger: You, or somebody in your place, go to prison for the crew's crimes.
    text: The crew loses a wanted level and all its heat.
    leaves: >-
      What an allied claim or smuggling gives, the order in which prison claims are taken, and the
      beating that the GM may give in place of the shortest sentence.
    inputs:
      proxy: {default: false, ask: "Does an NPC serve the time?"}
    modifiers:
      Guard payoff: {add: Guard payoff, if: Guard payoff > 0}
    steps:
      - >-
        The sentence is {nth(1 + Wanted level - Parole influence,
        "some weeks", "one or two months", "some months", "one or two years", "life, or death")}.
      - change: {Wanted level: -1}
      - set: {Heat: 0}
    roll: Tier
    outcomes:
      Critical: {change: {Rep: +3}, text: The crew gains 3 rep.}
      Six: {do: Gain from prison}
      Partial: The time passes quietly.
      Bad:
        - It is a terrible time.
        - do: Suffer trauma
          if: not (proxy or Cell block control)
          text: You suffer trauma, unless the crew controls a cell block.

  # ---------------------------------------------------------------- Downtime activities
  Acquire Asset:
    group: Downtime
    trigger: You get the use of an item, a cohort, a vehicle or a service for a while.
    text: >-
      Its quality starts from the crew's tier. Getting the same one again adds a die, and anything
      restricted brings 2 heat. Coin can raise the result, at 2 a level beyond a critical.
    tags: activity
    inputs:
      name: {type: text, default: An asset, ask: "What is it?"}
      minimum: {min: -1, max: 20, default: -1, ask: "What is the least quality that will do?"}
      again: {default: false, ask: "Have you acquired it before?"}
      restricted: false
      push: false
    needs: &time
      not any(Gone): "{me}'s days as a scoundrel are over."
      Activities + Purse + Coin + Rep > 0: "{me} has no free activity left, and no coin or rep."
    before: {do: Take an activity}
    modifiers:
      Acquired before: {add: +1, if: again}
    steps: *push
    roll: Tier
    outcomes: &qualities
      Critical: {let: {grade: 4}, text: Its quality is the tier plus 2.}
      Success: {let: {grade: 3}, text: Its quality is the tier plus 1.}
      Partial: {let: {grade: 2}, text: Its quality is the tier.}
      Bad: {let: {grade: 1}, text: Its quality is the tier less 1.}
    after:
      - {do: Improve with coin, with: {grade: grade, beyond: 2}, as: grade}
      - if: Tier + grade - 2 >= minimum
        then:
          - {add: Asset, name: "{name}", with: {Quality: Tier + grade - 2}}
          - "Its quality is {Tier + grade - 2}."
          - {change: {Heat: +2}, if: restricted}
        else: Nothing good enough is to be had.

  Long-Term Project:
    group: Downtime
    trigger: You work on something that takes time.
    text: >-
      Tick the clock of the project, which by default is your own unfinished one. If you have
      none, or give a name, one is started. Coin can raise the result.
    tags: activity
    inputs:
      name: {type: text, default: nothing, ask: "What is the new project called?"}
      segments: {min: 1, max: 24, default: 8, ask: "How long is the new project's clock?"}
      project:
        from: tracks(Clock)
        default: nothing if name else first(c for c in tracks(Clock, me) if c.filled < c.size)
      push: false
    needs: *time
    before: {do: Take an activity}
    steps: *push
    roll: any
    outcomes: &ticks
      Critical: {let: {grade: 4}, text: Five ticks.}
      Success: {let: {grade: 3}, text: Three ticks.}
      Partial: {let: {grade: 2}, text: Two ticks.}
      Bad: {let: {grade: 1}, text: One tick.}
    after:
      - {do: Improve with coin, with: {grade: grade}, as: grade}
      - add: Clock
        if: not project
        who: me
        name: '{name if name else "Long-term project"}'
        with: {size: segments}
        as: project
      - change: {project.filled: "nth(grade, 1, 2, 3, 5)"}

  Recover:
    group: Downtime
    trigger: You have your harm treated, or wait for it to mend.
    text: >-
      Roll the Tinker of a physicker in the crew, or else the quality of an NPC healer. Treating
      yourself costs 2 stress. With no healer you roll no dice and take 1 stress. Each time that
      the healing clock fills, all your harm drops a level. Coin can raise the result.
    leaves: Whether a scoundrel has the ability to treat anybody.
    tags: activity
    inputs:
      physicker: {from: party, default: nobody, ask: "Which scoundrel treats you?"}
      untreated: {default: false, ask: "Do you go without a healer?"}
      quality: {min: 0, max: 10, default: Tier, ask: "How good is the NPC healer?"}
      push: false
    needs:
      count(cards(Harm)) > 0: "{me} has no harm to recover from."
      not any(Gone): "{me}'s days as a scoundrel are over."
      Activities + Purse + Coin + Rep > 0: "{me} has no free activity left, and no coin or rep."
    before:
      - do: Take an activity
      - let: {treatment: 0 if untreated else physicker.Tinker if physicker else quality}
    steps:
      change: {Stress: 2 * push + (1 if untreated else 2 if physicker == me else 0)}
    modifiers:
      Treatment: {add: treatment, if: treatment > 0}
    roll: dice
    outcomes: *ticks
    after:
      - {do: Improve with coin, with: {grade: grade}, as: grade}
      - change: {Healing: "nth(grade, 1, 2, 3, 5)"}

  Reduce Heat:
    group: Downtime
    trigger: You work to get the law off the crew's back.
    text: Coin can raise the result.
    tags: activity
    inputs:
      push: false
    needs: *time
    before: {do: Take an activity}
    steps: *push
    roll: any
    outcomes:
      Critical: {let: {grade: 4}, text: Clear 5 heat.}
      Success: {let: {grade: 3}, text: Clear 3 heat.}
      Partial: {let: {grade: 2}, text: Clear 2 heat.}
      Bad: {let: {grade: 1}, text: Clear 1 heat.}
    after:
      - do: Improve with coin
        if: Heat > nth(grade, 1, 2, 3, 5)
        with: {grade: grade}
        as: grade
      - change: {Heat: "-nth(grade, 1, 2, 3, 5)"}

  Train:
    group: Downtime
    trigger: You practise.
    text: >-
      Mark 1 XP on a track, or 2 if the crew has that training. Each track can be trained once in
      a downtime.
    inputs:
      topic:
        options: [Insight, Prowess, Resolve, Playbook]
        default: Playbook
    needs:
      not any(Gone): "{me}'s days as a scoundrel are over."
      Activities + Purse + Coin + Rep > 0: "{me} has no free activity left, and no coin or rep."
      not nth(topic, Trained Insight, Trained Prowess, Trained Resolve, Trained Playbook):
        "{me} has trained that already in this downtime."
    before: {do: Take an activity}
    steps:
      - if: topic == "Insight"
        then: [{mark: Trained Insight}, {change: {Insight XP: 1 + Insight training}}]
      - if: topic == "Prowess"
        then: [{mark: Trained Prowess}, {change: {Prowess XP: 1 + Prowess training}}]
      - if: topic == "Resolve"
        then: [{mark: Trained Resolve}, {change: {Resolve XP: 1 + Resolve training}}]
      - if: topic == "Playbook"
        then: [{mark: Trained Playbook}, {change: {Playbook XP: 1 + Playbook training}}]

  Indulge Vice:
    group: Downtime
    trigger: You give in to your vice.
    text: >-
      Roll your lowest attribute, and clear as much stress as the best die. If that is more than
      you had, you overindulge.
    leaves: Picking an entanglement in place of rolling for one.
    tags: activity
    needs: *time
    before: {do: Take an activity}
    modifiers:
      Lowest attribute: {add: "min(Insight, Prowess, Resolve)"}
    roll: dice
    outcomes:
      Any result:
        - {let: {too much: score > Stress}, text: Clear stress equal to the die.}
        - {change: {Stress: -score}, text: ""}
        - {mark: Vice satisfied, text: ""}
        - {do: Overindulge, if: too much, text: ""}

  Craft:
    group: Downtime
    trigger: You make or alter something whose design you know.
    text: >-
      Its quality starts from the crew's tier, or one higher with a workshop. Each coin adds 1.
    leaves: Inventing a design, and the drawbacks of what is made.
    tags: activity
    inputs:
      name: {type: text, default: A creation, ask: "What is it?"}
      minimum: {min: -1, max: 20, default: -1, ask: "What is the least quality that will do?"}
      push: false
    needs: *time
    before: {do: Take an activity}
    steps: *push
    roll: Tinker
    outcomes: *qualities
    after:
      - {do: Improve with coin, with: {grade: grade, beyond: 1}, as: grade}
      - let: {made: Tier + Workshop + grade - 2}
      - if: made >= minimum
        then:
          - {add: Asset, name: "{name}", with: {Quality: made}}
          - "Its quality is {made}."
        else: It does not come out well enough.

  End Downtime:
    group: Downtime
    trigger: Everybody has done with their activities.
    text: Whoever has not indulged their vice takes as much stress as they have traumas.
    needs:
      Downtime: It is not downtime, which begins with a payoff.
    steps: {do: Close downtime}

  # ---------------------------------------------------------------- Coin and advancement
  Move Coin:
    group: Coin and advancement
    trigger: You take your share, give to the crew, put coin by, or draw on your stash.
    text: A purse holds 4 coin and a stash 40. Each coin that you draw costs 2 from your stash.
    inputs:
      way: {options: [Take, Give, Save, Draw], default: Take}
      coins: {min: 1, max: 40, default: 1}
    needs:
      nth(way, Coin, Purse, Purse + Coin, Stash / 2) >= coins: There is not that much to move.
      nth(way, 4 - Purse, coins, 40 - Stash, 4 - Purse) >= coins: There is no room for that much.
    steps:
      - {if: way == Take, change: {Coin: -coins, Purse: coins}}
      - {if: way == Give, change: {Purse: -coins, Coin: coins}}
      - {if: way == Save, then: [{do: Pay, with: {coins: coins}}, {change: {Stash: coins}}]}
      - {if: way == Draw, change: {Stash: -2 * coins, Purse: coins}}

  Develop the Crew:
    group: Coin and advancement
    trigger: The crew's rep is full.
    text: >-
      Weak hold becomes strong. With strong hold, pay 8 coin for each level of the next tier to
      reach it, with weak hold. Either way the rep is spent.
    leaves: The hold that the crew loses for as long as it is at war.
    needs:
      Rep == most(Rep): The crew needs {most(Rep)} rep, and has {Rep}.
      Hold == Weak or Tier < 6: There is no higher tier.
      Hold == Weak or Purse + Coin >= 8 * (Tier + 1) - 2 * Hardcase:
        The next tier costs {8 * (Tier + 1) - 2 * Hardcase} coin.
    steps:
      - set: {Rep: 0}
      - if: Hold == Weak
        then: {set: {Hold: Strong}}
        else:
          - {do: Pay, with: {coins: 8 * (Tier + 1) - 2 * Hardcase}}
          - change: {Tier: +1}
          - set: {Hold: Weak}

  End of Session:
    group: Coin and advancement
    trigger: The session is over. Ending the session asks this of all who have not done it.
    text: Mark up to 2 XP for each of three triggers, on the tracks of your choice.
    needs:
      not Reviewed: "{me} has marked their XP for this session."
    steps: [{mark: Reviewed}, {do: Review the session}]

  Crew End of Session:
    group: Coin and advancement
    trigger: The session is over. Ending the session asks this if it has not been done.
    text: The crew marks up to 2 XP for each of four triggers.
    leaves: What crew abilities do, and any upgrade but training, mastery and a workshop.
    needs:
      not Crew reviewed: The crew has marked its XP for this session.
    steps: [{mark: Crew reviewed}, {do: Review the crew}]

procedures:
  # ---------------------------------------------------------------- Actions
  Pay the devil:
    inputs:
      price: [Story, Heat, Coin, Harm, Clock]
    steps:
      - {if: price == "Heat", change: {Heat: +1}, because: a devil's bargain}
      - {if: price == "Coin", do: Pay, with: {coins: 1}}
      - {if: price == "Harm", do: Suffer harm, with: {level: 1}}
      - {if: price == "Clock", do: Tick a danger, with: {ticks: 1}}

  # Its result is the level of effect that was achieved.
  Judge an action:
    inputs:
      grade: 1
      position: [Controlled, Risky, Desperate]
      level: 0
      clock: {type: track}
      team: {type: characters}
    steps:
      - let: {works: grade > 1, trouble: grade < 3, result: "max(0, level + (grade == 4))"}
      - if: position == Controlled and trouble
        then:
          - choose: "{me} sees trouble coming. What now?"
            options:
              Withdraw:
                - "{me} backs off, to try another way."
                - let: {works: false, trouble: false}
              Accept a minor consequence: {if: works, steps: []}
              Press on:
                if: not works
                steps:
                  - "{me} may roll again, from a risky position."
                  - let: {trouble: false}
      - if: trouble
        then:
          # A position counts 1, 2 or 3, which is how severe its consequences are.
          - choose: "{position} position: what does the action cost {me}?"
            who: gm
            pick: 1 to 7
            options:
              Harm: {do: Face harm, who: team, with: {level: position + 0}}
              Complication: {do: Face a complication, with: {severity: position + 0}}
              Heat: {do: Face heat, with: {severity: 2 if position == Desperate else 1}}
              A clock ticks: {do: Face a clock, with: {severity: position + 0}}
              Reduced effect:
                if: works
                steps:
                  - {do: Face, with: {danger: reduced effect}, as: left}
                  - let: {result: "max(0, result - left)"}
              Worse position:
                if: position != Desperate
                steps:
                  - {do: Face, with: {danger: a worse position}, as: left}
                  - if: left > 0
                    then:
                      - {set: {Next position: position + 1}, who: team}
                      - The position is now {Next position}.
              Lost opportunity:
                if: not works
                steps:
                  - {do: Face, with: {danger: a lost opportunity}, as: left}
                  - {say: "The chance is gone, and {me} needs another way.", if: left > 0}
      - if: works
        then:
          - The effect is {nth(1 + result, "zero", "limited", "standard", "great", "extreme")}.
          - {change: {clock.filled: "nth(1 + result, 0, 1, 2, 3, 5)"}, if: clock}
        else: {let: {result: 0}}

  # ---------------------------------------------------------------- Consequences
  # The player takes a consequence or lessens it. Its result is how much of it is left.
  Face:
    inputs:
      danger: {type: text}
      severity: 1
      harms: false
      injury: {type: text}
      resisted: false
    steps:
      - let:
          result: severity
          rolled: resisted
          # Armour weighs 2 load, and heavy armour 3 more.
          plain: not Armor used and Load carried + 2 <= Load limit
          heavy: Armor used and not Heavy armor used and Load carried + 3 <= Load limit
          special: not Special armor used and any(a.Special armor for a in cards(Ability))
      - choose: "{me} faces {danger}, at level {severity}. What do they do?"
        if: not resisted or plain or heavy or special
        options:
          Take it:
          Resist:
            if: not resisted
            steps:
              - {do: Resist, with: {severity: severity}, as: result}
              - let: {rolled: true}
          Use armor:
            if: plain and not Armor used
            steps: [{mark: Armor used}, {change: {Load carried: +2}}, {let: {result: result - 1}}]
          Use heavy armor:
            if: heavy and not Heavy armor used
            steps:
              - mark: Heavy armor used
              - change: {Load carried: +3}
              - let: {result: result - 1}
          Use special armor:
            if: special and not Special armor used
            steps: [{mark: Special armor used}, {let: {result: result - 1}}]
          Pass it to a protector:
            if: not resisted and any(me in holding(Protect, c) for c in party)
            steps:
              - choose: Who steps in?
                from: "[c for c in party if me in holding(Protect, c)]"
                as: protector
              - {hold: -1, for: Protect, who: protector, against: me}
              - "{protector} steps in for {me}."
              - do: Face
                who: protector
                with: {danger: "{danger}", severity: severity, harms: harms, injury: "{injury}"}
                as: result
              - stop: true
      - {if: result == 0, then: ["{me} escapes it.", {stop: true}]}
      - if: result == severity
        then: {do: Suffer harm, if: harms, with: {level: severity, injury: "{injury}"}}
        else:
          do: Face
          with:
            danger: "{danger}"
            severity: result
            harms: harms
            injury: "{injury}"
            resisted: rolled
          as: result

  Resist:
    inputs: {severity: 1}
    steps:
      - let: {result: severity - 1}
      - choose: Which attribute does {me} resist with? It lessens the consequence by one.
        who: gm
        options:
          Insight: {play: Resistance Roll, with: {stat: Insight}}
          Prowess: {play: Resistance Roll, with: {stat: Prowess}}
          Resolve: {play: Resistance Roll, with: {stat: Resolve}}
          Insight, to avoid it:
            if: severity > 1
            steps: [{play: Resistance Roll, with: {stat: Insight}}, {let: {result: 0}}]
          Prowess, to avoid it:
            if: severity > 1
            steps: [{play: Resistance Roll, with: {stat: Prowess}}, {let: {result: 0}}]
          Resolve, to avoid it:
            if: severity > 1
            steps: [{play: Resistance Roll, with: {stat: Resolve}}, {let: {result: 0}}]

  Face harm:
    inputs:
      level: 1
      injury: {type: text}
    steps: {do: Face, with: {danger: harm, severity: level, harms: true, injury: "{injury}"}}

  Face a complication:
    inputs: {severity: 1}
    steps:
      - {do: Face, with: {danger: a complication, severity: severity}, as: left}
      - ask: What {nth(left, "minor", "new", "serious")} trouble comes of it?
        if: left > 0

  Face heat:
    inputs: {severity: 1}
    steps:
      - {do: Face, with: {danger: heat for the crew, severity: severity}, as: left}
      - change: {Heat: left}

  Face a clock:
    inputs: {severity: 1}
    steps:
      - {do: Face, with: {danger: ticks on a clock, severity: severity}, as: left}
      - {do: Tick a danger, if: left > 0, with: {ticks: left}}

  Tick a danger:
    inputs: {ticks: 1}
    steps:
      - choose: Which clock advances by {ticks}? Pick none for a new or hidden one.
        pick: 0 to 1
        who: gm
        from: "[c for c in tracks(Clock) if c.filled < c.size]"
        as: danger
      - if: danger
        then: {change: {danger.filled: ticks}}
        else: The GM ticks a new or hidden clock by {ticks}.

  # There is room for two lesser harms, two moderate and one severe. The rest moves up.
  Suffer harm:
    inputs:
      level: 1
      injury: {type: text}
    steps:
      - set: {Healing: 0}
      - let: {row: level, called: injury}
      - {let: {row: 2}, if: row == 1 and count(h.Level == 1 for h in cards(Harm)) >= 2}
      - {let: {row: 3}, if: row == 2 and count(h.Level == 2 for h in cards(Harm)) >= 2}
      - if: row == 4
        then: [The harm is fatal., {mark: Dead}, {stop: true}]
      - if: row == 3 and any(h.Level == 3 for h in cards(Harm))
        then:
          - choose: "{me} has no room for more severe harm. What becomes of them?"
            who: gm
            options:
              Death: {mark: Dead}
              A lasting loss: {ask: "What does {me} lose for good?"}
          - stop: true
      - {ask: "What is {me}'s level {row} harm called?", if: not injury, who: me, as: called}
      - {add: Harm, name: "{called}", with: {Level: row}}
      - "It is level {row} harm."

  Suffer trauma:
    steps:
      - choose: Which trauma marks {me} from now on?
        from: "[t for t in Traumas if not t]"
        as: scar
      - {mark: scar, if: Trauma < 8}
      - if: Trauma >= Trauma boxes
        then:
          - mark: Retired
          - >-
            {me} can go on no longer. They take the fall in prison, or retire to
            {"the gutter" if Stash <= 10 else "a hovel" if Stash <= 20
            else "a modest home" if Stash < 40 else "a fine home"}.

  # ---------------------------------------------------------------- Coin and downtime
  # A scoundrel's own coin goes first, and then the crew's.
  Pay:
    inputs: {coins: 0}
    steps:
      - let: {own: "min(Purse, coins)"}
      - change: {Purse: -own, Coin: own - coins}

  Check for war:
    steps:
      let: {result: 1 if At war or any(f.Status == -3 for f in characters(Faction)) else 0}

  Take an activity:
    steps:
      - if: Activities > 0
        then: {change: {Activities: -1}}
        else:
          choose: "{me} has no free activity left. What pays for another?"
          options:
            Coin: {if: Purse + Coin > 0, do: Pay, with: {coins: 1}}
            Rep: {cost: {Rep: 1}}

  # Each grade up to a critical costs 1 coin. Its result is the new grade.
  Improve with coin:
    inputs:
      grade: 1
      beyond: 0 # What each grade past a critical costs, if there are any.
    steps:
      - let:
          result: grade
          short: 4 - grade
          reach: min(Purse + Coin, short) + max(0, Purse + Coin - short) / beyond
      - stop: true
        if: reach == 0
      - ask: By how many levels does {me} raise the result with coin?
        who: me
        type: number
        min: 0
        max: min(reach, 10)
        as: raised
      - {do: Pay, with: {coins: "min(raised, short) + max(0, raised - short) * beyond"}}
      - let: {result: grade + raised}

  Overindulge:
    steps:
      - choose: "{me} overindulges. What comes of it?"
        options:
          Attract trouble: {play: Entanglement}
          Brag: {change: {Heat: +2}}
          Lost:
            - "{me} is gone for some weeks, and comes back healed. Play somebody else meanwhile."
            - remove: cards(Harm)
            - set: {Healing: 0}
          Tapped:
            - "{me} is cut off, and must find another purveyor."
            - clear: Purveyor

  Close downtime:
    steps:
      - {set: {Activities: 0}, who: party}
      - {stop: true, if: not Downtime}
      - clear: Downtime
      - let: {craving: "[c for c in party if not (c.Vice satisfied or any(c.Gone))]"}
      - {clear: Vice satisfied, who: party}
      - each: craving
        as: scoundrel
        steps: {change: {Stress: scoundrel.Trauma}, who: scoundrel, because: an unfed vice}

  # ---------------------------------------------------------------- Entanglements
  Arrest:
    steps:
      - choose: Officers come to make an arrest, at scale {Wanted level} or more. What now?
        options:
          Pay them off:
            if: Purse + Coin >= Wanted level + 3
            steps: {do: Pay, with: {coins: Wanted level + 3}}
          Hand somebody over: {set: {Heat: 0}}
          Evade them: The crew tries to slip away.

  Cooperation:
    steps:
      - choose: Which ally wants a favour?
        who: gm
        from: "[f for f in characters(Faction) if f.Status == 3]"
        as: ally
      - if: not ally
        then: ["The crew has no ally to ask a favour, so it is left in peace.", {stop: true}]
      - choose: "{ally} wants a favour. What now?"
        options:
          Do it: The crew agrees.
          Forfeit rep: {cost: {Rep: ally.Faction tier}}
          Lose status: {change: {Status: -1}, who: ally}

  Demonic notice:
    steps:
      - choose: A demon has an offer for the crew. What now?
        options:
          Accept: The crew takes the demon's terms.
          Hide: {cost: {Rep: 3}}
          Find another way: The crew will have to deal with the demon.

  Flipped:
    steps: {ask: "Which contact, patron or customer has gone over to another faction?"}

  Gang trouble:
    steps:
      - choose: One of the crew's cohorts has wronged somebody. What now?
        options:
          Lose face: {cost: {Rep: Tier + 1}}
          Make an example: One of the gang pays for it.
          Face reprisals: {do: Reprisals}

  Interrogation:
    steps:
      - choose: Whom do the officers pick up?
        who: gm
        from: "[c for c in party if not any(c.Gone)]"
        as: suspect
      - choose: The officers have {suspect}. What now?
        who: suspect
        options:
          Pay them off:
            if: suspect.Purse + Coin >= 3
            steps: {do: Pay, who: suspect, with: {coins: 3}}
          Take the beating:
            - {do: Face harm, who: suspect, with: {level: 2, injury: Beaten}}
            - {do: Face heat, who: suspect, with: {severity: 3}}

  Questioning:
    steps:
      - choose: The officers hold somebody who knows the crew. What now?
        options:
          Pay them off: {if: Purse + Coin >= 2, do: Pay, with: {coins: 2}}
          Trust them:
            - {do: Keep quiet, as: talk}
            - change: {Heat: talk}

  The usual suspects:
    steps:
      - choose: The officers hold a friend or a purveyor of the crew's. What now?
        options:
          Pay them off: {if: Purse + Coin >= 1, do: Pay, with: {coins: 1}}
          Trust them:
            - {do: Keep quiet, as: talk}
            - {change: {Heat: +2}, if: talk == 2}
            - {say: "They keep quiet, and take level 2 harm for it.", if: talk == 1}

  # Its result is 2 for a bad roll, 1 for a partial one, and otherwise 0.
  Keep quiet:
    steps:
      - ask: How many dice do they have to keep quiet? Most people have 2.
        type: number
        min: 0
        max: 4
        as: nerve
      - {play: Fortune Roll, with: {rating: nerve}, as: luck}
      - let: {result: 2 * luck.Bad + luck.Partial}

  Reprisals:
    steps:
      - choose: Which enemy strikes? Pick none for one with no sheet.
        pick: 0 to 1
        who: gm
        from: "[f for f in characters(Faction) if f.Status < 0]"
        as: enemy
      - {do: Find their tier, target: enemy, as: their tier}
      - choose: An enemy of tier {their tier} moves against the crew. What now?
        options:
          Pay them:
            if: Purse + Coin >= their tier
            cost: {Rep: their tier}
            steps: {do: Pay, with: {coins: their tier}}
          Let it happen: The crew puts up with it.
          Fight back: The crew hits back.

  Rivals:
    steps:
      - choose: Which neutral faction leans on the crew? Pick none for one with no sheet.
        pick: 0 to 1
        who: gm
        from: "[f for f in characters(Faction) if f.Status == 0]"
        as: bully
      - {do: Find their tier, target: bully, as: their tier}
      - choose: A faction of tier {their tier} makes threats. What now?
        options:
          Forfeit rep: {cost: {Rep: their tier}}
          Forfeit coin: {if: Purse + Coin >= their tier, do: Pay, with: {coins: their tier}}
          Stand up to them:
            - The crew loses 1 status with them.
            - {change: {Status: -1}, who: bully}

  Find their tier:
    steps:
      - let: {result: target.Faction tier}
      - {ask: "What is the faction's tier?", if: not target, type: number, max: 6, as: result}

  Show of force:
    steps:
      - choose: Which enemy comes for the crew's holdings? Pick none for one with no sheet.
        pick: 0 to 1
        who: gm
        from: "[f for f in characters(Faction) if f.Status < 0]"
        as: enemy
      - choose: An enemy comes for the crew's holdings. What now?
        options:
          Give up turf: {cost: {Turf: 1}}
          Give up another claim: {cost: {Other claims: 1}}
          Lose hold: {if: Turf + Other claims == 0, do: Lose hold}
          Go to war:
            - if: enemy
              then: {set: {Status: -3}, who: enemy}
              else: {mark: At war}

  Unquiet dead:
    steps: A spirit fixes on the crew. They can acquire an occultist's help, or face it themselves.

  Lose hold:
    steps:
      - if: Hold == Strong
        then: {set: {Hold: Weak}}
        else:
          - if: Tier > 0
            then: {change: {Tier: -1}}
            else: The crew's lair is under threat.

  Gain from prison:
    text: The crew gains a prison claim, and 1 status with a faction that was helped inside.
    steps:
      - choose: Which prison claim does the crew gain?
        from: "[claim for claim in Prison claims if claim < most(claim)]"
        as: claim
        steps: {change: {claim: +1}}
      - choose: Which faction did the prisoner help? Pick none for one with no sheet.
        pick: 0 to 1
        from: "[f for f in characters(Faction) if f.Status < 3]"
        as: helped
      - if: helped
        then: {change: {Status: +1}, who: helped}
        else: The crew gains 1 status with a faction that the prisoner helped.

  # ---------------------------------------------------------------- Advancement
  Review the session:
    steps:
      - ask: >-
          How much XP has {me} earned? Count 1, or 2 if it came up a lot, for each of these: their
          playbook's trigger; showing who they are and where they come from; trouble from their
          vice or traumas.
        who: me
        type: number
        min: 0
        max: 6
        as: earned
      - {stop: true, if: earned == 0}
      - choose: Where does {me} mark it?
        options:
          Playbook: {change: {Playbook XP: earned}}
          Insight: {change: {Insight XP: earned}}
          Prowess: {change: {Prowess XP: earned}}
          Resolve: {change: {Resolve XP: earned}}
          One at a time:
            if: earned > 1
            steps:
              - each: earned
                steps:
                  - {choose: "Where does {me} mark 1 XP?", from: XP tracks, as: chosen}
                  - change: {chosen: +1}

  Review the crew:
    steps:
      - ask: >-
          How much XP has the crew earned? Count 1, or 2 if it came up a lot, for each of these: its
          own trigger; taking on its betters; living up to a reputation; showing what it is.
        type: number
        min: 0
        max: 8
        as: earned
      - change: {Crew XP: earned}

reactions:
  Trauma:
    on: Stress
    if: Stress == Stress boxes
    steps:
      - "{me} breaks, and is out of the action for now."
      - set: {Stress: 0}
      - mark: Vice satisfied
      - do: Suffer trauma

  Wanted:
    on: Heat
    if: Heat == 9
    steps:
      - change: {Wanted level: +1}
      - set: {Heat: 0}
      - change: {Heat: excess}

  Mending:
    on: Healing
    if: Healing == 4
    steps:
      - remove: "[h for h in cards(Harm) if h.Level == 1]"
      - {each: cards(Harm), as: wound, steps: {change: {wound.Level: -1}}}
      - set: {Healing: 0}
      - change: {Healing: excess}

  Insight advance:
    on: Insight XP
    if: Insight XP == 6
    steps:
      - set: {Insight XP: excess}
      - choose: Which action does {me} improve?
        from: "[a for a in Insight actions if a < 3 + Mastery]"
        as: action
        steps: {change: {action: +1}}

  Prowess advance:
    on: Prowess XP
    if: Prowess XP == 6
    steps:
      - set: {Prowess XP: excess}
      - choose: Which action does {me} improve?
        from: "[a for a in Prowess actions if a < 3 + Mastery]"
        as: action
        steps: {change: {action: +1}}

  Resolve advance:
    on: Resolve XP
    if: Resolve XP == 6
    steps:
      - set: {Resolve XP: excess}
      - choose: Which action does {me} improve?
        from: "[a for a in Resolve actions if a < 3 + Mastery]"
        as: action
        steps: {change: {action: +1}}

  Playbook advance:
    on: Playbook XP
    if: Playbook XP == 8
    steps:
      - set: {Playbook XP: excess}
      - {ask: "Which special ability does {me} gain?", who: me, as: gained}
      - {add: Ability, name: "{gained}"}

  Crew advance:
    on: Crew XP
    if: Crew XP == 8
    steps:
      - set: {Crew XP: excess}
      - change: {Stash: Tier + 2}
        who: "[c for c in party if not any(c.Gone)]"
        because: the crew's profits
      - ask: Which special ability, or which two boxes of upgrades, does the crew gain?

  Openings pass:
    on: scene end
    if: Opening or Next position != Risky
    steps: [{clear: Opening}, {set: {Next position: Risky}}]

  Session XP:
    on: session end
    if: Reviewed or not any(Gone)
    steps:
      - if: Reviewed
        then: {clear: Reviewed}
        else: {do: Review the session}

  Crew session XP:
    on: session end
    once: true
    steps:
      - if: Crew reviewed
        then: {clear: Crew reviewed}
        else: {do: Review the crew}
