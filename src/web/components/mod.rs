//! Parts that several pages share. Their templates are in `templates/components`.

mod board_shape;
mod chart;
mod choices;
mod diagram;
mod explanation;
mod figures;
mod form_fields;
mod frame;
mod heat;
mod history;
mod proof;
mod qr_code;
mod race_chart;
mod race_strip;
mod ranking_table;
mod square;
mod upload_report;

pub use board_shape::BoardShape;
pub use chart::{Chart, Dot};
pub use choices::Choices;
pub use diagram::Diagram;
pub use explanation::Explanation;
pub use figures::ResultFigures;
pub use form_fields::{Identity, Typed};
pub use frame::Frame;
pub use heat::{HeatMap, heat_map};
pub use history::History;
pub use proof::{Line, Tag};
pub use qr_code::QrCode;
pub use race_chart::RaceChart;
pub use race_strip::{RaceStrip, racer_status};
pub use ranking_table::RankingTable;
pub use square::{Label, SquareRole, SquareView};
pub use upload_report::{UploadReport, review_of_only_game};
