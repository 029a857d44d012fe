# yaml-language-server: $schema=../schema/homebrew.schema.json
# Night Ferry: you crew the last boat across a river that is wider after dark.
format: 1

game:
  name: Night Ferry
  credit: An example that comes with Movekeeper.
  dice: 2d6
  bands:
    Clear water: 10+
    Choppy: 7-9
    Aground: 6-
  stats:
    Oar: {min: -1, max: 3}
    Eye: {min: -1, max: 3}
    Tongue: {min: -1, max: 3}
  counters:
    Chill: {max: 5}
    Oil: {max: 3, start: 2}
    Coins:

moves:
  Brave the Current:
    trigger: The river tries to take the boat, or you.
    roll: [Oar, Eye]
    outcomes:
      10+:
        - "{roller} finds the quiet line through."
        - forward: +1
      7-9:
        - choose: What does the river take from {roller}?
          options:
            Warmth:
              change: {Chill: +1}
            Light:
              change: {Oil: -1}
      6-: &aground
        - change: {Chill: +1}
        - effect: gm-move

  Size Up a Passenger:
    trigger: You watch somebody who thinks that the dark hides them.
    roll: Eye
    target: true
    outcomes:
      10+:
        hold: 2
      7-9:
        hold: 1
      6-: *aground

  Ask What They Carry:
    trigger: You spend one hold on a passenger whom you sized up.
    spends: Size Up a Passenger
    steps:
      - ask: What is {target} taking to the far bank?
        who: target

  Name the Fare:
    trigger: You tell somebody what the crossing will cost them.
    roll: Tongue
    outcomes:
      10+:
        - change: {Coins: +2}
      7-9:
        - choose: How does {target} pay?
          who: target
          options:
            In coin:
              - change: {Coins: +1}
              - change: {Coins: -1}
                who: target
            With a warning:
              - forward: advantage
      6-:
        - "{target} takes offence, and the boat goes quiet."
        - forward: disadvantage

  Trim the Lamp:
    trigger: You turn up the wick and warm your hands.
    cost: {Oil: 1}
    steps:
      - change: {Chill: -2}

  Cast the Lead:
    trigger: You sound the depth where the chart is blank.
    roll: dice
    dice: d6
    bands: {Deep: 3+, Shallow: 2-}
    outcomes:
      Deep: The line runs out and finds nothing.
      Shallow:
        - ask: What does the lead strike?
