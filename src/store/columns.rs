//! The SQLite encoding of each domain type. `sqlx.toml` says which columns have which type.

use std::collections::BTreeMap;

use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::sqlite::{SqliteArgumentsBuffer, SqliteTypeInfo, SqliteValueRef};
use sqlx::{Decode, Encode, Sqlite, Type};

use crate::engine::puzzle::{Task, Topics};
use crate::engine::recording::Rules;
use crate::engine::rules::{Level, Variant};
use crate::model::{
    Day, Ending, JoinCode, Lives, Measure, Origin, Period, PlayerId, Reason, Role, RowId,
    RunOutcome, Settings, Timestamp, Token,
};

/// Implements sqlx's traits for a type by converting it to and from a type that sqlx supports.
macro_rules! column {
    ($ours:ty as $stored:ty, $write:expr, $read:expr) => {
        impl Type<Sqlite> for $ours {
            fn type_info() -> SqliteTypeInfo {
                <$stored as Type<Sqlite>>::type_info()
            }
        }

        impl Encode<'_, Sqlite> for $ours {
            fn encode_by_ref(&self, to: &mut SqliteArgumentsBuffer) -> Result<IsNull, BoxDynError> {
                let write: fn(Self) -> $stored = $write;
                Encode::<Sqlite>::encode(write(*self), to)
            }
        }

        impl Decode<'_, Sqlite> for $ours {
            fn decode(value: SqliteValueRef<'_>) -> Result<Self, BoxDynError> {
                let read: fn($stored) -> Option<Self> = $read;
                let found = read(Decode::<Sqlite>::decode(value)?);
                Ok(found.ok_or(concat!("not a ", stringify!($ours)))?)
            }
        }
    };
}

/// Stores each enum as the text that `Display` gives it. Renaming a variant needs a migration.
macro_rules! named_columns {
    ($($ours:ty),*) => {
        $(column!($ours as String, |value| value.to_string(), |name| name.parse().ok());)*
    };
}

macro_rules! integer_columns {
    ($($ours:ty),*) => {
        $(column!($ours as i64, |value| value.0, |number| Some(Self(number)));)*
    };
}

named_columns!(
    Ending, Level, Lives, Measure, Origin, Period, Reason, Role, Rules, RunOutcome, Task
);
integer_columns!(Day, JoinCode, PlayerId, RowId, Timestamp, Topics);
column!(Token as String, |token| token.to_string(), |text| Self::parse(&text));
column!(Variant as i64, |variant| variant as i64, |code| Self::from_repr(code.try_into().ok()?));
column!(
    Settings as String,
    |settings| serde_json::json!(BTreeMap::from_iter(settings.fields())).to_string(),
    |json| {
        let mut settings = Self::default();
        for (name, value) in serde_json::from_str::<BTreeMap<&str, &str>>(&json).ok()? {
            settings.set(name, value);
        }
        Some(settings)
    }
);

/// Converts a count to SQLite's integer type. It saturates at `i64::MAX`, which no real count comes near.
pub fn integer(count: impl TryInto<i64>) -> i64 {
    count.try_into().unwrap_or(i64::MAX)
}
