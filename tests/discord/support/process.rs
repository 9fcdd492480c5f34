//! A run of the binary, which never outlives its test.

use std::fs;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::NamedTempFile;

use super::wait;

/// Dropping it sends SIGKILL, and shows its log if the test is failing.
pub struct Process {
    child: Child,
    stdout: NamedTempFile,
    stderr: NamedTempFile,
}

#[derive(Debug)]
pub struct Exit {
    /// Missing if a signal ended the process.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        let [stdout, stderr] = [(); 2].map(|()| NamedTempFile::new().unwrap());
        let child = command
            .stdin(Stdio::null())
            .stdout(stdout.reopen().unwrap())
            .stderr(stderr.reopen().unwrap())
            .spawn()
            .unwrap();
        Self { child, stdout, stderr }
    }

    #[allow(dead_code, reason = "the benchmarks use it")]
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn log(&self) -> String {
        read(&self.stderr)
    }

    #[track_caller]
    pub fn wait_for_log(&self, text: &str) {
        wait::until(&format!("{text:?} in the log"), || self.log().contains(text));
    }

    #[track_caller]
    pub fn wait_for_exit(mut self) -> Exit {
        let status = wait::for_some("machi to exit", || self.child.try_wait().unwrap());
        Exit { status: status.code(), stdout: read(&self.stdout), stderr: self.log() }
    }

    /// Sends SIGTERM, as a supervisor does.
    #[track_caller]
    pub fn terminate(self) -> Exit {
        kill_process(Pid::from_child(&self.child), Signal::TERM).unwrap();
        self.wait_for_exit()
    }

    /// Sends SIGKILL, which leaves no time to save anything.
    pub fn kill(self) {
        drop(self);
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        if std::thread::panicking() {
            eprintln!("machi's log:\n{}", self.log());
        }
    }
}

/// The file may end in the middle of a character, since it is still being written.
fn read(file: &NamedTempFile) -> String {
    String::from_utf8_lossy(&fs::read(file).unwrap_or_default()).into_owned()
}
