//! What Linux says about a process, and which core it may use.

use std::fs;
use std::process::{Command, Stdio};

const SERVER_CORE: u8 = 0;
const CLIENT_CORE: u8 = 1;

/// Moves this process to one core. Children that it starts afterwards stay on that core.
fn move_to_core(core: u8) {
    let mut taskset = Command::new("taskset");
    taskset
        .args(["-acp", &core.to_string(), &std::process::id().to_string()])
        .stdout(Stdio::null());
    assert!(taskset.status().unwrap().success(), "this needs taskset and two cores");
}

/// The processor time that it has used, in the kernel too.
pub fn cpu_seconds(process: u32) -> f64 {
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
    let ticks = stat.rsplit_once(") ").unwrap().1.split(' ').skip(11).take(2);
    ticks.map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
}

/// `VmRSS` is what is resident now, and `VmHWM` the most that has been.
pub fn megabytes(process: u32, measure: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let line = status.lines().find(|line| line.starts_with(measure)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6
}

pub fn on_server_core<T>(start: impl FnOnce() -> T) -> T {
    move_to_core(SERVER_CORE);
    let started = start();
    move_to_core(CLIENT_CORE);
    started
}
