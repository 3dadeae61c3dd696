//! The `serve` command.

use std::io::{self, IsTerminal};
use std::net::SocketAddr;

use anyhow::{Context, Result};
use axum::serve::ListenerExt;
use tokio::net::TcpListener;

use super::data::DataDir;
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
    #[command(flatten)]
    data: DataDir,
    /// The address that players use, such as `https://example.org/mines`
    #[arg(long, env = "MINESWEEPER_BASE_URL", value_name = "URL")]
    base_url: Option<BaseUrl>,
    /// Whether players have names, and see each other's results
    #[arg(long, env = "MINESWEEPER_PUBLIC_TABLES", default_value = "on", value_name = "on|off",
        value_parser = on_or_off, action = clap::ArgAction::Set)]
    public_tables: bool,
}

#[tokio::main]
pub async fn run(args: Args) -> Result<()> {
    start_logging();
    let _lock = args.data.claim()?;
    let file = args.data.database();
    let store =
        Store::open(&file).await.with_context(|| format!("cannot open {}", file.display()))?;
    let router = web::router(
        App::new(store.clone(), args.public_tables),
        store.sessions(),
        args.base_url.as_ref(),
    )?;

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

fn on_or_off(text: &str) -> Result<bool, &'static str> {
    match text.trim().to_lowercase().as_str() {
        "on" | "true" | "yes" | "1" => Ok(true),
        "off" | "false" | "no" | "0" => Ok(false),
        _ => Err("give on or off"),
    }
}

fn start_logging() {
    tracing_subscriber::fmt().with_writer(io::stderr).with_ansi(io::stderr().is_terminal()).init();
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
