//! Typed handles to the store. All use the same database, but each offers the queries of one folder, so a
//! service's fields show which data it uses.

use std::ops::Deref;

use super::database::Store;

macro_rules! parts {
    ($($folder:ident: $Part:ident),*) => {$(
        #[derive(Clone, Debug)]
        pub struct $Part(Store);

        impl Deref for $Part {
            type Target = Store;

            fn deref(&self) -> &Store {
                &self.0
            }
        }

        impl Store {
            pub fn $folder(&self) -> $Part {
                $Part(self.clone())
            }
        }
    )*};
}

parts!(contests: ContestStore, games: GameStore, players: PlayerStore, puzzles: PuzzleStore, records: RecordStore, rooms: RoomStore);
