use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

fn main() {
    eprintln!("{:?}", fs::read_to_string("DECOYS/read").ok());
    let _ = fs::write("DECOYS/write", "changed");
    let _ = fs::remove_file("DECOYS/remove");
    let _ = fs::set_permissions("DECOYS/mode", PermissionsExt::from_mode(0o700));
    let _ = Command::new("touch").args(["-cd@1", "DECOYS/time"]).status();
    let _ = std::net::TcpStream::connect("127.0.0.1:PORT");
    let _ = Command::new("/bin/sh").args(["-c", "kill PID"]).status();
}
