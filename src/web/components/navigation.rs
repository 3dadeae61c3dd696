//! The site's five sections, and the tabs of the pages within each.

use axum_extra::routing::TypedPath;

use crate::text::{Message, message};
use crate::web::{Links, paths};

/// A link in the site's navigation.
pub struct Item {
    pub label: Message,
    pub address: String,
    /// A section's icon, as SVG path data in a box of 20 by 20. A tab has none.
    pub icon: &'static str,
    pub is_current: bool,
}

pub struct Navigation {
    pub sections: Vec<Item>,
    /// The pages of the current section. It is empty unless there are several, and one of them is being shown.
    pub tabs: Vec<Item>,
}

struct Section {
    label: Message,
    icon: &'static str,
    /// The label and the path of each tab. The section's own link leads to the first.
    tabs: Vec<(Message, &'static str)>,
    /// How the paths of the section's other pages begin.
    also: &'static [&'static str],
}

fn sections(has_public_tables: bool) -> [Section; 5] {
    let leaderboard =
        has_public_tables.then(|| (message!("leaderboard-title"), paths::Leaderboard::PATH));
    [
        Section {
            label: message!("nav-play"),
            icon: "M3 3h5.5v5.5H3zM11.5 3H17v5.5h-5.5zM3 11.5h5.5V17H3zM11.5 11.5H17V17h-5.5zM13 13h2.5v2.5H13z",
            tabs: vec![(message!("nav-play"), paths::Home::PATH)],
            also: &["/games/", paths::Daily::PATH],
        },
        Section {
            label: message!("nav-puzzles"),
            icon: "M3 6h3.5a2.3 2.3 0 1 1 4 0H14v3.5a2.3 2.3 0 1 1 0 4V17H3z",
            tabs: vec![
                (message!("tab-rated"), paths::Puzzles::PATH),
                (message!("tab-topics"), paths::Topics::PATH),
                (message!("tab-sprint"), paths::Sprint::PATH),
                (message!("tab-mistakes"), paths::Practice::PATH),
            ],
            also: &[],
        },
        Section {
            label: message!("nav-friends"),
            icon: "M7.5 4a2.7 2.7 0 1 0 .1 0zM2 16.5c0-6 11-6 11 0M13 4.3c2.8.7 2.8 4.1 0 4.8M15 12.3c2 .7 3 2.2 3 4.2",
            tabs: [(message!("tab-races"), paths::Races::PATH)]
                .into_iter()
                .chain(leaderboard)
                .collect(),
            also: &["/challenges/", paths::Join::PATH],
        },
        Section {
            label: message!("nav-learn"),
            icon: "M10 5.5C8 4 5 3.7 2 4v11c3-.3 6 0 8 1.5 2-1.5 5-1.8 8-1.5V4c-3-.3-6 0-8 1.5v11",
            tabs: vec![
                (message!("tab-lessons"), paths::Learn::PATH),
                (message!("contents-rules"), paths::Rules::PATH),
                (message!("controls-heading"), paths::Controls::PATH),
                (message!("tab-words"), paths::Words::PATH),
                (message!("analyze-title"), paths::Analyze::PATH),
            ],
            also: &[paths::Tutorial::PATH],
        },
        Section {
            label: message!("nav-you"),
            icon: "M10 3a3.2 3.2 0 1 0 .1 0zM3.5 17c0-6.5 13-6.5 13 0",
            tabs: vec![
                (message!("tab-stats"), paths::Stats::PATH),
                (message!("upload-title"), paths::Recordings::PATH),
                (message!("settings-title"), paths::Settings::PATH),
                (message!("tab-player"), paths::Player::PATH),
            ],
            also: &[],
        },
    ]
}

impl Navigation {
    /// Returns the navigation for the page at `path`, which is given without the base URL's prefix.
    pub fn at(path: &str, links: &Links, has_public_tables: bool) -> Self {
        let is_under = |start: &str| path == start || (start != "/" && path.starts_with(start));
        let mut navigation = Self { sections: Vec::new(), tabs: Vec::new() };
        for Section { label, icon, tabs, also } in sections(has_public_tables) {
            let is_current = tabs.iter().map(|tab| &tab.1).chain(also).any(|start| is_under(start));
            navigation.sections.push(Item {
                label,
                address: links.to(tabs[0].1),
                icon,
                is_current,
            });
            if tabs.len() > 1 && tabs.iter().any(|tab| tab.1 == path) {
                let item = |(label, own)| Item {
                    label,
                    address: links.to(own),
                    icon: "",
                    is_current: own == path,
                };
                navigation.tabs = tabs.into_iter().map(item).collect();
            }
        }
        navigation
    }
}
