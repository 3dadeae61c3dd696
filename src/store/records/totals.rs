//! Each player's running totals, so that their statistics cost the same however much they play.

use sqlx::{SqliteConnection, query};

use crate::model::{Category, GameResult, PlayerId, Streak, Totals};
use crate::store::Result;

pub async fn add(db: &mut SqliteConnection, player: PlayerId, games: &[GameResult]) -> Result<()> {
    let before = load(db, player).await?;
    let mut all = before.clone();
    for game in games {
        let category = Category::from(*game);
        let index = all.iter().position(|totals| totals.category == category).unwrap_or(all.len());
        if index == all.len() {
            all.push(Totals::new(category));
        }
        all[index].add(&game.finish);
    }
    for totals in all.into_iter().filter(|totals| !before.contains(totals)) {
        let replace = query!(
            "REPLACE INTO totals
                 (player, level, variant, is_recorded, last_at, wins, helped_wins, forced, mistakes, unjudged,
                  abandoned, streak, best_streak)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            player,
            totals.category.level,
            totals.category.variant,
            totals.category.is_recorded,
            totals.last_at,
            totals.wins,
            totals.helped_wins,
            totals.forced,
            totals.mistakes,
            totals.unjudged,
            totals.abandoned,
            totals.streak.current,
            totals.streak.best
        );
        replace.execute(&mut *db).await?;
    }
    Ok(())
}

/// Returns the player's totals in each category that they have played, with custom boards and then recordings last.
pub async fn load(db: &mut SqliteConnection, player: PlayerId) -> Result<Vec<Totals>> {
    let select = query!(
        "SELECT level, variant, is_recorded, last_at, wins, helped_wins, forced, mistakes, unjudged, abandoned,
                streak, best_streak
         FROM totals WHERE player = ?",
        player
    );
    let rows = select.fetch_all(db).await?.into_iter().map(|row| Totals {
        category: Category { level: row.level, variant: row.variant, is_recorded: row.is_recorded },
        last_at: row.last_at,
        wins: row.wins,
        helped_wins: row.helped_wins,
        forced: row.forced,
        mistakes: row.mistakes,
        unjudged: row.unjudged,
        abandoned: row.abandoned,
        streak: Streak { current: row.streak, best: row.best_streak },
    });
    let mut all: Vec<Totals> = rows.collect();
    all.sort_by_key(|&Totals { category, .. }| {
        (category.is_recorded, category.level.is_none(), category.level, category.variant)
    });
    Ok(all)
}
