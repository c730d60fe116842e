//! What enlightenment says of the hero's powers. Each phrase follows "You", in the present tense.

use enumset::{EnumSet, enum_set};
use farlook_engine::{
    tables::{Property, Property::*},
    words::same_word,
};

use super::{Entry, Figure, Findings, findings::leading_number};

const PROPERTIES: [(&str, Property); 42] = [
    ("are fire resistant", FireResistance),
    ("are cold resistant", ColdResistance),
    ("are sleep resistant", SleepResistance),
    ("are disintegration resistant", DisintegrationResistance),
    ("are shock resistant", ShockResistance),
    ("are poison resistant", PoisonResistance),
    ("are acid resistant", AcidResistance),
    ("are level-drain resistant", DrainResistance),
    ("are magic-protected", MagicResistance),
    ("are immune to sickness", SicknessResistance),
    ("are petrification resistant", StoningResistance),
    ("have reflection", Reflection),
    ("have free action", FreeAction),
    ("are displaced", Displacement),
    ("are invisible|are invisible to others", Invisibility),
    (
        "see invisible|will see invisible when not blind|would have seen invisible when not blind\
         |would see invisible if not blind|would have seen invisible if not blind",
        SeeInvisible,
    ),
    ("are fast|are very fast", Speed),
    ("regenerate", Regeneration),
    ("take half physical damage|take reduced physical damage", HalfPhysicalDamage),
    ("take half spell damage|take reduced spell damage", HalfSpellDamage),
    ("are protected from shape changers", ProtectionFromShapeChangers),
    ("can not change", Unchanging),
    ("have fixed abilities", SustainAbility),
    ("cause conflict", Conflict),
    ("aggravate monsters", AggravateMonster),
    ("are stealthy", Stealth),
    ("have automatic searching", Searching),
    ("are warned", Warning),
    ("have infravision", Infravision),
    ("are telepathic", Telepathy),
    ("are clairvoyant", Clairvoyance),
    ("can jump", Jumping),
    ("can walk on water|are walking on water", WaterWalking),
    ("can survive without air|can breathe water", MagicalBreathing),
    ("have slower digestion", SlowDigestion),
    ("hunger rapidly", Hunger),
    ("fumble", Fumbling),
    ("fall asleep uncontrollably", RestfulSleep),
    ("can teleport", Teleportitis),
    ("have teleport control", TeleportControl),
    (
        "are polymorphing|are polymorphing periodically|would polymorph periodically if not locked into your current form\
         |would have polymorphed periodically if not locked into your current form",
        Polymorphitis,
    ),
    ("have polymorph control", PolymorphControl),
];
/// From 3.6 these stand under "Status", before the list of attributes.
const IN_THE_STATUS: EnumSet<Property> = enum_set!(Fumbling | RestfulSleep | Hunger | WaterWalking);

/// Each with the least record that it is said of.
const PIETIES: [(&str, i32); 10] = [
    ("are piously aligned", 20),
    ("are devoutly aligned", 14),
    ("are fervently aligned", 9),
    ("are stridently aligned", 4),
    ("are aligned", 3),
    ("are haltingly aligned", 1),
    ("are nominally aligned", 0),
    ("have strayed", -3),
    ("have sinned", -8),
    ("have transgressed", -9),
];

/// During play, a word stands for a range. The last has no end, but twice its start takes a lifetime of rings.
const SIZES: [(&str, i32, i32); 4] =
    [("small", 1, 3), ("moderate", 4, 6), ("large", 7, 12), ("huge", 13, 26)];

/// From any source: gear, form, birth or corpses.
#[derive(Clone, Debug, Default)]
pub struct Powers {
    pub properties: EnumSet<Property>,
    /// The text has the first line of the list of attributes.
    pub is_listed: bool,
    /// The cell of that line.
    pub listed_at: u32,
    /// What was in use, and the hero's form, when the powers were listed.
    pub gear_then: Vec<Entry>,
    pub form_then: Option<String>,
    /// It has the last line too.
    pub has_end: bool,
    pub is_very_fast: bool,
    /// The least and the most, as are the next two. It has a luckstone's part.
    pub luck: Option<(i32, i32)>,
    /// With that of worn rings, as is the next.
    pub accuracy: Option<(i32, i32)>,
    pub damage: Option<(i32, i32)>,
    pub can_safely_pray: Option<bool>,
    /// Those under the last "Status" that no list of attributes has yet followed.
    pub(super) from_status: Option<EnumSet<Property>>,
}

/// A later "Status" gives anew all that one can.
pub(super) fn start_status(powers: &mut Powers) {
    if powers.from_status.replace(EnumSet::new()).is_some() || powers.is_listed {
        powers.properties -= IN_THE_STATUS - WaterWalking;
    }
}

/// The list of attributes opens with the hero's standing with their god, and replaces any before it.
fn start_list(record: i32, findings: &mut Findings) {
    let from_status = findings.powers.from_status.take().unwrap_or_default();
    if findings.powers.is_listed {
        findings.powers = Powers { properties: from_status, ..Powers::default() };
        findings.forget(&[Figure::Anger, Figure::MagicCancellation]);
    }
    findings.powers.is_listed = true;
    findings.powers.listed_at = findings.cells_read;
    findings.powers.gear_then = findings.entries.iter().filter(|it| it.is_in_use).cloned().collect();
    findings.powers.form_then = findings.form.clone();
    findings.messages.is_unlucky = false;
    findings.set(Figure::AlignmentRecord, Some(record));
}

/// Whether the phrase is one that only such a list has. `remark` is what follows its opening bracket.
pub(super) fn read(phrase: &str, remark: Option<&str>, is_in_list: bool, findings: &mut Findings) -> bool {
    let is_said =
        |phrases: &str| phrases.len() >= phrase.len() && phrases.split('|').any(|it| same_word(it, phrase));
    let powers = &mut findings.powers;
    let listed = PROPERTIES.iter().find(|(phrases, _)| is_said(phrases)).map(|(_, property)| *property);
    // In 3.4.3's list, it has the words of a message.
    if let Some(property) = listed.or((is_in_list && phrase == "fall asleep").then_some(RestfulSleep)) {
        powers.properties |= property;
        powers.from_status = powers.from_status.map(|it| it | (IN_THE_STATUS & property));
        powers.is_very_fast |= phrase == "are very fast";
    } else if let Some((_, record)) = PIETIES.iter().find(|(phrase, _)| is_said(phrase)) {
        start_list(*record, findings);
    } else if let Some(at) =
        ["are warded", "are guarded", "are protected"].iter().position(|it| *it == phrase)
    {
        findings.set(Figure::MagicCancellation, Some(at as i32 + 1));
    } else {
        let exact = remark.and_then(leading_number);
        return read_luck(phrase, exact, powers).or_else(|| read_bonus(phrase, exact, powers)).is_some();
    }
    true
}

fn read_luck(phrase: &str, exact: Option<i32>, powers: &mut Powers) -> Option<()> {
    let degree = phrase.strip_prefix("are ")?.strip_suffix("lucky")?;
    let (least, most) = match degree.trim_end_matches("un") {
        "" => (1, 4),
        "very " => (5, 9),
        "extremely " => (10, 13),
        _ => return None,
    };
    let range = if degree.ends_with("un") { (-most, -least) } else { (least, most) };
    powers.luck = Some(exact.map_or(range, |luck| (luck, luck)));
    Some(())
}

/// "have a small bonus to hit", "have a large damage penalty", or at the end of 3.4.3 "have a +5 bonus to hit".
fn read_bonus(phrase: &str, exact: Option<i32>, powers: &mut Powers) -> Option<()> {
    let (size, what) = phrase.strip_prefix("have ")?.split_once(' ')?.1.split_once(' ')?;
    let by_word = SIZES.iter().find(|(word, ..)| *word == size).map(|&(_, least, most)| {
        let is_penalty = what.starts_with("penalty") || what.starts_with("damage penalty");
        if is_penalty { (-most, -least) } else { (least, most) }
    });
    let range = exact.or(leading_number(size)).map(|it| (it, it)).or(by_word)?;
    if what.starts_with("bonus to hit") || what.starts_with("penalty to hit") {
        powers.accuracy = Some(range);
    } else if what == "damage bonus" || what == "damage penalty" {
        powers.damage = Some(range);
    } else {
        // The AC that is shown has the defense bonus in it.
        what.starts_with("defense ").then_some(())?;
    }
    Some(())
}
