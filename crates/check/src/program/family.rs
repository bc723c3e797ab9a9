//! Ends a process together with all that it started.
//!
//! On Unix the program gets a process group of its own, and we kill that. But `timeout` and some
//! shells put their children in yet another group. So on Linux we also become a "subreaper": a
//! process whose parent has died is then handed to us, and we kill those until none is left.

use std::io;
use std::process::{Child, Command};

pub struct Family {
    /// The children that we had before the check, such as a `tee` that the user's shell started.
    #[cfg(target_os = "linux")]
    spared: Vec<rustix::process::Pid>,
}

impl Family {
    pub fn new() -> Self {
        Self {
            #[cfg(target_os = "linux")]
            spared: orphans::start_adopting(),
        }
    }

    pub fn start(&self, command: &mut Command) -> io::Result<Child> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        command.spawn()
    }

    /// An error in killing only means that a process has ended already, so errors are ignored.
    pub fn end(&self, mut child: Child) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&child), Signal::KILL);
        }
        let _ = child.kill();
        let _ = child.wait();
        #[cfg(target_os = "linux")]
        orphans::end_all_but(&self.spared);
    }
}

#[cfg(target_os = "linux")]
mod orphans {
    use std::fs;

    use rustix::process::{self, Pid, Signal, WaitOptions};

    /// Has orphans handed to this process, and returns the children that it has so far.
    pub fn start_adopting() -> Vec<Pid> {
        let _ = process::set_child_subreaper(Some(process::getpid()));
        children()
    }

    pub fn end_all_but(spared: &[Pid]) {
        // Each child that dies hands its own children to us, so this goes a generation a round.
        loop {
            let mut has_killed = false;
            for child in children() {
                if !spared.contains(&child) && process::kill_process(child, Signal::KILL).is_ok() {
                    has_killed |= process::waitpid(Some(child), WaitOptions::empty()).is_ok();
                }
            }
            if !has_killed {
                return;
            }
        }
    }

    /// Orphans go to the main thread, whose id is that of the process.
    fn children() -> Vec<Pid> {
        let path = format!("/proc/self/task/{}/children", std::process::id());
        let list = fs::read_to_string(path).unwrap_or_default();
        list.split_whitespace().filter_map(|id| Pid::from_raw(id.parse().ok()?)).collect()
    }
}
