//! A terminal progress bar that counts the boards generated or played so far.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const PROGRESS_EVERY: Duration = Duration::from_millis(250);
const WIDTH: u64 = 30;

pub struct Progress {
    total: u32,
    is_wanted: bool,
    shares_the_screen: bool,
    is_shown: bool,
    updated: Instant,
}

impl Progress {
    pub fn new(total: u32) -> Self {
        let (is_wanted, shares_the_screen) =
            (io::stderr().is_terminal(), io::stdout().is_terminal());
        Self { total, is_wanted, shares_the_screen, is_shown: false, updated: Instant::now() }
    }

    pub fn show(&mut self, done: u32, out: &mut impl Write) -> io::Result<()> {
        if self.is_wanted && self.updated.elapsed() >= PROGRESS_EVERY {
            out.flush()?;
            let filled = WIDTH * u64::from(done) / u64::from(self.total);
            let bar: String = (0..WIDTH).map(|at| if at < filled { '#' } else { '.' }).collect();
            eprint!("\r{bar} {done} of {} boards", self.total);
            self.is_shown = true;
            self.updated = Instant::now();
        }
        Ok(())
    }

    pub fn hide_if_in_the_way(&mut self) {
        if self.shares_the_screen {
            self.hide();
        }
    }

    fn hide(&mut self) {
        if std::mem::take(&mut self.is_shown) {
            eprint!("\r\x1b[K");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.hide();
    }
}
