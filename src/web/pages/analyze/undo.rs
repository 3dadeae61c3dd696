//! The analysis editor's undo history. It is carried in the URL, so the server stores nothing.

use std::fmt;
use std::iter::zip;
use std::str::FromStr;

/// The reverse of one edit to a position's text: replace the bytes `start..end` with `old`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Undo {
    start: usize,
    end: usize,
    old: String,
}

impl Undo {
    /// Returns the text edit that turns `new` back into `old`, or `None` if they are equal. Both must be ASCII.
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
        // A browser submits a newline as CRLF, which would change the offsets, so newlines are written as `-`.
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
