//! The board's small drawings, as SVG paths that reach from -10 to 10. A closed one is filled, and the rest are lines.

pub const SPARK: &str = "M0-10 2-2 10 0 2 2 0 10-2 2-10 0-2-2z";
pub const FLAME: &str = "M0-10C2-4 7-2 7 3A7 7 0 0 1-7 3C-7 0-5-2-4-4C-3-1-2 0-1-1C0-3-2-6 0-10z";
pub const SNOWFLAKE: &str = "M0-9V9M-8-4.5 8 4.5M-8 4.5 8-4.5";
pub const BOLT: &str = "M4-10-6 2H-1L-4 10 6-3H1z";
pub const DROP: &str = "M0-10C3-4 6-1 6 3A6 6 0 0 1-6 3C-6-1-3-4 0-10z";
pub const BUBBLES: &str = "M-8 4a5 5 0 1 0 0-.1M2-6a3 3 0 1 0 0-.1";
pub const SNORE: &str = "M-9-1H0L-9 9H0M3-9H9L3-2H9";
pub const DART: &str = "M0-10 5 0 0 10-5 0z";
pub const SKULL: &str =
    "M-8-1A8 8 0 1 1 8-1C8 2 6 4 4 4V9H-4V4C-6 4-8 2-8-1zM-6-1a2.4 2.4 0 1 0 0-.1zM1.2-1a2.4 2.4 0 1 0 0-.1z";
pub const DOWN: &str = "M-7-8 0-2 7-8M-7 1 0 7 7 1";
pub const UP: &str = "M-7 8 0 2 7 8M-7-1 0-7 7-1";
pub const SHARDS: &str = "M-8-8h6v6h-6zM2-4h5v5H2zM-5 3h6v6h-6z";
pub const ROCK: &str = "M-10 5-7-5 1-9 0-2-4 2-2 8zM3-8 8-4 10 5 1 8-1 2 2-1z";
pub const OOZE: &str = "M-9-2C-9-9 9-9 9-2V3a2 2 0 0 1-4 0V1H2V8a2 2 0 0 1-4 0V1H-5V4a2 2 0 0 1-4 0z";
pub const STAR: &str = "M0-10 3-3 10-3 4 2 6 9 0 5-6 9-4 2-10-3-3-3z";
pub const QUESTION: &str = "M-5-4C-5-11 5-11 5-4C5-1 0-1 0 3M0 8v.5";
pub const SPIRAL: &str = "M0 0a2 2 0 0 1 4 0a4 4 0 0 1-8 0a6 6 0 0 1 12 0a8 8 0 0 1-14 6";
pub const PAUSE: &str = "M-7-8h5V8h-5zM2-8h5V8H2z";
pub const EYE: &str = "M-9 0Q0-10 9 0Q0 10-9 0M0 0h.5";
pub const SHUT_EYE: &str = "M-9 0Q0-10 9 0Q0 10-9 0M-7 8 7-8";
pub const CHAIN: &str = "M-9 0a5 4 0 1 0 0-.1M-1 0a5 4 0 1 0 0-.1";
pub const NOOSE: &str = "M0-10V-2C-11 11 11 11 0-2M-3-5H3";
pub const AWAY: &str = "M-9 0H8M2-6 8 0 2 6";
pub const HASTE: &str = "M-8-7-2 0-8 7M1-7 7 0 1 7";
pub const HOURGLASS: &str = "M-7-9H7L1 0 7 9H-7L-1 0z";
pub const MOON: &str = "M3-9A9 9 0 1 0 9 4A7 7 0 0 1 3-9z";
pub const BARRED: &str = "M-8 0a8 8 0 1 0 0-.1M-5 5 5-5";
pub const RING: &str = "M-8 0a8 8 0 1 0 0-.1";
pub const HEART: &str = "M0 9C-17-3-5-14 0-4C5-14 17-3 0 9z";
pub const CROSS: &str = "M-3-9H3v6h6v6H3v6h-6V3h-6v-6h6z";
pub const SHIELD: &str = "M0-9 8-6C8 3 5 7 0 10C-5 7-8 3-8-6z";
pub const WAVES: &str = "M-9-3q4-5 9 0t9 0M-9 5q4-5 9 0t9 0";

// These point east, the way that a blow goes.
pub const SLASH: &str = "M-5-10C6-6 6 6-5 10C2 5 2-5-5-10z";
pub const CLAWS: &str = "M-7-9Q0-3-2 7Q-3-2-7-9zM-3-10Q5-2 2 10Q1-2-3-10zM2-9Q9-2 6 7Q5-2 2-9z";
pub const FANGS: &str = "M-7-7Q0-11 7-7L5-1 2-6 0-3-2-6-5-1zM-7 7Q0 11 7 7L4 2 2 6 0 3-2 6-4 2z";
pub const STING: &str = "M-9-3 10 0-9 3-6 0z";
pub const WHIFF: &str = "M-10 4Q-2-4 10-2Q-2-2-10 4zM-6 6Q0 1 8 2Q0 2.5-6 6z";
pub const ARROW: &str = "M-7-8 8 0-7 8-3 0z";

pub const DISC: &str = "M-10 0a10 10 0 1 0 0-.1z";
pub const HALO: &str = "M-10 0a10 10 0 1 0 0-.1zM-9.2 0a9.2 9.2 0 1 1 0 .1z";
pub const DASHED_RING: &str = "M10-2V2H9V-2zM-10-2V2H-9V-2zM-2 10H2V8H-2zM-2-10H2V-8H-2zM6 8 8 6 7 5 5 7zM-6 8-8 6-7 5-5 7zM6-8 8-6 7-5 5-7zM-6-8-8-6-7-5-5-7z";
pub const HEADSTONE: &str = "M-7 10V-3a7 7 0 0 1 14 0V10zM-4-4v1h8v-1zM-4-1v1h8v-1z";
pub const CRACK: &str = "M-10-3-4 0 0-3 4 1 10 2 4 2 0-2-3 1-2 6-4 1z";
pub const JAWS: &str = "M-10 0a10 10 0 1 0 0-.1zM-8 0-4-1-7-4-3-3-3-7 0-4 3-7 3-3 7-4 4-1 8 0 4 1 7 4 3 3 3 7 0 4-3 7-3 3-7 4-4 1z";
pub const WEB: &str = "M0-10V10M-10 0H10M-8-8 8 8M8-8-8 8M0-8 6-6 8 0 6 6 0 8-6 6-8 0-6-6 0-8M0-4 3-3 4 0 3 3 0 4-3 3-4 0-3-3 0-4";
pub const PADLOCK: &str = "M-8-2H-6V-4a6 6 0 0 1 12 0V-2H8V10H-8zM-3-2H3V-4a3 3 0 0 0-6 0zM-1 2V7H1V2z";
pub const SPLINTERS: &str =
    "M-10-3-1-7 0-5-2-4-1-3-9 0zM1 1 10 3 9 6 3 5 3 4 0 3zM-7 4-2 6-3 8-8 6zM4-7 8-4 7-3z";
pub const BOULDER: &str = "M-10 2-8-5-3-9 4-9 9-4 10 3 6 9-5 9z";
pub const JET: &str = "M0 9V-4Q0-10-4-9T-8 3M0-4Q0-10 4-9T8 3";
pub const THRONE: &str = "M-6 10V3H-8V-1H-5V-9L-2.5-6 0-10 2.5-6 5-9V-1H8V3H6V10H4V6H-4V10z";
