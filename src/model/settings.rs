//! A player's settings. To add one, give it a line in `settings!` and its text in `locales/*/settings.ftl`. The form,
//! the page's markup and the stored value all follow from that line.

use strum::{EnumString, IntoStaticStr, VariantNames};

/// Declares the enums of the settings' choices, each with the value that a form sends for it.
macro_rules! choices {
    ($($Enum:ident { $($Choice:ident = $value:literal),* })*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
        pub enum $Enum { $(#[strum(serialize = $value)] $Choice),* }
    )*};
}

/// Declares [`Settings`], from each setting's name, choices and default.
macro_rules! settings {
    ($($(#[$doc:meta])* $name:ident: $Enum:ident = $default:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Settings { $($(#[$doc])* pub $name: $Enum),* }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($name: $Enum::$default),* }
            }
        }

        impl Settings {
            /// Each setting's name, and the values that it may have.
            pub const CHOICES: &[(&str, &[&str])] = &[$((stringify!($name), $Enum::VARIANTS)),*];

            pub fn fields(self) -> Vec<(&'static str, &'static str)> {
                vec![$((stringify!($name), self.$name.into())),*]
            }

            /// Changes one setting. Returns `false` if there is no such name or value.
            pub fn set(&mut self, name: &str, value: &str) -> bool {
                match name {
                    $(stringify!($name) => value.parse().map(|choice| self.$name = choice).is_ok(),)*
                    _ => false,
                }
            }
        }
    };
}

choices! {
    Theme { Auto = "auto", Light = "light", Dark = "dark", Classic = "classic" }
    SquareSize { Fit = "fit", Small = "small", Medium = "medium", Large = "large" }
    HoldTime { Shortest = "200", Short = "300", Medium = "450", Long = "700", Longest = "1000" }
    Switch { On = "on", Off = "off" }
}

settings! {
    theme: Theme = Auto,
    squares: SquareSize = Fit,
    /// Whether a phone in portrait orientation shows a wide board rotated by a quarter turn.
    turn: Switch = On,
    sound: Switch = Off,
    /// Whether clicking a number that has enough flags around it opens its other neighbours (a chord).
    chording: Switch = On,
    /// How many milliseconds a finger must rest on a square to flag it.
    hold: HoldTime = Medium,
    clock: Switch = On,
    /// Whether clicks are counted on the screen during a game, and its ending shows 3BV and efficiency at once.
    figures: Switch = Off,
}
