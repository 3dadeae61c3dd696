//! A finished game's statistics: a short summary, and a table of details that the player can expand.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::Details;
use crate::model::Finish;
use crate::text::{Message, figures, message};
use crate::web::filters;

#[derive(Template)]
#[template(path = "components/figures.html")]
pub struct ResultFigures<'a> {
    pub finish: Finish,
    pub details: Option<&'a Details>,
}

impl ResultFigures<'_> {
    /// Returns a finished game's detailed statistics, such as click counts, as rows of `[name, value, explanation]`.
    fn more(&self, details: &Details) -> Vec<[Message; 3]> {
        let (finish, clicks) = (&self.finish, details.count.clicks);
        let number = |number: usize| message!("figure-number", number);
        let percent = |figure| figures::percent(Some(figure));
        let (count, wasted) = (figures::count, details.count.wasted());
        let (bbbv, openings, islands) = (finish.bbbv.into(), details.openings, details.islands);
        let (efficiency, correctness) =
            (percent(finish.efficiency()), percent(details.correctness()));
        let throughput = figures::speed(Some(details.throughput(finish)));
        let estimate = finish.estimated_time().map(|time| figures::seconds(Some(time)));
        let estimate = estimate
            .map(|time| [message!("more-estimate"), time, message!("more-estimate-meaning")]);
        let rows = [
            [message!("more-left"), count(clicks.left), message!("more-left-meaning")],
            [message!("more-right"), count(clicks.right), message!("more-right-meaning")],
            [message!("more-chords"), count(clicks.chords), message!("more-chords-meaning")],
            [message!("more-wasted"), count(wasted), message!("more-wasted-meaning")],
            [message!("label-bbbv"), number(bbbv), message!("more-bbbv-meaning")],
            [message!("more-zini"), number(details.zini), message!("more-zini-meaning")],
            [message!("more-openings"), number(openings), message!("more-openings-meaning")],
            [message!("more-islands"), number(islands), message!("more-islands-meaning")],
            [message!("label-efficiency"), efficiency, message!("more-efficiency-meaning")],
            [message!("more-throughput"), throughput, message!("more-throughput-meaning")],
            [message!("more-correctness"), correctness, message!("more-correctness-meaning")],
        ];
        estimate.into_iter().chain(rows).collect()
    }

    fn best(&self) -> Option<Message> {
        let figure = match (self.details?.is_best_speed, self.details?.is_best_efficiency) {
            (true, true) => "both",
            (true, false) => "speed",
            (false, true) => "efficiency",
            (false, false) => return None,
        };
        Some(message!("best-figure", figure, used_flags = self.finish.used_flags))
    }
}

impl HtmlSafe for ResultFigures<'_> {}
