ruleset: cdg
cases:
  - name: "source: Wilhelm's First Aid of 70, with 23 and with 23 + 40"
    cast: {Wilhelm: {firstAid: 70}}
    steps:
      - {do: check, by: Wilhelm, skill: firstAid, rolls: {Wilhelm.check: 23}, expect: {Wilhelm.check.grade: success}}
      - {do: check, by: Wilhelm, skill: firstAid, modifier: 40, rolls: {Wilhelm.check: 23}, expect: {Wilhelm.check.modifier: 40, Wilhelm.check.grade: lowSuccess}}
  - name: "source: the edges of the grades at 70"
    cast: {W: {firstAid: 70}}
    steps:
      - {do: check, by: W, skill: firstAid, rolls: {W.check: 7}, expect: {W.check.grade: critical}}
      - {do: check, by: W, skill: firstAid, rolls: {W.check: 8}, expect: {W.check.grade: success}}
      - {do: check, by: W, skill: firstAid, rolls: {W.check: 62}, expect: {W.check.grade: success}}
      - {do: check, by: W, skill: firstAid, rolls: {W.check: 63}, expect: {W.check.grade: lowSuccess}}
      - {do: check, by: W, skill: firstAid, rolls: {W.check: 70}, expect: {W.check.grade: lowSuccess}}
      - {do: check, by: W, skill: firstAid, rolls: {W.check: 71}, expect: {W.check.grade: lowFailure}}
      - {do: check, by: W, skill: firstAid, rolls: {W.check: 77}, expect: {W.check.grade: lowFailure}}
      - {do: check, by: W, skill: firstAid, rolls: {W.check: 78}, expect: {W.check.grade: failure}}
      - {do: check, by: W, skill: firstAid, rolls: {W.check: 97}, expect: {W.check.grade: failure}}
      - {do: check, by: W, skill: firstAid, rolls: {W.check: 98}, expect: {W.check.grade: fumble}}
  - name: modifiers make criticals and fumbles
    cast: {Ana: {spot: 45}}
    steps:
      - {do: check, by: Ana, skill: spot, modifier: -20, rolls: {Ana.check: 24}, expect: {Ana.check.grade: critical}}
      - {do: check, by: Ana, skill: spot, modifier: -20, rolls: {Ana.check: 25}, expect: {Ana.check.grade: success}}
      - {do: check, by: Ana, skill: spot, modifier: 40, rolls: {Ana.check: 55}, expect: {Ana.check.grade: fumble}}
  - name: with natural extremes only the bare die does
    settings: {extremes: natural}
    cast: {Ana: {spot: 45}}
    steps:
      - {do: check, by: Ana, skill: spot, modifier: -20, rolls: {Ana.check: 24}, expect: {Ana.check.grade: success}}
      - {do: check, by: Ana, skill: spot, modifier: 20, rolls: {Ana.check: 4}, expect: {Ana.check.grade: critical}}
      - {do: check, by: Ana, skill: spot, modifier: 40, rolls: {Ana.check: 55}, expect: {Ana.check.grade: failure}}
  - name: a success comes before a fumble, and a low score has no bands
    cast: {Ana: {spot: 100, hide: 9}}
    steps:
      - {do: check, by: Ana, skill: spot, rolls: {Ana.check: 100}, expect: {Ana.check.grade: lowSuccess}}
      - {do: check, by: Ana, skill: spot, modifier: 1, rolls: {Ana.check: 100}, expect: {Ana.check.grade: fumble}}
      - {do: check, by: Ana, skill: hide, rolls: {Ana.check: 1}, expect: {Ana.check.grade: success}}
      - {do: check, by: Ana, skill: hide, rolls: {Ana.check: 9}, expect: {Ana.check.grade: lowSuccess}}
      - {do: check, by: Ana, skill: hide, rolls: {Ana.check: 10}, expect: {Ana.check.grade: failure}}
      - {do: check, by: Ana, skill: hide, rolls: {Ana.check: 91}, expect: {Ana.check.grade: fumble}}
  - name: natural extremes never turn a failure into a success, or a success into a failure
    settings: {extremes: natural}
    cast: {Ana: {}}
    steps:
      - {do: check, by: Ana, skill: spot, modifier: 60, rolls: {Ana.check: 1}, expect: {Ana.check.grade: failure}}
      - {do: check, by: Ana, skill: spot, modifier: -60, rolls: {Ana.check: 100}, expect: {Ana.check.grade: success}}
      - {do: check, by: Ana, skill: spot, modifier: -45, rolls: {Ana.check: 96}, expect: {Ana.check.grade: fumble}}
      - {do: check, by: Ana, skill: spot, modifier: 45, rolls: {Ana.check: 5}, expect: {Ana.check.grade: critical}}
  - name: a named difficulty is the GM's figure, and adds to any other modifier
    settings: {hard: 25}
    cast: {Ana: {strength: 80}}
    steps:
      - {do: check, by: Ana, skill: strength, difficulty: hard, modifier: -5, rolls: {Ana.check: 60}, expect: {Ana.check.modifier: 20, Ana.check.grade: lowSuccess}}
      - {do: check, by: Ana, skill: strength, difficulty: easy, rolls: {Ana.check: 28}, expect: {Ana.check.grade: critical}}
  - name: a weapon and its skill may share a name
    cast: {Ana: {rifle: 70, carries: [rifle, pistol, pistol, knife], ammo: {pistol2: 3}}}
    steps:
      - {do: check, by: Ana, skill: rifle, rolls: {Ana.check: 70},
         expect: {Ana.check.grade: lowSuccess, Ana.carries: [knife, pistol, pistol2, rifle], Ana.rifle.ammo: 5, Ana.pistol.ammo: 8, Ana.pistol2.ammo: 3}}
