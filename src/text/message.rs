//! Language-independent messages: a translation key and its arguments.

use std::time::Duration;

use fluent_bundle::types::FluentNumber;

use crate::engine::rules::{Level, Variant};
use crate::model::{Day, Measure, Origin, Period, Reason};

/// Builds a [`Message`] from a translation key and named arguments: `message!("history-page", page, pages = 3)`.
///
/// The key is always a literal, so that `tests/catalogues.rs` can check every use.
macro_rules! message {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::Message {
            key: $key,
            arguments: vec![$((stringify!($name), {
                #[allow(unused_imports, reason = "only this file has it in scope already")]
                use $crate::text::ToArgument as _;
                $(let $name = &$value;)?
                $name.to_argument()
            })),*],
        }
    };
}
pub(crate) use message;

/// A translation key with its arguments. It is translated into a language only when it is rendered.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub key: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

impl Message {
    /// Returns this message for a board that is shown with its rows and columns swapped.
    pub fn turned(&self) -> Self {
        let turn = |(name, argument): &(&'static str, Argument)| {
            let name = match *name {
                "row" => "col",
                "col" => "row",
                "rows" => "cols",
                "cols" => "rows",
                other => other,
            };
            match argument {
                Argument::Message(inner) => (name, Argument::Message(inner.turned())),
                other => (name, other.clone()),
            }
        };
        Self { key: self.key, arguments: self.arguments.iter().map(turn).collect() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// Text to insert into the message, or a keyword that selects one of the translation's alternative wordings.
    Text(String),
    Number(FluentNumber),
    Message(Message),
}

pub trait ToArgument {
    fn to_argument(&self) -> Argument;
}

macro_rules! arguments {
    ($($type:ty),* => |$value:ident| $argument:expr) => {
        $(impl ToArgument for $type {
            fn to_argument(&self) -> Argument {
                let $value = self;
                $argument
            }
        })*
    };
}

arguments!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize, f64 => |number| Argument::Number((*number).into()));
arguments!(str, Level, Measure, Origin, Period, Reason => |text| Argument::Text(text.to_string()));
arguments!(String => |text| Argument::Text(text.clone()));
arguments!(bool => |is_so| Argument::Text(if *is_so { "yes" } else { "no" }.into()));
arguments!(Option<Level> => |level| Argument::Text(level.map_or("custom", Into::into).into()));
arguments!(Variant => |variant| Argument::Text(<&str>::from(variant).into()));
arguments!(Message => |message| Argument::Message(message.clone()));
arguments!(Argument => |argument| argument.clone());
arguments!(Day => |day| {
    let date = day.date();
    let [month, day] = [date.month(), date.day()].map(|number| format!("{number:02}"));
    Argument::Message(message!("date-figures", year = date.year(), month, day))
});
// A duration is shown in seconds, truncated to hundredths as on a stopwatch.
arguments!(Duration => |time| {
    let hundredths = u32::try_from(time.as_millis() / 10).unwrap_or(u32::MAX);
    Argument::decimal(f64::from(hundredths) / 100.0, 2)
});

impl Argument {
    /// Returns `number` rounded to `places` decimal places. Trailing zeros are shown.
    pub fn decimal(number: f64, places: usize) -> Self {
        let digits = format!("{number:.places$}");
        digits.parse().map_or(Self::Text(digits), Self::Number)
    }
}
