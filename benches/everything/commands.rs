//! Times each command of the command line, from the start of its process to its end.

use std::fs;

use crate::sites::{Scale, Subject};
use crate::support::run;
use crate::timing::Timings;

const RUNS: usize = 5;

pub async fn time_all(
    Subject { mut site, finished, .. }: Subject,
    scale: Scale,
) -> Vec<(&'static str, Timings)> {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    for file in ["board.mbf", "replay.evf"] {
        let download = site.player.get(&format!("{}/{file}", finished.game_address())).await;
        fs::write(path(file), download.bytes).unwrap();
    }
    let (side, mines) = (scale.side, scale.side * scale.side / 8);
    let squares = site.player.get(site.game.as_ref().unwrap()).await.board().join("\n");
    fs::write(path("position"), format!("{side}x{side}x{mines}\n{squares}")).unwrap();

    let (board, data) = (
        format!("--rows {side} --cols {side} --mines {mines} --seed RUN"),
        site.server.data_dir().display(),
    );
    let data = format!("--data-dir {data}");
    let commands = [
        ("generate --no-guess", board.clone()),
        ("autoplay", format!("{board} --count 1")),
        ("analyze --advice", path("position")),
        ("analyze --first 5,5", path("board.mbf")),
        ("analyze --json", path("replay.evf")),
        ("healthcheck", format!("--listen {}", site.server.address())),
        ("backup", format!("{} {data}", path("RUN.db"))),
        ("players list", data.clone()),
        ("players rename", format!("number=1 Ann-RUN {data}")),
        ("strike", format!("{} {data}", finished.game_id())),
    ];
    let mut rows: Vec<_> =
        commands.iter().map(|(command, rest)| time(command, rest, RUNS)).collect();
    rows.push(time("players remove", &format!("number=1 {data}"), 1));
    site.server.kill();
    rows.push(time("restore", &format!("{} {data}", path("RUN.db")), RUNS));
    rows
}

/// Runs a command `runs` times, each time with the run's number in place of `RUN` in the `rest` of its arguments.
fn time(command: &'static str, rest: &str, runs: usize) -> (&'static str, Timings) {
    let once = |number: usize| {
        let line = format!("{command} {}", rest.replace("RUN", &number.to_string()));
        run(&line.split(' ').collect::<Vec<_>>(), "").expect(&line)
    };
    (command, Timings::of(0..runs, once).0)
}
