ruleset: d6
cases:
  - name: a shut door is a wall, a screen hides but stops no blast, and a wall behind the target is nothing
    scene:
      walls:
        - { from: [5, -3], to: [5, 3], kind: screen }
        - { from: [-11, -3], to: [-11, 3] }
        - { from: [2, 2], to: [2, 2] }
    cast: { Ana: { carries: [revolver, grenade], position: [0, 0] }, Bo: { position: [6, 0] }, Cruz: { position: [-10, 0] } }
    steps:
      - { do: attack, by: Ana, at: Bo, with: revolver, behind: none, expect: { refused: true } }
      - { do: attack, by: Ana, at: Cruz, with: revolver, rolls: { Ana.attack: 5 }, expect: { Cruz.difficulty: 10 } }
      - do: blast
        by: Ana
        with: grenade
        point: [8, 0]
        at: [Cruz]
        rolls: { Ana.attack: 15, Bo.damage: 6, Bo.resist: 15, Ana.damage: 6, Ana.resist: 15 }
        expect: { Ana.difficulty: 15, Bo.zone: 1, Ana.zone: 2, Cruz.zone: false }
  - name: a low wall covers whoever is near it, and the better of it and a taken cover counts
    scene: { walls: [{ from: [8, -3], to: [8, 3], kind: low }] }
    cast:
      Ana: { carries: [revolver], position: [0, 0] }
      Bo: { carries: [revolver], position: [10, 0] }
      Cruz: { position: [12, 0] }
      Dan: { position: [10, 1], cover: threeQuarters }
    steps:
      - { do: attack, by: Ana, at: Bo, with: revolver, rolls: { Ana.attack: 5 }, expect: { Bo.difficulty: 16 } }
      - { do: attack, by: Bo, at: Ana, with: revolver, rolls: { Bo.attack: 5 }, expect: { Ana.difficulty: 10 } }
      - { do: attack, by: Ana, at: Cruz, with: revolver, rolls: { Ana.attack: 5 }, expect: { Cruz.difficulty: 10 } }
      - { do: attack, by: Ana, at: Dan, with: revolver, rolls: { Ana.attack: 5 }, expect: { Dan.difficulty: 22 } }
      - { do: attack, by: Ana, at: Bo, with: revolver, behind: none, rolls: { Ana.attack: 5 }, expect: { Bo.difficulty: 10 } }
  - name: a shooter leans round a corner, unless a wall is in the way, and nothing slips between two walls
    scene:
      walls:
        - { from: [1, -0.1], to: [1, 5] }
        - { from: [1, 19.9], to: [1, 25] }
        - { from: [-1, 19.8], to: [0.5, 19.8], kind: low }
        - { from: [-5, -3], to: [-5, 0] }
        - { from: [-5, 0], to: [-5, 3] }
    cast:
      Ana: { carries: [revolver], position: [0, 0] }
      Bo: { position: [10, 0] }
      Cruz: { carries: [revolver], position: [0, 20] }
      Dan: { position: [10, 20] }
      Eva: { position: [-10, 0] }
    steps:
      - { do: attack, by: Ana, at: Bo, with: revolver, rolls: { Ana.attack: 5 }, expect: { Bo.difficulty: 10 } }
      - { do: attack, by: Cruz, at: Dan, with: revolver, expect: { refused: true } }
      - { do: attack, by: Ana, at: Eva, with: revolver, expect: { refused: true } }
  - name: a miss stops at a solid wall, and a grenade far overhead catches nobody
    scene: { walls: [{ from: [20, -9], to: [20, 9] }] }
    cast: { Ana: { carries: [grenade], ammo: { grenade: 2 }, position: [0, 0] }, Bo: { position: [22, 0] }, Cruz: { position: [18, 0, 200] } }
    steps:
      - { do: blast, by: Ana, with: grenade, point: [18, 0], rolls: { Ana.attack: 10, Ana.direction: 1 }, expect: { Bo.zone: false, Cruz.zone: false } }
  - name: nobody is treated through a wall
    scene: { walls: [{ from: [0.5, -3], to: [0.5, 3] }] }
    cast: { Ana: { position: [0, 0] }, Bo: { wounds: wounded, position: [1, 0] } }
    steps:
      - { do: round, rolls: { Ana.initiative: 9, Bo.initiative: 4 } }
      - { do: heal, by: Ana, at: Bo, expect: { refused: true } }
