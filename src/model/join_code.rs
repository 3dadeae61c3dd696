//! The six digits with which people join a room.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use rand::{Rng, RngExt};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct JoinCode(pub i64);

impl JoinCode {
    /// How long a code lasts after a member last had the room open. Another room may then be given it.
    pub const LIFETIME: Duration = Duration::from_hours(2);

    /// Returns a code that does not begin with a zero, which people would leave out.
    pub fn random(rng: &mut impl Rng) -> Self {
        Self(rng.random_range(100_000..1_000_000))
    }

    /// Returns the code as it is shown, such as `482 719`.
    pub fn spaced(self) -> String {
        format!("{:03} {:03}", self.0 / 1000, self.0 % 1000)
    }
}

impl fmt::Display for JoinCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:06}", self.0)
    }
}

impl FromStr for JoinCode {
    type Err = ();

    /// Reads six digits, with any spaces or punctuation among them.
    fn from_str(text: &str) -> Result<Self, ()> {
        let digits: String = text.chars().filter(|c| c.is_alphanumeric()).collect();
        digits.parse().ok().filter(|_| digits.len() == 6).map(Self).ok_or(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_as_people_type_it() {
        for typed in ["482019", "482 019", " 482\u{a0}019 ", "482-019", "48 20 19."] {
            assert_eq!(typed.parse().map(JoinCode::spaced), Ok("482 019".into()), "{typed}");
        }
        assert!(
            ["", "48201", "4820190", "482O19"].iter().all(|text| text.parse::<JoinCode>().is_err())
        );
    }
}
