ruleset: d6
cases:
  - name: a move that can't be paid for leaves the token, and a placement costs nothing
    cast: { Ana: { position: [0, 0] }, Bo: { position: [0, 30] } }
    steps:
      - { do: round, rolls: { Ana.initiative: 9, Bo.initiative: 4 } }
      - { do: move, by: Ana, to: [41, 0], expect: { refused: true } }
      - { do: pass, by: Ana }
      - { do: move, by: Ana, to: [6, 0], expect: { refused: true, Ana.position: [0, 0], Ana.moved: 0 } }
      - { do: move, by: Ana, via: [[0, 2]], to: [3, 2], expect: { Ana.moved: 5 } }
      - { do: move, by: Ana, to: [30, 2], placed: true, expect: { Ana.position: [30, 2], Ana.moved: 5 } }
      - { do: round, rolls: { Ana.initiative: 9, Bo.initiative: 4 }, expect: { Ana.moved: 0 } }
  - name: a roll that falls short allows the multiple that it makes, and the run lasts until the next action
    cast: { Ana: { position: [0, 0], move: 6 }, Bo: { position: [0, 30] } }
    steps:
      - { do: round, rolls: { Ana.initiative: 15, Bo.initiative: 4 } }
      - { do: move, by: Ana, to: [24, 0], rolls: { Ana.check: 12 }, expect: { Ana.position: [18, 0], Ana.is.ran: true } }
      - { do: pass, by: Ana, expect: { Ana.is.ran: false } }
  - name: a good roll leaves metres for a later move
    cast: { Ana: { position: [0, 0] }, Bo: { position: [0, 30] } }
    steps:
      - { do: round, rolls: { Ana.initiative: 9, Bo.initiative: 4 } }
      - { do: move, by: Ana, to: [12, 0], rolls: { Ana.check: 11 } }
      - { do: move, by: Ana, to: [30, 0], expect: { Ana.moved: 30 } }
      - { do: move, by: Ana, to: [31, 0], expect: { refused: true } }
  - name: a total defence pays for the round's movement, and last round's is ended by it
    cast: { Ana: { position: [0, 0] }, Bo: { position: [0, 30] } }
    steps:
      - { do: round, rolls: { Ana.initiative: 9, Bo.initiative: 4 } }
      - { do: defend, by: Ana, rolls: { Ana.dodge: 12 } }
      - { do: move, by: Ana, to: [10, 0], expect: { Ana.defence: 22, Ana.moved: 10 } }
      - { do: round, rolls: { Ana.initiative: 9, Bo.initiative: 4 } }
      - { do: move, by: Ana, to: [15, 0], expect: { Ana.defence: 22 } }
      - { do: move, by: Ana, to: [16, 0], expect: { Ana.defence: 10, Ana.slots: [] } }
  - name: crawling with somebody held counts twice, not four times, and a placement out of reach ends the hold
    cast: { Ana: { position: [0, 0] }, Bo: { position: [1, 0] } }
    steps:
      - { do: round, rolls: { Ana.initiative: 9, Bo.initiative: 4 } }
      - { do: grab, by: Ana, at: Bo, rolls: { Ana.attack: 12 } }
      - { do: posture, by: Ana, to: prone }
      - { do: move, by: Ana, to: [0, 2], expect: { Ana.moved: 4 } }
      - { do: move, by: Bo, to: [15, 0], placed: true, expect: { Bo.is.held: false, Ana.position: [0, 2] } }
  - name: running crouched gets nothing more from the run
    cast: { Ana: { position: [0, 0] }, Bo: { carries: [revolver], position: [12, 10] } }
    steps:
      - { do: round, rolls: { Ana.initiative: 9, Bo.initiative: 25 } }
      - { do: move, by: Ana, to: [12, 0], rolls: { Ana.check: 6 } }
      - { do: posture, by: Ana, to: crouched }
      - { do: attack, by: Bo, at: Ana, with: revolver, rolls: { Bo.attack: 5 }, expect: { Ana.difficulty: 16 } }
      - { do: posture, by: Ana, to: running }
      - { do: attack, by: Bo, at: Ana, with: revolver, rolls: { Bo.attack: 5 }, expect: { Ana.difficulty: 16 } }
  - name: undoing a move gives back what it cost, and a later move still ends where it did
    cast: { Ana: { position: [0, 0] }, Bo: { position: [0, 30] } }
    steps:
      - { do: round, rolls: { Ana.initiative: 9, Bo.initiative: 4 } }
      - { do: move, by: Ana, to: [4, 0] }
      - { do: move, by: Ana, to: [8, 0], expect: { Ana.slots: [] } }
      - { do: undo, step: 2, expect: { Ana.position: [8, 0], Ana.moved: 4, Ana.slots: [9] } }
      - { do: undo, step: 3, expect: { Ana.position: [0, 0], Ana.moved: 0 } }
  - name: with free movement nothing is counted
    settings: { movement: free }
    cast: { Ana: { position: [0, 0] }, Bo: { position: [0, 30] } }
    steps:
      - { do: round, rolls: { Ana.initiative: 9, Bo.initiative: 4 } }
      - { do: move, by: Ana, to: [90, 0], expect: { Ana.moved: 0, Ana.slots: [9], Ana.position: [90, 0] } }
  - name: covering fire meets a placement, and not a teleport, a run that stops short, or anybody behind a wall
    scene: { walls: [{ from: [10, 0.5], to: [10, 9] }] }
    cast: { Ana: { position: [15, -16] }, Bo: { carries: [smg], position: [0, 0] }, Cruz: { position: [12, 2] } }
    steps:
      - { do: round, rolls: { Ana.initiative: 9, Bo.initiative: 15, Cruz.initiative: 3 } }
      - { do: coveringFire, by: Bo, with: smg, point: [14, 1], radius: 4, rolls: { Bo.attack: 4 }, expect: { Cruz.difficulty: false } }
      - { do: move, by: Cruz, to: [14, 3], expect: { Cruz.difficulty: false } }
      - { do: move, by: Ana, to: [15, 0], rolls: { Ana.check: 3 }, expect: { Ana.difficulty: false } }
      - { do: move, by: Ana, to: [15, 20], teleport: true, expect: { Ana.difficulty: false } }
      - { do: move, by: Ana, to: [15, -9], placed: true, expect: { Ana.difficulty: 11 } }
  - name: a vehicle needs a driver who can act, its metres aren't counted, and its occupants keep to its side of a wall
    scene: { walls: [{ from: [59.4, -5], to: [59.4, -0.3] }, { from: [59.4, -0.3], to: [59.4, 0.3], kind: low }] }
    cast: { Ana: { position: [-1, 0] }, Bo: { position: [0, 30] }, Car: { vehicle: car, position: [0, 0] } }
    steps:
      - { do: round, rolls: { Ana.initiative: 9, Bo.initiative: 4 } }
      - { do: move, by: Car, to: [5, 0], expect: { refused: true } }
      - { do: board, by: Ana, vehicle: Car }
      - { do: move, by: Car, via: [[60, 9]], to: [60, 0], expect: { Ana.slots: [9] } }
      - { do: alight, by: Ana, expect: { Ana.position: [61, 0] } }
  - name: an occupant who is put elsewhere gets out
    cast: { Ana: { position: [-1, 0] }, Car: { vehicle: car, position: [0, 0] } }
    steps:
      - { do: board, by: Ana, vehicle: Car }
      - { do: move, by: Ana, to: [1, 0], placed: true, expect: { Ana.aboard: Car } }
      - { do: move, by: Ana, to: [9, 0], placed: true, expect: { Ana.aboard: false, Ana.cover: none } }
