//! The `serve` command.

use std::io;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use tokio::net::TcpListener;

use super::logging;
use super::settings::ServeArgs;
use crate::app::{Clock, Offsets, Wiring, keep_backing_up};
use crate::store::{DiskLimits, Store};
use crate::web::{self, BaseUrl, Branding, Listening, Options, Proxies, connections};

/// How long to wait for the database to close. Timing out is safe: every acknowledged move has been committed, and
/// closing only checkpoints the write-ahead log.
const CLOSING_TIME: Duration = Duration::from_secs(2);

#[tokio::main]
pub async fn run(settings: ServeArgs) -> Result<()> {
    logging::start(&settings.logging);
    allow_more_files();
    let stop = stop_signal()?;
    let _lock = settings.data.claim()?;
    let wanted = settings.listen.address;
    let listener = TcpListener::bind(wanted).await.with_context(|| {
        format!("cannot listen on {wanted}: stop what is there, or choose another --listen")
    })?;
    let file = settings.data.database();
    let mut store =
        Store::open(&file).await.with_context(|| format!("cannot open {}", file.display()))?;
    store.limits = DiskLimits {
        max_data_bytes: settings.max_data_size,
        min_free_bytes: settings.min_free_disk,
    };

    let offset_file = settings.clock_offset_file;
    let clock = Clock::new(settings.time_zone, move || {
        offset_file.as_deref().and_then(offsets).unwrap_or_default()
    });
    let (wiring, mut tasks) = Wiring::start(
        store.clone(),
        clock.clone(),
        settings.public_tables,
        settings.keep_lost_moves.0,
    );
    if let Some(folder) = settings.backup_dir {
        tasks.spawn(keep_backing_up(store.clone(), clock, folder));
    }
    let listening = Listening(listener.local_addr()?);
    let greeting = greeting(settings.base_url.as_ref(), listening);
    let proxies = Proxies(settings.trusted_proxies);
    let options = Options {
        site_id: store.site_id().await?,
        base_url: settings.base_url,
        branding: Branding { name: settings.site_name, footer: settings.footer },
        listening,
        proxies: proxies.clone(),
        limits_rates: settings.rate_limit,
    };
    let router = web::router(wiring, options)?;

    // One write, because a script may read the first line and close the pipe.
    print!("{greeting}");
    tracing::info!(version = env!("CARGO_PKG_VERSION"), database = %file.display(), "started");
    connections::serve(listener, router, settings.rate_limit.then_some(proxies), stop).await;
    drop(tasks);
    tokio::time::timeout(CLOSING_TIME, store.close()).await.ok();
    tracing::info!("stopped");
    Ok(())
}

/// Returns the lines that tell the host which addresses to open.
fn greeting(base_url: Option<&BaseUrl>, listening: Listening) -> String {
    if let Some(url) = base_url {
        return format!("Play Minesweeper at {url} (listening on {})\n", listening.0);
    }
    let mut lines = vec![format!("Play Minesweeper at http://{}/\n", listening.on_this_machine())];
    let others = listening.on_networks().into_iter();
    lines.extend(
        others.map(|address| format!("Others on your network can open http://{address}/\n")),
    );
    lines.concat()
}

/// Reads the milliseconds by which a test shifts the wall and monotonic clocks. It runs on every clock read.
fn offsets(file: &Path) -> Option<Offsets> {
    let text = std::fs::read_to_string(file).ok()?;
    let (wall, passed) = text.split_once(' ')?;
    Some((wall.parse().ok()?, passed.parse().ok()?))
}

/// Raises the process's limit on open files. The usual 1,024 (256 on macOS) is below the server's connection limit.
fn allow_more_files() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

        let limit = getrlimit(Resource::Nofile);
        // macOS reports its hard limit as unlimited, yet refuses a soft limit above 10,240.
        if setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit }).is_err() {
            setrlimit(Resource::Nofile, Rlimit { current: Some(10_240), ..limit }).ok();
        }
    }
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
