//! The programs that fit `beam/weights.rs`. docs/architecture.md has the commands.

mod evolution;
mod ranking;
mod settings;
