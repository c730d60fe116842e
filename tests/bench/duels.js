// Five duels, and the instructions that each costs a fight in NetHack 5.0.0, by the NetHack DevTeam: its own turn loop
// with no display, built with `gcc -O2` for x86-64 and counted by callgrind, less all bulk copying.

export const DUELS = [
  {
    inGame: 193_500,
    depth: 3,
    hero: { role: "tourist", race: "human", gender: "female", alignment: "neutral", level: 1, hp: 11, max_hp: 12, pw: 7, str: "14", dex: 13, con: 17, int: 16, wis: 10, cha: 8, luck: -1 },
    gear: { weapon: "+0 silver saber", worn: ["+0 low boots"] },
    monster: { name: "jackal", at: [1, 0] },
  },
  {
    inGame: 199_200,
    depth: 6,
    hero: { role: "valkyrie", race: "human", gender: "female", alignment: "neutral", level: 5, hp: 42, pw: 28, str: "18/01", dex: 12, con: 18, int: 18, wis: 15, cha: 11, luck: 0 },
    gear: { weapon: "+1 katana", worn: ["+0 dwarvish iron helm", "+0 low boots"], skills: { "long sword": "skilled" } },
    monster: { name: "soldier ant", at: [-1, 1] },
  },
  {
    inGame: 167_400,
    depth: 4,
    hero: { role: "healer", race: "human", gender: "female", alignment: "neutral", level: 3, hp: 30, pw: 32, str: "18/22", dex: 9, con: 17, int: 14, wis: 12, cha: 18, luck: 1 },
    gear: { weapon: "+0 morning star", worn: ["+0 orcish shield"], skills: { "morning star": "basic" } },
    monster: { name: "rothe", at: [1, -1] },
  },
  {
    inGame: 261_500,
    depth: 6,
    hero: { role: "caveman", race: "dwarf", gender: "female", alignment: "lawful", level: 10, hp: 102, pw: 12, str: "14", dex: 17, con: 20, int: 16, wis: 15, cha: 8, luck: 0 },
    gear: { weapon: "+3 flail", worn: ["+1 leather armor", "+1 dented pot", "+1 leather gloves", "+1 elven shield"], skills: { flail: "skilled" }, intrinsics: ["sleep_resistance"] },
    monster: { name: "mumak", level: 7, hp: 35, at: [1, 1] },
  },
  {
    inGame: 548_100,
    depth: 16,
    hero: { role: "rogue", race: "orc", gender: "female", alignment: "chaotic", level: 16, hp: 137, pw: 13, str: "18/22", dex: 18, con: 18, int: 8, wis: 12, cha: 13, luck: 3 },
    gear: { weapon: "+4 scimitar", worn: ["+2 splint mail", "+2 leather cloak", "+2 dented pot", "+2 iron shoes", "+2 leather gloves", "+2 small shield"], skills: { saber: "expert" }, intrinsics: ["shock_resistance", "poison_resistance"] },
    monster: { name: "minotaur", level: 16, hp: 80, at: [-1, -1] },
  },
];

/** As the command reads it. */
export const asScenario = ({ depth, map, as_played, hero, gear, monster }) => ({
  version: "5.0.0",
  as_played,
  depth,
  map,
  hero: { ...hero, ...gear, action: { kind: "melee" } },
  monsters: [monster],
});

/** As the browser reads it, in the closed room that a scenario file means. */
export function asLink({ depth, hero: { level: xl, ...hero }, gear, monster: { name, level, hp, at } }) {
  const skills = Object.entries(gear.skills ?? {}).map((skill) => skill.join(":"));
  const monster = { monster: name, level, "monster.hp": hp, "monster.at": at.join(":"), "monster.inventory": "none" };
  const parameters = { game: "5.0.0", depth, open_level: 0, as_played: 0, xl, max_hp: hero.hp, ...hero, ...gear, skills: skills.join() || "none", tactic: "stand", ...monster };
  return `#/arena?${new URLSearchParams(Object.entries(parameters).filter(([, value]) => value !== undefined))}`;
}
