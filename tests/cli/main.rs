//! The command, driven as a user would.
