//! Confinement by Landlock, which guards files, and seccomp, which refuses what Landlock does not.
//! Neither needs root or a user namespace.
#![expect(unsafe_code, reason = "`pre_exec`, and a call that nix lacks")]

use std::collections::BTreeMap;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::sync::LazyLock;
use std::{env, fs, io};

use landlock::{
    ABI, Access, AccessFs, RulesetAttr, RulesetCreated, RulesetCreatedAttr, RulesetStatus,
    make_bitflags, path_beneath_rules,
};
use nix::errno::Errno;
#[allow(clippy::wildcard_imports, reason = "the filter names dozens of its constants")]
use nix::libc::*;
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule,
};

/// The newest that has been tried. An older kernel enforces what it can.
const LANDLOCK: ABI = ABI::V5;
const SYSTEM: &str = "/bin /sbin /lib /lib32 /lib64 /usr/bin /usr/sbin /usr/lib /usr/lib32 /usr/lib64 \
    /usr/libexec /usr/include /usr/share /usr/local/bin /usr/local/lib /usr/local/libexec \
    /usr/local/include /nix/store /gnu/store /home/linuxbrew/.linuxbrew/Cellar /sys/devices/system/cpu \
    /sys/fs/cgroup /proc/cpuinfo /proc/meminfo /proc/stat /dev/zero /dev/random /dev/urandom \
    /etc/localtime /etc/ssl/openssl.cnf /etc/pki/tls/openssl.cnf /etc/crypto-policies";
/// How the names of the toolchains' own settings in `/etc` start.
const SETTINGS: [&str; 4] = ["ld", "java", "python", "clang"];

/// No solution or compiler needs these. The numbers are the newer calls of the same kinds.
#[rustfmt::skip]
const REFUSED: &[c_long] = &[
    // A file's mode, owner, times, attributes and size.
    SYS_fchmod, SYS_fchmodat, 452, SYS_fchown, SYS_fchownat, SYS_utimensat, SYS_truncate,
    SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, 463, 469,
    SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr, 466,
    // Other processes.
    SYS_socket, SYS_ptrace, SYS_process_vm_readv, SYS_process_vm_writev, SYS_pidfd_send_signal,
    SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo, SYS_setpriority, SYS_shmget, SYS_shmat, SYS_shmctl,
    SYS_msgget, SYS_msgsnd, SYS_msgrcv, SYS_msgctl, SYS_semget, SYS_semop, SYS_semctl, SYS_mq_open,
    // The user's keys, and ways round this filter.
    SYS_keyctl, SYS_add_key, SYS_request_key, SYS_io_uring_setup, SYS_openat2, SYS_unshare,
];
#[cfg(target_arch = "x86_64")]
const REFUSED_OLD: &[c_long] =
    &[SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat];
#[cfg(not(target_arch = "x86_64"))]
const REFUSED_OLD: &[c_long] = &[];

/// It stands in the filter for the process's own id, which is known only after the fork.
const OWN_ID: u32 = 0x7C06_3EE1;

pub fn readable() -> Vec<PathBuf> {
    let is_settings = |entry: &fs::DirEntry| {
        SETTINGS.iter().any(|start| entry.file_name().to_string_lossy().starts_with(start))
    };
    let settings = fs::read_dir("/etc").into_iter().flatten().flatten().filter(is_settings);
    SYSTEM.split_whitespace().map(PathBuf::from).chain(settings.map(|entry| entry.path())).collect()
}

/// `None` where the system cannot confine.
pub fn command(program: &Path, readable: &[PathBuf], writable: &Path) -> Option<Command> {
    static FILTER: LazyLock<Option<BpfProgram>> = LazyLock::new(filter);
    let (mut ruleset, mut program_filter) = (Some(ruleset(readable, writable)?), FILTER.clone()?);
    let confine = move || {
        for instruction in program_filter.iter_mut().filter(|instruction| instruction.k == OWN_ID) {
            instruction.k = process::id();
        }
        // The sanitizers read the process's own maps.
        let own_process = path_beneath_rules(["/proc/self"], AccessFs::from_read(LANDLOCK));
        let status = ruleset.take()?.add_rules(own_process).ok()?.restrict_self().ok()?;
        drop_capabilities().ok()?;
        seccompiler::apply_filter(&program_filter).ok()?;
        (status.ruleset != RulesetStatus::NotEnforced).then_some(())
    };
    let (mut command, mut confine) = (Command::new(program), confine);
    // SAFETY: it only makes system calls, which is allowed between fork and exec.
    unsafe { command.pre_exec(move || confine().ok_or(io::ErrorKind::Unsupported.into())) };
    Some(command)
}

fn ruleset(readable: &[PathBuf], writable: &Path) -> Option<RulesetCreated> {
    let all = AccessFs::from_all(LANDLOCK);
    let special = make_bitflags!(AccessFs::{MakeSym | MakeFifo | MakeSock | MakeChar | MakeBlock});
    let mut ruleset = landlock::Ruleset::default().handle_access(all).ok()?.create().ok()?;
    for rule in path_beneath_rules(readable, AccessFs::from_read(LANDLOCK)) {
        // A grant on one of Windows's drives fails under WSL, and the proof then tells if it was needed.
        let _ = (&mut ruleset).add_rules([rule]);
    }
    ruleset.add_rules(path_beneath_rules([writable, "/dev/null".as_ref()], all & !special)).ok()
}

fn filter() -> Option<BpfProgram> {
    let when = |argument, test: SeccompCmpOp, value: c_int| {
        let value = value.cast_unsigned().into();
        let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value);
        SeccompRule::new(vec![condition.expect("an argument")]).expect("a condition")
    };
    let mut rules: BTreeMap<_, _> =
        REFUSED.iter().chain(REFUSED_OLD).map(|&call| (call, Vec::new())).collect();
    for call in [SYS_kill, SYS_tkill, SYS_tgkill] {
        rules.insert(call, vec![when(0, Ne, OWN_ID.cast_signed())]);
    }
    rules.insert(SYS_prlimit64, vec![when(0, Ne, 0)]);
    // Space that is kept for a file is not in its size.
    rules.insert(SYS_fallocate, vec![when(1, Ne, 0)]);
    // These have the kernel send a signal. The second is `F_SETOWN_EX`.
    rules.insert(SYS_fcntl, vec![when(1, Eq, F_SETOWN), when(1, Eq, 15)]);
    // Such a pair can send to any address.
    rules.insert(SYS_socketpair, vec![when(1, MaskedEq(0xE), SOCK_DGRAM)]);
    // Before Linux 6.2, this empties a file that may only be read.
    let empties = |flags| vec![when(flags, MaskedEq((O_ACCMODE | O_TRUNC) as u64), O_TRUNC)];
    rules.insert(SYS_openat, empties(2));
    #[cfg(target_arch = "x86_64")]
    rules.insert(SYS_open, empties(1));

    let refusal = SeccompAction::Errno(EPERM as u32);
    let architecture = env::consts::ARCH.try_into().ok()?;
    let filter = SeccompFilter::new(rules, SeccompAction::Allow, refusal, architecture).ok()?;
    Some([without_x32(), filter.try_into().ok()?].concat())
}

/// On x86-64, every call has a second number with bit 30 set, which the rules would not match.
fn without_x32() -> BpfProgram {
    let op = |code: u32, jf, k| seccompiler::sock_filter { code: code as u16, jt: 0, jf, k };
    vec![
        op(BPF_LD | BPF_W | BPF_ABS, 0, 0),
        op(BPF_JMP | BPF_JGE | BPF_K, 1, 1 << 30),
        op(BPF_RET | BPF_K, 0, SECCOMP_RET_ERRNO | ENOSYS as u32),
    ]
}

/// Root's would let a program set the clock, or restart the machine.
fn drop_capabilities() -> nix::Result<c_long> {
    let (mut version_3_of_self, none) = ([0x2008_0522_u32, 0], [0_u32; 6]);
    // SAFETY: the arrays have the layouts of a header and of two sets of capabilities.
    Errno::result(unsafe { syscall(SYS_capset, version_3_of_self.as_mut_ptr(), none.as_ptr()) })
}
