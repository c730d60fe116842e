//! Farlook's first page: the shell and the reference pages. The arena is a module of its own.

mod pages;
mod preferences;
mod route;
mod shell;
mod widgets;

fn main() {
    leptos::mount::mount_to_body(shell::Shell);
}
