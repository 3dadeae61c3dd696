//! Which handler answers each path.

use axum::extract::DefaultBodyLimit;
use axum::response::Redirect;
use axum::routing::{MethodRouter, get, post};
use axum_extra::routing::TypedPath;

use super::http::Class;
use super::links::Links;
use super::pages::{
    analyze, challenge, daily, game, leaderboard, learn, player, puzzles, races, recordings,
    review, settings, stats,
};
use super::paths;
use super::site::Site;

/// Returns every route: its pattern under the base URL, its class of limits, and its handlers.
pub fn all(links: &Links) -> Vec<(String, Class, MethodRouter<Site>)> {
    // A reload after a POST may GET the form's URL, so every POST route also answers a GET, mostly with a redirect.
    let to_home = || Redirect::to(&links.to(paths::Home));
    let to_player = || Redirect::to(&links.to(paths::Player));
    let to_recordings = || Redirect::to(&links.to(paths::Recordings));
    let (to_game, to_room) = (game::page::redirect, races::commands::redirect);
    let position_limit = DefaultBodyLimit::max(analyze::submit::MAX_FORM_BYTES);

    let moves = vec![
        (paths::BlankMoves::PATH, post(game::moves::play_blank).get(to_home())),
        (paths::Moves::PATH, post(game::moves::play).get(to_game)),
    ];
    let analysis = get(analyze::page::show).post(analyze::submit::submit).layer(position_limit);
    let uploads = vec![
        (paths::Recordings::PATH, get(recordings::page::show).post(recordings::upload::submit)),
        (paths::Analyze::PATH, analysis),
    ];
    let pages = vec![
        (paths::Home::PATH, get(game::page::current)),
        (paths::Games::PATH, post(game::deal::deal).get(to_home())),
        (paths::Game::PATH, get(game::page::by_id)),
        (paths::Review::PATH, get(review::page::show)),
        (paths::Layout::PATH, get(review::download::layout)),
        (paths::Replay::PATH, get(review::download::replay)),
        (paths::Again::PATH, post(game::again::from_step).get(to_game)),
        (paths::Undo::PATH, post(game::again::undo).get(to_game)),
        (paths::MakeChallenge::PATH, post(challenge::make).get(to_game)),
        (paths::TakeName::PATH, post(game::naming::save).get(to_game)),
        (paths::Challenge::PATH, get(challenge::show).post(challenge::play)),
        (paths::Races::PATH, get(races::list::show).post(races::list::create)),
        (paths::Room::PATH, get(races::room::show)),
        (paths::RoomEvents::PATH, get(races::events::stream)),
        (paths::JoinRoom::PATH, post(races::join::take_seat).get(to_room)),
        (paths::LeaveRoom::PATH, post(races::commands::leave).get(races::confirm::leave)),
        (paths::GiveUp::PATH, post(races::commands::give_up).get(races::confirm::give_up)),
        (paths::RoomSettings::PATH, get(races::settings::show).post(races::settings::choose)),
        (paths::RemoveRacer::PATH, post(races::commands::remove).get(to_room)),
        (paths::StartRound::PATH, post(races::commands::start).get(to_room)),
        (paths::EndRound::PATH, post(races::commands::end).get(to_room)),
        (paths::LockRoom::PATH, post(races::commands::lock).get(to_room)),
        (paths::ChangeCode::PATH, post(races::commands::change_code).get(to_room)),
        (paths::Projector::PATH, get(races::projector::show)),
        (paths::PastRound::PATH, get(races::results::show)),
        (paths::RoomExport::PATH, get(races::export::results)),
        (paths::Join::PATH, get(races::join::show)),
        (paths::Daily::PATH, get(daily::show)),
        (paths::Leaderboard::PATH, get(leaderboard::show)),
        (paths::Stats::PATH, get(stats::show)),
        (paths::Player::PATH, get(player::page::show)),
        (paths::Export::PATH, get(player::export::games)),
        (paths::Archive::PATH, get(player::archive::games)),
        (paths::Upload::PATH, get(recordings::page::show_upload)),
        (paths::RemoveUpload::PATH, post(recordings::own::remove_upload).get(to_recordings())),
        (paths::KeepRecording::PATH, post(recordings::own::keep).get(to_game)),
        (paths::RemoveRecording::PATH, post(recordings::own::remove).get(to_game)),
        (paths::MakeKey::PATH, post(player::key::make).get(to_player())),
        (paths::SignIn::PATH, post(player::sign_in::submit).get(to_player())),
        (paths::SignOut::PATH, post(player::page::sign_out).get(to_player())),
        (paths::DeletePlayer::PATH, post(player::page::delete).get(to_player())),
        (paths::Puzzles::PATH, get(puzzles::rated::next)),
        (paths::Puzzle::PATH, get(puzzles::rated::show).post(puzzles::rated::answer)),
        (paths::Topics::PATH, get(puzzles::topics::show)),
        (paths::Sprint::PATH, get(puzzles::sprint::show).post(puzzles::sprint::play)),
        (paths::PuzzleExport::PATH, get(player::export::puzzles)),
        (paths::Practice::PATH, get(puzzles::mistakes::show).post(puzzles::mistakes::answer)),
        (paths::PracticeExport::PATH, get(player::export::practice)),
        (paths::Learn::PATH, get(learn::course::show)),
        (paths::OneLesson::PATH, get(learn::course::lesson)),
        (paths::Rules::PATH, get(learn::reference::rules)),
        (paths::Controls::PATH, get(learn::reference::controls)),
        (paths::Words::PATH, get(learn::reference::words)),
        (paths::Tutorial::PATH, get(learn::tutorial::show).post(learn::tutorial::leave)),
        (paths::Settings::PATH, get(settings::show).post(settings::save)),
    ];
    let mut all =
        Vec::from_iter(links.bare_home().map(|path| (path.into(), Class::Page, get(to_home()))));
    for (class, routes) in [(Class::Moves, moves), (Class::Upload, uploads), (Class::Page, pages)] {
        all.extend(routes.into_iter().map(|(path, handlers)| (links.to(path), class, handlers)));
    }
    all
}
