# yaml-language-server: $schema=../schema/homebrew.schema.json
format: 1

turnOff: [take-the-low-road]

moves:
  Tune the Dead Channel:
    trigger: You turn the dial past the last station, and wait.
    roll: dice
    outcomes:
      as-planned:
        - effect: clue
      only:
        - choose: The voice wants something first. Does {roller} keep listening?
          options:
            Keep listening:
              - effect: psychological-harm
              - effect: clue
            Switch off:
              - effect: lock-move
      complication:
        - Something on the far end has heard {roller} too.
        - change: {shadowDice: +1}

  Share the Burden:
    trigger: You tell somebody what you saw, and leave nothing out.
    cost: {shadowDice: 1}
    steps:
      - change: {shadowDice: +1}
        who: target
