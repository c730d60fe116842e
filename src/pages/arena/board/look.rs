//! The symbols and colors of things that are not monsters.

use farlook_engine::{
    scenario::Item,
    tables::{Color, Damage, ItemClass, Material},
};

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

pub fn element_color(element: Damage) -> Color {
    match element {
        Damage::Fire => Color::Orange,
        Damage::Cold => Color::White,
        Damage::Shock => Color::BrightCyan,
        Damage::Acid => Color::Yellow,
        Damage::PoisonStrength => Color::Green,
        Damage::Disintegration | Damage::DeathTouch => Color::Black,
        Damage::Sleep => Color::BrightMagenta,
        Damage::Physical => Color::Gray,
        _ => Color::BrightBlue,
    }
}
