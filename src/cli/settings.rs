//! The server's settings. Each can be given as a flag or as an environment variable.

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::str::FromStr;

use bytesize::ByteSize;
use clap::ArgAction;
use ipnet::IpNet;
use jiff::tz::TimeZone;

use super::data::DataDir;
use super::logging::Logging;
use crate::web::{BaseUrl, Footer, SiteName};

#[derive(clap::Args)]
pub struct ServeArgs {
    #[command(flatten)]
    pub listen: Listen,
    #[command(flatten)]
    pub data: DataDir,
    /// The address that players use, such as `https://example.org/mines`
    #[arg(long, env = "MINESWEEPER_BASE_URL", value_name = "URL")]
    pub base_url: Option<BaseUrl>,
    /// The site's name in its header, titles, link previews and home-screen icon
    #[arg(long, env = "MINESWEEPER_SITE_NAME", value_name = "NAME")]
    pub site_name: Option<SiteName>,
    /// A line of text for the foot of every page; a web or mailto address at its end becomes a link
    #[arg(long, env = "MINESWEEPER_FOOTER", value_name = "TEXT")]
    pub footer: Option<Footer>,
    /// A folder in which to make a checked backup every day, and keep the last seven
    #[arg(long, env = "MINESWEEPER_BACKUP_DIR", value_name = "DIR")]
    pub backup_dir: Option<PathBuf>,
    /// The proxies whose X-Forwarded-For is believed, such as 127.0.0.1,10.0.0.0/8
    #[arg(long, env = "MINESWEEPER_TRUSTED_PROXIES", value_name = "LIST")]
    #[arg(value_delimiter = ',', value_parser = network)]
    pub trusted_proxies: Vec<IpNet>,
    /// Whether to limit the rate of requests from each IP address
    #[arg(long, env = "MINESWEEPER_RATE_LIMIT", value_name = "on|off", default_value = "on")]
    #[arg(action = ArgAction::Set, value_parser = on_or_off)]
    pub rate_limit: bool,
    /// Whether to show player names and leaderboards
    #[arg(long, env = "MINESWEEPER_PUBLIC_TABLES", value_name = "on|off", default_value = "on")]
    #[arg(action = ArgAction::Set, value_parser = on_or_off)]
    pub public_tables: bool,
    /// The time zone in which each day and week begins, as an IANA name such as `Europe/Paris`
    #[arg(long, env = "MINESWEEPER_TIME_ZONE", value_name = "ZONE", default_value = "UTC")]
    #[arg(value_parser = zone)]
    pub time_zone: TimeZone,
    /// How many days to keep the moves of a lost or abandoned game; its result is always kept
    #[arg(
        long,
        env = "MINESWEEPER_KEEP_LOST_MOVES",
        value_name = "DAYS|forever",
        default_value = "forever"
    )]
    pub keep_lost_moves: Days,
    /// Refuse new games once the stored data reaches this size, such as 2GB; games in play can still be finished
    #[arg(long, env = "MINESWEEPER_MAX_DATA_SIZE", value_name = "SIZE", value_parser = size)]
    pub max_data_size: Option<u64>,
    /// With less free disk than this, new games are refused; games in play can still be finished
    #[arg(long, env = "MINESWEEPER_MIN_FREE_DISK", value_name = "SIZE", value_parser = size)]
    #[arg(default_value = "256MB")]
    pub min_free_disk: u64,
    #[command(flatten)]
    pub logging: Logging,
    /// For tests: a file of two offsets in milliseconds, added to the wall clock and to the monotonic clock
    #[arg(long, hide = true)]
    pub clock_offset_file: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Listen {
    /// The IP address and port that the server listens on; 0.0.0.0:8080 lets other machines play
    #[arg(long = "listen", env = "MINESWEEPER_LISTEN", value_name = "ADDR:PORT")]
    #[arg(default_value = "127.0.0.1:8080", value_parser = socket)]
    pub address: SocketAddr,
}

/// A retention period in days, where `None` means forever.
#[derive(Clone, Copy)]
pub struct Days(pub Option<u16>);

impl FromStr for Days {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim().parse() {
            _ if text.trim().eq_ignore_ascii_case("forever") => Ok(Self(None)),
            Ok(days @ 1..) => Ok(Self(Some(days))),
            _ => Err("give a number of days from 1 to 65535, or forever"),
        }
    }
}

fn socket(text: &str) -> Result<SocketAddr, &'static str> {
    let text = text.trim().replacen("localhost:", "127.0.0.1:", 1);
    text.parse().map_err(|_| "give an IP address and a port, such as 0.0.0.0:8080 or [::]:8080")
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let network = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    network.map_err(|_| "give an IP address or a network, such as 127.0.0.1 or 10.0.0.0/8")
}

fn size(text: &str) -> Result<u64, &'static str> {
    let size = text.trim().parse::<ByteSize>().ok().filter(|&size| size >= ByteSize::mb(1));
    size.map(|size| size.as_u64())
        .ok_or("give a size of at least 1MB with its unit, such as 500MB or 2GB")
}

fn zone(text: &str) -> Result<TimeZone, &'static str> {
    let zone = TimeZone::get(&text.trim().replace(' ', "_"));
    zone.map_err(|_| "give an IANA time zone, such as America/Los_Angeles or UTC")
}

fn on_or_off(text: &str) -> Result<bool, &'static str> {
    match text.trim().to_lowercase().as_str() {
        "on" | "true" | "yes" | "1" => Ok(true),
        "off" | "false" | "no" | "0" => Ok(false),
        _ => Err("give on or off"),
    }
}

#[cfg(test)]
mod tests {
    use clap::{Args, Command};

    use super::*;

    #[test]
    fn every_setting_has_its_variable_and_is_in_the_manual() {
        let manual = include_str!("../../docs/reference.md");
        let command = ServeArgs::augment_args(Command::new("serve"));
        for setting in command.get_arguments().filter(|setting| !setting.is_hide_set()) {
            let flag = setting.get_long().unwrap();
            let variable = format!("MINESWEEPER_{}", flag.to_uppercase().replace('-', "_"));
            assert_eq!(setting.get_env(), Some(variable.as_ref()));
            assert!(manual.contains(&format!("`--{flag}")), "{flag}");
        }
    }
}
