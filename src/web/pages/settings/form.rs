//! The settings as a form: one table both draws the choices and reads them.

use crate::model::Settings;
use crate::web::components::Frame;
use crate::web::fields::Fields;

pub struct Setting {
    pub name: &'static str,
    pub title: &'static str,
    pub help: &'static str,
    /// Each value, and its label.
    pub choices: &'static [(&'static str, &'static str)],
    read: fn(&Settings) -> String,
    write: fn(&mut Settings, &str) -> Option<()>,
}

impl Setting {
    pub fn is_chosen(&self, frame: &Frame, value: &str) -> bool {
        (self.read)(&frame.settings) == value
    }
}

pub const SETTINGS: &[Setting] = &[
    Setting {
        name: "theme",
        title: "Theme",
        help: "Automatic is light or dark, as your system is.",
        choices: &[
            ("auto", "Automatic"),
            ("light", "Light"),
            ("dark", "Dark"),
            ("classic", "Classic"),
        ],
        read: |settings| settings.theme.to_string(),
        write: |settings, value| value.parse().ok().map(|theme| settings.theme = theme),
    },
    Setting {
        name: "squares",
        title: "Square size",
        help: "Fit uses the room in your window, and keeps squares big enough to hit.",
        choices: &[("fit", "Fit"), ("small", "Small"), ("medium", "Medium"), ("large", "Large")],
        read: |settings| settings.squares.to_string(),
        write: |settings, value| value.parse().ok().map(|size| settings.squares = size),
    },
    Setting {
        name: "chording",
        title: "Chording",
        help: "Clicking a number that has all its flags opens its other neighbours.",
        choices: &[("on", "On"), ("off", "Off")],
        read: |settings| on_or_off(settings.chording),
        write: |settings, value| is_on(value).map(|is_on| settings.chording = is_on),
    },
    Setting {
        name: "hold",
        title: "Hold time",
        help: "How long a finger rests on a square to flag it.",
        choices: &[
            ("200", "0.2 s"),
            ("300", "0.3 s"),
            ("450", "0.45 s"),
            ("700", "0.7 s"),
            ("1000", "1 s"),
        ],
        read: |settings| settings.hold_ms.to_string(),
        write: |settings, value| value.parse().ok().map(|ms| settings.hold_ms = ms),
    },
    Setting {
        name: "clock",
        title: "Clock",
        help: "A hidden clock still runs, and shows your time when the game ends.",
        choices: &[("on", "Shown"), ("off", "Hidden")],
        read: |settings| on_or_off(settings.clock),
        write: |settings, value| is_on(value).map(|is_on| settings.clock = is_on),
    },
];

/// Takes every good choice, and names the first bad one. A setting that is left out stays.
pub fn update(settings: &mut Settings, fields: &Fields) -> Result<(), String> {
    let mut outcome = Ok(());
    for setting in SETTINGS {
        let Some(value) = fields.get(setting.name) else { continue };
        let allowed: Vec<&str> = setting.choices.iter().map(|&(value, _)| value).collect();
        if !allowed.contains(&value) || (setting.write)(settings, value).is_none() {
            outcome = outcome.and(Err(format!(
                "{} must be one of: {}.",
                setting.title,
                allowed.join(", ")
            )));
        }
    }
    outcome
}

fn on_or_off(is_on: bool) -> String {
    if is_on { "on" } else { "off" }.into()
}

fn is_on(value: &str) -> Option<bool> {
    matches!(value, "on" | "off").then_some(value == "on")
}
