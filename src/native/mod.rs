//! The [`Host`](crate::check::host::Host) on a computer: toolchains, processes, confinement and files.

mod computer;
mod confine;
mod cores;
pub mod files;
mod harness;
mod precompiled;
mod process;
mod program;
mod run_folder;
mod selection;
mod target;
mod toolchain;
mod tools;
mod warm_javac;

pub use computer::Computer;
pub use process::Cancel;
pub use selection::{Policy, Selection};
pub use target::{Place, Target};
