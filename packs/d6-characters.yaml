# A skill's value is its advance. Skills and equipment go by key.
nadia:
  name: Nadia, detective
  system: { agility: 3D, dexterity: 3D+1, strength: 2D+1, knowledge: 3D, perception: 3D+2, presence: 2D+2 }
  skills: { firearms: 2D, dodge: 2D, brawling: 1D, willpower: 2D }
  carries: [revolver, leather]
bruno:
  name: Bruno, boxeador / boxer
  system: { agility: 3D+2, dexterity: 3D, strength: 4D, knowledge: 2D, perception: 2D+1, presence: 3D }
  skills: { brawling: 3D, stamina: 2D, dodge: 1D, melee: 1D }
  carries: [bat, leather]
irene:
  name: Irene, médica / doctor
  system: { agility: 2D+2, dexterity: 3D, strength: 2D+1, knowledge: 4D, perception: 3D, presence: 3D }
  skills: { medicine: 3D, dodge: 1D+1, willpower: 2D, firearms: "+2" }
  carries: [pistol, lightVest]
omar:
  name: Omar, soldado / soldier
  system: { agility: 3D+1, dexterity: 4D, strength: 3D+1, knowledge: 2D, perception: 3D, presence: 2D+1 }
  skills: { firearms: 2D+1, dodge: 1D+2, melee: 1D, brawling: 1D, stamina: 1D }
  carries: [assaultRifle, knife, flakJacket]
