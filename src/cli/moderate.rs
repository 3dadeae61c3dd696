//! The moderation commands, `players` and `strike`. They are safe to run while the server is running.

use std::io::{self, Write};

use anyhow::{Context, Result, bail, ensure};

use super::data::DataDir;
use super::english;
use super::words::counted;
use crate::model::{Name, NameError, PlayerId, PlayerSummary, Token};
use crate::store::PlayerStore;

#[derive(clap::Args)]
#[command(mut_arg("folder", |flag| flag.global(true)))]
pub struct Players {
    #[command(subcommand)]
    action: Option<PlayerCommand>,
    #[command(flatten)]
    data: DataDir,
}

#[derive(clap::Subcommand)]
enum PlayerCommand {
    /// List every player
    List,
    /// Change a player's name; an empty name ("") clears it
    Rename {
        /// The player's name, or their number as shown by `players list`
        player: String,
        name: String,
    },
    /// Delete a player and all their games, for good
    Remove {
        /// The player's name, or their number as shown by `players list`
        player: String,
    },
}

#[derive(clap::Args)]
pub struct Strike {
    /// The game's id, or the URL of the game or its replay
    game: String,
    #[command(flatten)]
    data: DataDir,
}

#[tokio::main(flavor = "current_thread")]
pub async fn players(args: Players) -> Result<()> {
    let store = args.data.visit().await?.players();
    match args.action.unwrap_or(PlayerCommand::List) {
        PlayerCommand::List => list(&store).await?,
        PlayerCommand::Rename { player, name } => {
            let player = find(&store, &player).await?;
            let name = Name::parse_or_none(&name).map_err(english::error)?;
            ensure!(
                store.set_name(player.id, name.as_ref()).await?,
                english::error(NameError::Taken)
            );
            match name {
                Some(name) => println!("Renamed {} to {}.", describe(&player), name.shown()),
                None => println!("Cleared the name of {}.", describe(&player)),
            }
        }
        PlayerCommand::Remove { player } => {
            let player = find(&store, &player).await?;
            store.delete_player(player.id).await?;
            println!("Removed {} and {}.", describe(&player), counted(player.games, "game"));
        }
    }
    store.close().await;
    Ok(())
}

#[tokio::main(flavor = "current_thread")]
pub async fn strike(args: &Strike) -> Result<()> {
    let address = args.game.trim();
    let id = address.rsplit_once("/games/").map_or(address, |(_, rest)| rest);
    let id = id.split(['/', '?', '#']).next().and_then(Token::parse);
    let id = id.context("give a game's id, or the address of the game or its replay")?;
    let store = args.data.visit().await?;
    let player = store
        .records()
        .strike(id)
        .await?
        .with_context(|| format!("no finished game is called {id}"))?;
    println!("Struck out game {id} of player {}.", player.0);
    store.close().await;
    Ok(())
}

async fn list(store: &PlayerStore) -> Result<()> {
    let mut out = io::stdout();
    writeln!(out, "Number   Games  Last played  Name")?;
    let mut next = PlayerId(0);
    loop {
        let players = store.list(next, 1000).await?;
        let Some(last) = players.last() else { return Ok(()) };
        next = PlayerId(last.id.0 + 1);
        for PlayerSummary { id, name, games, last_played, .. } in players {
            let day = last_played.map_or_else(|| "never".into(), |at| at.utc_day().to_string());
            writeln!(out, "{:>6}  {games:>6}  {day:<11}  {}", id.0, name.unwrap_or_default())?;
        }
    }
}

/// Finds the player whose number or name is `text`. A name may be all digits, so it fails if two players match.
async fn find(store: &PlayerStore, text: &str) -> Result<PlayerSummary> {
    let number = |text: &str| text.trim().parse().ok().map(PlayerId);
    let (by_number, by_name) =
        match (text.strip_prefix("number=").and_then(number), text.parse::<Name>()) {
            (Some(id), _) => (Some(id), None),
            (None, Ok(name)) => (number(text), store.player_named(&name).await?),
            (None, Err(_)) => (None, None),
        };
    match (store.summary(by_number).await?, store.summary(by_name).await?) {
        (Some(one), Some(other)) if one.id != other.id => bail!(
            "{text} is one player's number and another's name: give number={} or number={}",
            one.id.0,
            other.id.0
        ),
        (Some(player), _) | (_, Some(player)) => Ok(player),
        (None, None) => bail!("there is no player {text:?}: see `minesweeper players list`"),
    }
}

fn describe(player: &PlayerSummary) -> String {
    let name = player.name.as_ref().map(|name| format!(" ({name})")).unwrap_or_default();
    format!("player {}{name}", player.id.0)
}
