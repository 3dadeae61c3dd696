//! Deciding which of a request's moves are to be played.

use super::batch::{Batch, MoveInput, Numbering, Source};
use super::live_game::LiveGame;
use crate::app::{Error, RaceError, Result};
use crate::engine::rules::Move;
use crate::model::Moment;

/// Parses a request's moves, checks that the game allows them, and returns those that have not been played yet.
/// `chording` says whether clicking a number opens its unflagged neighbours.
pub fn new_moves(live: &LiveGame, batch: &Batch, chording: bool, now: Moment) -> Result<Vec<Move>> {
    let moves = batch.moves(live.record.kind.size.grid(), chording)?;
    if moves != [Move::Abandon] {
        live.refuse_early(now)?;
        if !live.record.policy().allows_help && moves.iter().any(|action| action.square().is_none())
        {
            return Err(RaceError::NoHelp.into());
        }
    }
    // Help makes a game unranked, and a button can be pressed by accident, so the player is asked first.
    let mut pairs = batch.inputs.iter().zip(&moves);
    if pairs.any(|(input, action)| matches!(input, MoveInput::Button(_)) && action.is_help())
        && !live.is_over()
        && live.eligibility(now, None).is_ranked()
    {
        return Err(Error::NeedsConsent);
    }
    Ok(without_repeats(live, &moves, batch.source)?.to_vec())
}

/// Returns `moves` without those that an earlier copy of the request applied. Applying a move twice can do harm: a
/// chord that was refused, applied again after a later flag, could lose the game.
fn without_repeats<'a>(live: &LiveGame, moves: &'a [Move], source: Source) -> Result<&'a [Move]> {
    // The first moves to arrive after a round's end are passed on, so that the racer can be told they were late.
    let could_be_late = live.result.is_some_and(|result| result.finish.is_cut_off())
        && live.record.race.is_some_and(|race| !race.had_late_moves)
        && moves != [Move::Abandon];
    match source {
        Source::Script(numbering) if numbering.revision > live.game.revision() => {
            Err(Error::OutOfStep)
        }
        _ if live.is_over() && !could_be_late => Ok(&[]),
        Source::RoundEnd => Ok(moves),
        Source::Script(Numbering { client, after, .. }) => {
            let applied = live.applied_by_client.get(&client).copied().unwrap_or(0);
            let repeats = applied.checked_sub(after).ok_or(Error::OutOfStep)?;
            Ok(moves.get(repeats as usize..).unwrap_or_default())
        }
        Source::Form { revision } => {
            // A form was sent twice if its one move is all that has happened since it was rendered.
            let is_repeat = revision
                .is_some_and(|shown| live.game.revision().checked_sub(shown) == Some(1))
                && live.game.last_turn().is_some_and(|turn| moves == [turn.action]);
            Ok(if is_repeat { &[] } else { moves })
        }
    }
}
