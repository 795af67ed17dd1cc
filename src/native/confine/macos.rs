//! Confinement by `sandbox-exec`. Any other system that is not Linux lacks it, and so has none.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

const SANDBOX: &str = "/usr/bin/sandbox-exec";
const SYSTEM: &str = "/bin /usr/bin /usr/lib /usr/libexec /usr/share /System/Library /System/Cryptexes \
    /Library/Developer /Library/Java /Library/Frameworks /Library/Apple /Applications/Xcode.app \
    /opt/homebrew/Cellar /opt/homebrew/opt /opt/homebrew/lib /usr/local/Cellar /usr/local/opt \
    /private/var/select /private/var/db/timezone /dev/null /dev/zero /dev/random /dev/urandom /dev/fd";
const PROFILE: &str = r#"(version 1) (deny default)
    (allow process-exec process-fork sysctl-read file-read-metadata)
    (allow signal process-info* (target self))
    (allow file-read* (literal "/"))
    (allow file-write-data (literal "/dev/null") (subpath "/dev/fd"))
    (allow file-read* file-write* (subpath (param "OWN")))
    (deny file-write-create (vnode-type SYMLINK FIFO))"#;

pub fn readable() -> Vec<PathBuf> {
    SYSTEM.split_whitespace().map(PathBuf::from).collect()
}

/// `None` where the system cannot confine.
pub fn command(program: &Path, readable: &[PathBuf], writable: &Path) -> Option<Command> {
    let mut command = Command::new(Some(Path::new(SANDBOX)).filter(|tool| tool.exists())?);
    // As parameters, paths need no quoting.
    let mut define = |name: &str, path: &Path| {
        let mut definition = OsString::from(format!("{name}="));
        definition.push(path);
        command.arg("-D").arg(definition);
    };
    define("OWN", writable);
    let mut rules = vec![PROFILE.to_owned()];
    for (number, path) in readable.iter().filter_map(|path| path.canonicalize().ok()).enumerate() {
        define(&format!("READ{number}"), &path);
        rules.push(format!(r#"(allow file-read* (subpath (param "READ{number}")))"#));
    }
    command.arg("-p").arg(rules.join(" ")).arg(program);
    Some(command)
}
