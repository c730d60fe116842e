//! What the editor calls each tile, and how it shows it.

use farlook_engine::{
    map::Tile::{self, *},
    tables::Color,
};

/// In the palette's order, the commonest first. A wall turns to fit its neighbors, so only one is offered.
pub const PAINTS: [Tile; 27] = [
    Floor,
    HorizontalWall,
    Corridor,
    Rock,
    ClosedDoor,
    OpenDoor,
    Doorway,
    LockedDoor,
    DarkFloor,
    Boulder,
    Water,
    Lava,
    UpStairs,
    DownStairs,
    Pit,
    BearTrap,
    Web,
    UnknownTrap,
    Ice,
    Bars,
    Tree,
    Altar,
    Fountain,
    Sink,
    Throne,
    Grave,
    Unexplored,
];

/// Its name, and a symbol like the game's own with its color. Two that share a symbol differ in their background.
pub fn look(tile: Tile) -> (&'static str, &'static str, Color) {
    match tile {
        Rock => ("Rock", "", Color::Gray),
        HorizontalWall | VerticalWall => ("Wall", "", Color::Gray),
        Floor => ("Floor", "·", Color::Gray),
        DarkFloor => ("Dark floor", "", Color::Gray),
        Corridor => ("Corridor", "#", Color::Gray),
        Doorway => ("Doorway", ":", Color::Brown),
        OpenDoor => ("Open door", "/", Color::Brown),
        ClosedDoor => ("Closed door", "+", Color::Yellow),
        LockedDoor => ("Locked door", "×", Color::Yellow),
        Water => ("Water", "}", Color::BrightBlue),
        Lava => ("Lava", "≈", Color::Yellow),
        Ice => ("Ice", "*", Color::BrightCyan),
        Bars => ("Iron bars", "≡", Color::Cyan),
        Tree => ("Tree", "♣", Color::Green),
        Boulder => ("Boulder", "0", Color::White),
        UpStairs => ("Stairs up", "<", Color::White),
        DownStairs => ("Stairs down", ">", Color::White),
        Altar => ("Altar", "_", Color::White),
        Fountain => ("Fountain", "{", Color::BrightBlue),
        Sink => ("Sink", "¤", Color::White),
        Throne => ("Throne", "\\", Color::Yellow),
        Grave => ("Grave", "†", Color::White),
        UnknownTrap => ("Unknown trap", "^", Color::BrightMagenta),
        Pit => ("Pit", "○", Color::Orange),
        BearTrap => ("Bear trap", "¥", Color::Cyan),
        Web => ("Web", "\"", Color::White),
        Unexplored => ("Unexplored", "?", Color::Black),
    }
}

#[cfg(test)]
mod tests {
    use farlook_engine::words::Word;

    use super::*;

    #[test]
    fn every_tile_can_be_painted() {
        assert!(Tile::all().all(|tile| PAINTS.contains(&tile) || tile == VerticalWall));
    }
}
