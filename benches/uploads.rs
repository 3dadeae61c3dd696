//! How fast an archive of Expert recordings is imported by a server on one core.

#![allow(clippy::unwrap_used, clippy::expect_used, reason = "a benchmark")]

#[path = "support/process.rs"]
mod process;
#[path = "support/recording.rs"]
mod recording;
#[path = "../tests/support/mod.rs"]
mod support;

use std::hint::black_box;
use std::io::{Cursor, Read};
use std::time::{Duration, Instant};

use flate2::Compression;
use flate2::write::GzEncoder;
use minesweeper::unstable::read_recording;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Rng;

use support::{Player, Server, zip_of};

const GAMES: u32 = 2000;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let mut rng = Rng::seed_from_u64(1);
    let games: Vec<_> = (0..GAMES)
        .map(|game| (format!("{game}.evf"), recording::recording(game % 4 != 0, &mut rng)))
        .collect();
    let files: Vec<_> = games.iter().map(|(name, bytes)| (&**name, &**bytes)).collect();
    let zip = zip_of(&files);

    println!(
        "| Work | Size, MB | Games a second | Server's processor, s | Server's peak, MB | Slowest page, ms |"
    );
    println!("| --- | ---: | ---: | ---: | ---: | ---: |");
    let (size, rate) = (zip.len() >> 20, f64::from(GAMES) / read_only(&zip).as_secs_f64());
    println!("| Baseline: unzip and play, with nothing stored | {size} | {rate:.0} | | | |");
    import("A ZIP", zip).await;
    import("A .tar.gz", tar_gz_of(&files)).await;
}

fn read_only(zip: &[u8]) -> Duration {
    let start = Instant::now();
    let mut zip = zip::ZipArchive::new(Cursor::new(zip)).unwrap();
    for index in 0..zip.len() {
        let mut file = Vec::new();
        zip.by_index(index).unwrap().read_to_end(&mut file).unwrap();
        black_box(read_recording(&file).unwrap().unwrap().play());
    }
    start.elapsed()
}

/// Times an upload from its first byte to its finished report, while someone else keeps loading `/`.
async fn import(what: &str, archive: Vec<u8>) {
    let server = process::on_server_core(|| Server::on_system_clock(&[]));
    let (player, bystander) = (Player::new(&server), Player::new(&server));
    let (size, start, mut slowest) = (archive.len() >> 20, Instant::now(), Duration::ZERO);
    let upload = async {
        let mut report = player.upload("/recordings", archive).await;
        while report.has("#report[data-import=running]") {
            tokio::time::sleep(Duration::from_millis(100)).await;
            report = player.get(&report.path).await;
        }
        assert_eq!(report.attr("#counts", "data-added"), GAMES.to_string());
    };
    let browse = async {
        loop {
            tokio::time::sleep(Duration::from_millis(100)).await;
            let start = Instant::now();
            bystander.get("/").await;
            slowest = slowest.max(start.elapsed());
        }
    };
    tokio::select! { () = upload => {}, () = browse => {} }

    let (rate, id) = (f64::from(GAMES) / start.elapsed().as_secs_f64(), server.process.id());
    let (busy, peak) = (process::cpu_seconds(id), process::megabytes(id, "VmHWM"));
    println!("| {what} | {size} | {rate:.0} | {busy:.1} | {peak:.0} | {} |", slowest.as_millis());
}

fn tar_gz_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
    for &(name, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        tar.append_data(&mut header, name, bytes).unwrap();
    }
    tar.into_inner().unwrap().finish().unwrap()
}
