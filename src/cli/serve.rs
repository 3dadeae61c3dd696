//! The `serve` command.

use std::fs::{self, File, TryLockError};
use std::io::{self, IsTerminal};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tracing_subscriber::EnvFilter;

use crate::app::App;
use crate::store::Store;
use crate::web::{self, BaseUrl};

#[derive(clap::Args)]
pub struct Args {
    /// The address to listen on; 0.0.0.0:8080 lets other machines play
    #[arg(
        long,
        env = "MINESWEEPER_LISTEN",
        value_name = "ADDR:PORT",
        default_value = "127.0.0.1:8080"
    )]
    listen: SocketAddr,
    /// The folder for minesweeper.db, created if need be
    #[arg(long, env = "MINESWEEPER_DATA_DIR", value_name = "DIR", default_value = "./data")]
    data_dir: PathBuf,
    /// The address that players use, such as `https://example.org/mines`
    #[arg(long, env = "MINESWEEPER_BASE_URL", value_name = "URL")]
    base_url: Option<BaseUrl>,
}

#[tokio::main]
pub async fn run(args: Args) -> Result<()> {
    start_logging();
    let _lock = claim(&args.data_dir)?;
    let file = args.data_dir.join("minesweeper.db");
    let store =
        Store::open(&file).await.with_context(|| format!("cannot open {}", file.display()))?;
    let router = web::router(App::new(store.clone()), store.sessions(), args.base_url.as_ref())?;

    let listener = TcpListener::bind(args.listen)
        .await
        .with_context(|| format!("cannot listen on {}", args.listen))?;
    let stop = stop_signal()?;
    let address = listener.local_addr()?;
    match args.base_url {
        Some(url) => println!("Play Minesweeper at {url} (listening on {address})"),
        None => println!("Play Minesweeper at http://{address}/"),
    }
    // Replies are small, and waiting to fill a packet would delay every click.
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    axum::serve(listener, router).with_graceful_shutdown(stop).await?;
    store.close().await;
    Ok(())
}

fn start_logging() {
    let filter =
        EnvFilter::try_from_default_env().unwrap_or_else(|_| "error,minesweeper=info".into());
    tracing_subscriber::fmt()
        .with_env_filter(filter)
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal())
        .init();
}

/// Games in play are held in memory, so a second server on the same data would corrupt them.
fn claim(folder: &Path) -> Result<File> {
    let cannot_write = || format!("cannot write to the data folder {}", folder.display());
    fs::create_dir_all(folder).with_context(cannot_write)?;
    let lock = File::create(folder.join("server.lock")).with_context(cannot_write)?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => {
            bail!(
                "another server is using {}: stop it, or choose another --data-dir",
                folder.display()
            )
        }
        Err(TryLockError::Error(error)) => Err(error).with_context(cannot_write),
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
