# yaml-language-server: $schema=../schema/homebrew.schema.json
format: 1

turnOff: [poison]

moves:
  Work the Tavern:
    trigger: You stand a round, and listen to what comes loose.
    roll: [Guile, Insight]
    outcomes:
      full:
        - The whole room warms to {roller}.
        - hold: 2
      partial:
        - hold: 1
        - choose: What does the evening cost {roller}?
          who: gm
          options:
            A sore head:
              change: {stress: +1}
            An enemy:
              effect: gm-move
      miss: &usual-miss
        - change: {stress: +1}
        - effect: gm-move

  Recall a Rumour:
    trigger: You spend one hold on something that you overheard.
    spends: Work the Tavern
    steps:
      - ask: What did {roller} overhear that matters now?
      - forward: advantage

  # This has the name of one of the game's own moves, so it takes that move's place.
  Threaten:
    trigger: You make it plain what you will do if they refuse.
    roll: Might
    outcomes:
      14+:
        - change: {stress: +2}
          who: target
      9-13:
        - choose: Does {target} give way?
          who: target
          options:
            Give way:
            Stand firm:
              - change: {stress: +1}
                who: target
      8-: *usual-miss
