//! The danger in a blow that lands, a hold or an engulfing.

use farlook_engine::{
    Version,
    formula::{chances::*, experience::can_drown, new_monster},
    game::Quirk,
    scenario::Character,
    tables::{Attack, AttackKind, Damage, Flag, ItemId::*, Property::*, Species},
};

use super::{CURES_ILLNESS, CURES_LYCANTHROPY, CURES_STONING};
use crate::danger::{
    Advice, Claim::*, Danger, Protection::*, Severity::*, advice, danger, death_touch_damage, elbereth,
    figured, odds, range, worst_poison,
};

pub(super) fn engulfing(damage: Damage) -> Option<Danger> {
    const RELENTLESS: &str = "It swallows you, and hurts you on each of its moves without rolling to hit.";
    Some(match damage {
        Damage::Digest => danger(
            Deadly,
            "digestion",
            "It swallows you, and you die if you are still inside when the count runs out.",
            advice(
                "Slow digestion, or a wand of digging or opening. From inside, every blow of yours hits.",
                &[Prevents(Has(SlowDigestion)), Cures(Use(WandOfDigging)), Cures(Use(WandOfOpening))],
            ),
        ),
        // The game gives this no effect on the hero.
        Damage::Wrap => return None,
        Damage::Blind => danger(
            Serious,
            "engulfing",
            "It swallows you, and blinds you until you are out.",
            advice("Kill it quickly: from inside, every blow of yours hits.", &[]),
        ),
        Damage::Physical | Damage::DrainEnergy => danger(
            Serious,
            "engulfing",
            RELENTLESS,
            advice("Kill it quickly: from inside, every blow of yours hits.", &[]),
        ),
        Damage::Disease => {
            danger(Deadly, "fatal illness", "Being engulfed makes you terminally ill.", CURES_ILLNESS)
        }
        element => {
            let mut danger = danger(
                Serious,
                "engulfing",
                RELENTLESS,
                advice("Resistance to its element. From inside, every blow of yours hits.", &[]),
            );
            danger.claims.extend(element.stopped_by().map(|resistance| Lessens(Has(resistance))));
            danger
        }
    })
}

pub(super) fn holding(protection: Advice) -> Danger {
    danger(Serious, "its grip", "Once it holds you, you cannot walk away.", protection)
}

pub(super) fn contact(version: Version, species: &Species, attack: Attack) -> Option<Danger> {
    Some(match attack.damage {
        Damage::Physical | Damage::Heal => return None,
        Damage::Stick => holding(advice(
            "Kill it, or teleport. Magic cancellation (MC) stops some of it.",
            &[Cures(Use(ScrollOfTeleportation)), Lessens(MagicCancellation)],
        )),
        Damage::Wrap if can_drown(species, attack) => danger(
            Deadly,
            "drowning",
            "From the water it can wrap itself around you, and drown you with its next wrap.",
            advice(
                "Magical breathing, an oilskin or greased cloak, or keep away from the water's edge.",
                &[
                    Prevents(Has(MagicalBreathing)),
                    Lessens(Wear(OilskinCloak)),
                    Lessens(WearGreased(LeatherCloak)),
                ],
            ),
        ),
        Damage::Wrap if species.has(Flag::Swims) || species.has(Flag::Flies) => danger(
            Deadly,
            "drowning",
            "It can hold you, and drowns you if it is in or over water.",
            advice(
                "Magical breathing, an oilskin or greased cloak, or keep away from water.",
                &[
                    Prevents(Has(MagicalBreathing)),
                    Lessens(Wear(OilskinCloak)),
                    Lessens(WearGreased(LeatherCloak)),
                ],
            ),
        ),
        Damage::Wrap => holding(advice(
            "Kill it, or teleport. An oilskin or greased cloak slips its grip.",
            &[
                Cures(Use(ScrollOfTeleportation)),
                Lessens(Wear(OilskinCloak)),
                Lessens(WearGreased(LeatherCloak)),
            ],
        )),
        Damage::PoisonStrength | Damage::PoisonDexterity | Damage::PoisonConstitution => {
            let (severity, worst) = worst_poison(version);
            let detail = format!(
                "1 hit in {POISON_ONE_IN} poisons, mostly for {} more damage. 1 hit in {} {worst}.",
                range(POISON_DAMAGE),
                POISON_ONE_IN * DEADLY_POISON_ONE_IN
            );
            danger(
                severity,
                "poison",
                detail,
                advice(
                    "Poison resistance. Magic cancellation (MC) stops some of it.",
                    &[Prevents(Has(PoisonResistance)), Lessens(MagicCancellation)],
                ),
            )
        }
        Damage::Petrify => danger(
            Deadly,
            "stoning",
            format!(
                "1 hit in {STONING_ONE_IN} starts it (1 in {STONING_AT_NEW_MOON_ONE_IN} at the new moon), and you then have about two turns in which to act."
            ),
            CURES_STONING,
        ),
        Damage::Slime => {
            const { assert!(SLIMING_TURNS == 10, "the text spells it out") };
            danger(
                Deadly,
                "sliming",
                "A hit turns you into green slime within ten turns.",
                advice(
                    "Unchanging prevents it, and magic cancellation may. Fire, the cure sickness spell or prayer (not in Gehennom) cures it.",
                    &[
                        Prevents(Has(Unchanging)),
                        Lessens(MagicCancellation),
                        Cures(Use(ScrollOfFire)),
                        Cures(Cast(SpellbookOfCureSickness)),
                        Cures(Prayer),
                    ],
                ),
            )
        }
        Damage::Disease | Damage::Pestilence => danger(
            Deadly,
            "fatal illness",
            "A hit makes you terminally ill, and each further hit brings death closer.",
            CURES_ILLNESS,
        ),
        Damage::DrainIntelligence => danger(
            Deadly,
            "brain eating",
            format!(
                "Each tentacle takes 1 or {MOST_INTELLIGENCE_EATEN} Intelligence, and kills once it is down to {}, even through life saving. It can also make you forget things.",
                Character::LOWEST_ATTRIBUTE
            ),
            figured(
                format!(
                    "A helmet blocks {} in {}, and a greased one more. Best, kill it from afar.",
                    HELMET_BLOCKS.times, HELMET_BLOCKS.out_of
                ),
                &[Lessens(Wear(Helmet)), Lessens(WearGreased(Helmet)), Lessens(Missiles)],
            ),
        ),
        Damage::DeathTouch if version.has(Quirk::DeathTouchOnlyWounds) => danger(
            Serious,
            "a touch of death",
            format!(
                "{} deal {}. Most others drain maximum hit points.",
                odds(DEATH_TOUCH, "hits"),
                death_touch_damage()
            ),
            advice(
                "Magic resistance stops the heavy touch, but not the drain.",
                &[Lessens(Has(MagicResistance))],
            ),
        ),
        Damage::DeathTouch => danger(
            Deadly,
            "a touch of death",
            format!("{} kill, and most others drain maximum hit points.", odds(DEATH_TOUCH, "hits")),
            advice(
                "Magic resistance stops the killing touch, but not the drain.",
                &[Lessens(Has(MagicResistance))],
            ),
        ),
        Damage::Famine => danger(
            Deadly,
            "starvation",
            format!("Each hit costs {} nutrition, until you faint.", range(FAMINE_HUNGER)),
            advice(
                "Eat beforehand, and carry quick food. Eating while satiated can choke you.",
                &[Cures(Use(FoodRation))],
            ),
        ),
        Damage::Paralyze => danger(
            Deadly,
            "paralysis",
            format!(
                "1 hit in {PARALYSIS_ONE_IN} freezes you for up to {MOST_PARALYSIS_TURNS} turns while it goes on attacking."
            ),
            advice(
                "Free action. Magic cancellation (MC) stops some of it.",
                &[Prevents(Has(FreeAction)), Lessens(MagicCancellation)],
            ),
        ),
        Damage::Sleep => danger(
            Serious,
            "sleep",
            format!("1 hit in {SLEEP_ONE_IN} puts you to sleep for up to {MOST_SLEEP_TURNS} turns."),
            advice(
                "Sleep resistance. Magic cancellation (MC) stops some of it.",
                &[Prevents(Has(SleepResistance)), Lessens(MagicCancellation)],
            ),
        ),
        Damage::DrainLife => danger(
            Serious,
            "level drain",
            format!("1 hit in {LEVEL_DRAIN_ONE_IN} takes an experience level, which kills at level 1."),
            advice(
                "Drain resistance, as from Excalibur. Magic cancellation (MC) stops some of it.",
                &[Prevents(Has(DrainResistance)), Lessens(MagicCancellation)],
            ),
        ),
        Damage::Lycanthropy => danger(
            Serious,
            "lycanthropy",
            format!(
                "1 bite in {LYCANTHROPY_ONE_IN} infects you, and you will change shape and drop your gear."
            ),
            CURES_LYCANTHROPY,
        ),
        Damage::Polymorph => danger(
            Serious,
            "polymorph",
            "A hit can change your form and burst your armor.",
            advice(
                "Magic resistance or unchanging.",
                &[Prevents(Has(MagicResistance)), Prevents(Has(Unchanging))],
            ),
        ),
        Damage::MagicMissile => danger(
            Serious,
            "magic missiles",
            "They grow stronger with its level.",
            advice("Magic resistance.", &[Prevents(Has(MagicResistance))]),
        ),
        Damage::Fire => danger(
            Serious,
            "fire",
            "It also burns scrolls, potions and spellbooks.",
            advice("Fire resistance, and a bag for your items.", &[Prevents(Has(FireResistance))]),
        ),
        Damage::Cold if attack.kind == AttackKind::Touch && version.has(Quirk::ColdTouchAdapts) => danger(
            Serious,
            "cold",
            "It also shatters potions.",
            advice(
                "Cold resistance turns it into a lighter blow, which still hurts. A bag saves your potions.",
                &[Lessens(Has(ColdResistance))],
            ),
        ),
        Damage::Cold => danger(
            Serious,
            "cold",
            "It also shatters potions.",
            advice("Cold resistance, and a bag for your potions.", &[Prevents(Has(ColdResistance))]),
        ),
        // Too weak a monster to destroy an item.
        Damage::Shock if new_monster::usual_level(version, species) == 0 && attack.roll.max() <= 1 => {
            return None;
        }
        Damage::Shock => danger(
            Serious,
            "shocks",
            "They also blow up wands and rings.",
            advice("Shock resistance, and a bag for your wands.", &[Prevents(Has(ShockResistance))]),
        ),
        Damage::Acid => danger(
            Nuisance,
            "acid",
            format!("1 hit in {ACID_ONE_IN} burns."),
            advice("Acid resistance.", &[Prevents(Has(AcidResistance))]),
        ),
        Damage::CharmAndSteal | Damage::StealItem => {
            let detail = "It takes an item, which may be your weapon or armor, and makes off with it.";
            danger(
                Serious,
                "theft",
                detail,
                advice("Kill it from afar.", &[Lessens(Missiles)]).and(elbereth(version, species)),
            )
        }
        Damage::Seduce => danger(
            Serious,
            "seduction",
            "It takes off your armor, and can drain a level or an attribute.",
            advice("High Charisma, or kill it from afar.", &[Lessens(HighCharisma), Lessens(Missiles)]),
        ),
        Damage::StealGold => danger(
            Nuisance,
            "gold theft",
            "It takes your gold and teleports.",
            advice("Drop your gold, or bag it.", &[Prevents(NoGold)]),
        ),
        Damage::StealAmulet => danger(
            Serious,
            "artifact theft",
            format!("1 hit in {AMULET_THEFT_ONE_IN} takes the Amulet or a quest artifact."),
            advice("Do not rely on that artifact for magic resistance.", &[]),
        ),
        Damage::StealIntrinsic => danger(
            Serious,
            "intrinsic theft",
            format!("At night, 1 hit in {INTRINSIC_THEFT_ONE_IN} takes one for good."),
            advice("Kill it from afar.", &[Lessens(Missiles)]),
        ),
        Damage::Rust | Damage::Corrode | Damage::Decay => danger(
            Nuisance,
            "damage to your armor",
            "Its hits erode what you wear.",
            advice(
                "Erosion-proof or grease your armor, or take it off.",
                &[Prevents(WearErodeproof(PlateMail)), Lessens(WearGreased(PlateMail))],
            ),
        ),
        Damage::Disenchant => danger(
            Serious,
            "damage to your armor",
            "Its hits take enchantment from what you wear.",
            advice("Magic cancellation (MC).", &[Lessens(MagicCancellation)]),
        ),
        Damage::Blind => danger(
            Serious,
            "blinding",
            "A hit blinds you.",
            advice(
                "Lenses or a visored helmet; a unicorn horn cures it.",
                &[Lessens(Wear(Lenses)), Cures(Use(UnicornHorn))],
            ),
        ),
        Damage::Stun => danger(
            Nuisance,
            "stunning",
            format!("1 hit in {STUN_ONE_IN} stuns, and your moves and blows go astray."),
            advice("A unicorn horn cures it.", &[Cures(Use(UnicornHorn))]),
        ),
        Damage::Confuse => danger(
            Nuisance,
            "confusion",
            "A hit can confuse you.",
            advice("A unicorn horn cures it.", &[Cures(Use(UnicornHorn))]),
        ),
        Damage::Slow => danger(
            Nuisance,
            "slowing",
            format!("1 hit in {SLOW_ONE_IN} takes your intrinsic speed."),
            advice("Magic cancellation (MC).", &[Lessens(MagicCancellation)]),
        ),
        Damage::DrainEnergy => danger(
            Nuisance,
            "energy drain",
            "It can take maximum energy too.",
            advice("Magic cancellation (MC).", &[Lessens(MagicCancellation)]),
        ),
        Damage::WoundLegs => danger(
            Nuisance,
            "leg wounds",
            "They cut Dexterity and what you can carry.",
            figured(boots(), &[Lessens(Wear(HighBoots)), Lessens(Wear(LowBoots)), Lessens(Wear(IronShoes))]),
        ),
        Damage::Teleport => danger(
            Nuisance,
            "teleportation",
            "A hit sends you elsewhere on the level.",
            advice("Teleport control, or MC.", &[Lessens(MagicCancellation)]),
        ),
        // In NetHack a blow does nothing with these.
        Damage::Disintegration
        | Damage::Hallucinate
        | Damage::Digest
        | Damage::ArcaneSpell
        | Damage::ClericalSpell
        | Damage::RandomBreath => return None,
        // Only variants have these, and their reviews tell of them.
        Damage::Sonic
        | Damage::Water
        | Damage::Cancel
        | Damage::Behead
        | Damage::DrainLuck
        | Damage::Knockback
        | Damage::Wither
        | Damage::Pit
        | Damage::Web
        | Damage::TurnToGold
        | Damage::Calm
        | Damage::Tickle
        | Damage::Lava
        | Damage::Freeze
        | Damage::LevelTeleport
        | Damage::MentalInvasion
        | Damage::PunisherSpell
        | Damage::Spore => return None,
    })
}

fn boots() -> String {
    let (stopped, out_of) = (BOOTS_FAIL_ONE_IN - 1, BOOTS_FAIL_ONE_IN);
    let by_low = stopped - stopped / LOW_BOOTS_FAIL_ONE_IN;
    format!("Most boots stop {stopped} in {out_of}, but low boots and iron shoes only {by_low} in {out_of}.")
}
