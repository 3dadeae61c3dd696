//! The way back from each edit. It travels in the address, so the server keeps nothing.

use std::fmt;
use std::iter::zip;
use std::str::FromStr;

/// Turns a position's text back into what it was: `start..end` had been `old`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Undo {
    start: usize,
    end: usize,
    old: String,
}

impl Undo {
    /// `None` if they are the same. Both must be ASCII.
    pub fn between(old: &str, new: &str) -> Option<Self> {
        let start = zip(old.bytes(), new.bytes()).take_while(|(a, b)| a == b).count();
        let (old_rest, new_rest) = (old[start..].bytes().rev(), new[start..].bytes().rev());
        let kept = zip(old_rest, new_rest).take_while(|(a, b)| a == b).count();
        (old != new).then(|| Self {
            start,
            end: new.len() - kept,
            old: old[start..old.len() - kept].into(),
        })
    }

    pub fn apply(&self, new: &str) -> Option<String> {
        Some([new.get(..self.start)?, &self.old, new.get(self.end..)?].concat())
    }
}

impl fmt::Display for Undo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A form would change a line end, and with it the length.
        write!(f, "{}.{}.{}", self.start, self.end, self.old.replace('\n', "-"))
    }
}

impl FromStr for Undo {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let [start, end, old] = text.splitn(3, '.').collect::<Vec<_>>()[..] else { return Err(()) };
        Ok(Self {
            start: start.parse().or(Err(()))?,
            end: end.parse().or(Err(()))?,
            old: old.replace('-', "\n"),
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::rules::testing::seeded;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_change_is_undone(old in "[1H\n]{0,6}", new in "[1H\n]{0,6}") {
            let undo = Undo::between(&old, &new).map(|undo| undo.to_string().parse::<Undo>().unwrap());
            prop_assert_eq!(undo.map_or(Some(new.clone()), |undo| undo.apply(&new)), Some(old));
        }
    }
}
