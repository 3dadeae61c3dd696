//! Times each run alone, because the tail matters as much as the middle.

use std::time::Instant;

/// Milliseconds, sorted.
pub struct Timings(Vec<f64>);

pub fn print_heading() {
    println!("| Work | Program | Median ms | Mean ms | p99 ms | Notes |");
    println!("| --- | --- | ---: | ---: | ---: | --- |");
}

impl Timings {
    pub fn of<I, T>(
        inputs: impl IntoIterator<Item = I>,
        mut work: impl FnMut(I) -> T,
    ) -> (Self, Vec<T>) {
        let timed = |input| {
            let start = Instant::now();
            let output = work(input);
            (start.elapsed().as_secs_f64() * 1000.0, output)
        };
        let (mut times, outputs): (Vec<f64>, Vec<T>) = inputs.into_iter().map(timed).unzip();
        times.sort_by(f64::total_cmp);
        (Self(times), outputs)
    }

    pub fn print(&self, work: &str, program: &str, notes: &str) {
        let percentile = |percent: usize| self.0[(self.0.len() * percent).div_ceil(100) - 1];
        let mean = self.0.iter().sum::<f64>() / self.0.len() as f64;
        println!(
            "| {work} | {program} | {:.3} | {mean:.3} | {:.3} | {notes} |",
            percentile(50),
            percentile(99)
        );
    }
}
