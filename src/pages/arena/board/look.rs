//! The symbols, shapes and colors of items, elements and conditions.

use farlook_engine::{
    scenario::{Condition, Item},
    tables::{Color, Damage, ItemClass, Material},
};

use super::shapes::*;

/// A symbol in a color.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub symbol: char,
    pub color: Color,
}

impl Look {
    pub fn of(item: &Item) -> Self {
        let (symbol, usual_color) = match item.kind.class {
            ItemClass::Weapon => (')', Color::Cyan),
            ItemClass::Armor => ('[', Color::Cyan),
            ItemClass::Ring => ('=', Color::Yellow),
            ItemClass::Amulet => ('"', Color::Cyan),
            ItemClass::Tool => ('(', Color::Gray),
            ItemClass::Food => ('%', Color::Brown),
            ItemClass::Potion => ('!', Color::BrightMagenta),
            ItemClass::Scroll => ('?', Color::White),
            ItemClass::Spellbook => ('+', Color::BrightBlue),
            ItemClass::Wand => ('/', Color::BrightCyan),
            ItemClass::Coin => ('$', Color::Yellow),
            ItemClass::Gem => ('*', Color::Gray),
            ItemClass::HeavyRock => ('`', Color::Gray),
            ItemClass::IronBall => ('0', Color::Cyan),
            ItemClass::IronChain => ('_', Color::Cyan),
            ItemClass::Venom => ('•', Color::BrightGreen),
        };
        let is_brown = item.kind.class != ItemClass::Wand
            && matches!(item.kind.material, Some(Material::Wood | Material::Leather));
        let color =
            item.species.map_or(if is_brown { Color::Brown } else { usual_color }, |species| species.color);
        Self { symbol, color }
    }
}

/// One of `shapes` in a color. The shape alone is enough to tell it by.
pub type Sign = (&'static str, Color);

pub fn element_sign(element: Damage) -> Sign {
    match element {
        Damage::Fire => (FLAME, Color::Orange),
        Damage::Cold => (SNOWFLAKE, Color::BrightCyan),
        Damage::Shock => (BOLT, Color::Yellow),
        Damage::Acid => (DROP, Color::BrightGreen),
        Damage::PoisonStrength => (BUBBLES, Color::Green),
        Damage::Sleep => (SNORE, Color::BrightMagenta),
        Damage::DeathTouch => (SKULL, Color::Black),
        Damage::Disintegration => (SHARDS, Color::Magenta),
        Damage::DrainLife => (DOWN, Color::Magenta),
        Damage::Petrify => (ROCK, Color::Gray),
        Damage::Physical => (SPARK, Color::Yellow),
        _ => (DART, Color::BrightBlue),
    }
}

/// The conditions that have none are told in words only.
pub fn condition_sign(condition: Condition) -> Option<Sign> {
    use Condition::*;
    Some(match condition {
        Stoning => element_sign(Damage::Petrify),
        Sliming => (OOZE, Color::BrightGreen),
        Sick => (SKULL, Color::Green),
        Strangled => (NOOSE, Color::Red),
        Sinking => (WAVES, Color::Orange),
        Praying => (SPARK, Color::White),
        Asleep | Fainted => element_sign(Damage::Sleep),
        Immobile => (PAUSE, Color::BrightCyan),
        Held | Punished => (CHAIN, Color::Orange),
        Trapped => (JAWS, Color::Cyan),
        Stunned => (STAR, Color::Yellow),
        Confused => (QUESTION, Color::Yellow),
        Blind => (SHUT_EYE, Color::Gray),
        Hallucinating => (SPIRAL, Color::BrightMagenta),
        Lycanthropy => (MOON, Color::Yellow),
        Vomiting => (BUBBLES, Color::Green),
        Fleeing => (AWAY, Color::White),
        Slow => (HOURGLASS, Color::BrightBlue),
        Fast => (HASTE, Color::BrightGreen),
        Cancelled => (BARRED, Color::Gray),
        Levitating => (UP, Color::BrightCyan),
        _ => return None,
    })
}
