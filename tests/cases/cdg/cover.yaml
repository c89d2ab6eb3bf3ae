ruleset: cdg
cases:
  - name: cover is kept
    cast: {Ana: {carries: [rifle]}, Bo: {cover: slit}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: rifle, rolls: {Ana.attack: 10}, expect: {Bo.modifier: 60}}
  - name: cover counts against shots only, may be changed, and is lost by moving
    cast: { Ana: { carries: [rifle, knife], position: [0, 0] }, Bo: { cover: heavy, position: [150, 0] } }
    steps:
      - { do: attack, by: Ana, at: Bo, with: rifle, rolls: { Ana.attack: 10 }, expect: { Bo.modifier: 60 } }
      - { do: attack, by: Ana, at: Bo, with: rifle, cover: none, range: 5, rolls: { Ana.attack: 70 }, expect: { Bo.modifier: 0, Bo.cover: heavy } }
      - { do: attack, by: Ana, at: Bo, with: knife, rolls: { Ana.attack: 70 }, expect: { refused: false, Bo.modifier: 0 } }
      - { do: move, by: Bo, to: [50, 0], expect: { Bo.is.inCover: false } }
      - { do: attack, by: Ana, at: Bo, with: rifle, rolls: { Ana.attack: 70 }, expect: { Bo.modifier: 0 } }
  - name: every attack starts from the light
    cast: { Ana: { carries: [rifle, knife] }, Bo: {} }
    steps:
      - { do: light, level: twilight }
      - { do: attack, by: Ana, at: Bo, with: knife, rolls: { Ana.attack: 60 }, expect: { Bo.modifier: 10 } }
      - { do: attack, by: Ana, at: Bo, with: rifle, light: clear, rolls: { Ana.attack: 60 }, expect: { Bo.modifier: 0 } }
