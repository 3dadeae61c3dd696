//! Times each run alone, because the tail matters as much as the middle.

#![allow(dead_code, reason = "each benchmark uses its own share")]

use std::time::Instant;

/// Milliseconds, sorted.
pub struct Timings(Vec<f64>);

pub fn print_heading() {
    println!("| Work | Program | Median ms | Mean ms | p99 ms | Notes |");
    println!("| --- | --- | ---: | ---: | ---: | --- |");
}

impl FromIterator<f64> for Timings {
    fn from_iter<I: IntoIterator<Item = f64>>(milliseconds: I) -> Self {
        let mut times = Vec::from_iter(milliseconds);
        times.sort_by(f64::total_cmp);
        Self(times)
    }
}

pub fn milliseconds_since(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1000.0
}

impl Timings {
    pub fn of<I, T>(
        inputs: impl IntoIterator<Item = I>,
        mut work: impl FnMut(I) -> T,
    ) -> (Self, Vec<T>) {
        let run = |input| {
            let start = Instant::now();
            let output = work(input);
            (milliseconds_since(start), output)
        };
        let (times, outputs): (Vec<f64>, Vec<T>) = inputs.into_iter().map(run).unzip();
        (times.into_iter().collect(), outputs)
    }

    pub fn percentile(&self, percent: usize) -> f64 {
        self.0[(self.0.len() * percent).div_ceil(100) - 1]
    }

    pub fn print(&self, work: &str, program: &str, notes: &str) {
        let mean = self.0.iter().sum::<f64>() / self.0.len() as f64;
        let (median, p99) = (self.percentile(50), self.percentile(99));
        println!("| {work} | {program} | {median:.3} | {mean:.3} | {p99:.3} | {notes} |");
    }
}
