//! Telling a double click from two taps.

use leptos::ev::MouseEvent;

const DOUBLE_TAP_MS: f64 = 500.0;
const DOUBLE_TAP_PIXELS: i32 = 12;

/// Where and when the screen was clicked.
#[derive(Clone, Copy)]
pub struct Tap {
    at: [i32; 2],
    time: f64,
    /// Its number in a run of clicks, as the system counts them. Phones count only to 1.
    count: i32,
}

impl Tap {
    pub fn of(event: &MouseEvent) -> Self {
        Self { at: [event.client_x(), event.client_y()], time: event.time_stamp(), count: event.detail() }
    }

    pub fn is_doubled_by(self, next: Self) -> bool {
        let is_near = (0..2).all(|axis| (self.at[axis] - next.at[axis]).abs() <= DOUBLE_TAP_PIXELS);
        next.count > 1 || (is_near && next.time - self.time < DOUBLE_TAP_MS)
    }
}
