//! The page for uploading recordings, which also shows an upload's report.

use askama::Template;
use axum::extract::Query;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

use crate::app::{Clock, UploadView};
use crate::model::OwnUpload;
use crate::text::{Message, message};
use crate::web::components::{Frame, UploadReport};
use crate::web::{Fields, Result, Visitor};
use crate::web::{filters, paths};

#[derive(Template)]
#[template(path = "pages/recordings/page.html")]
pub struct RecordingsPage {
    frame: Frame,
    report: Option<UploadReport>,
    uploads: Vec<OwnUpload>,
    clock: Clock,
    news: Option<Message>,
    pub error: Option<Message>,
}

impl RecordingsPage {
    pub async fn load(visitor: &Visitor, upload: Option<UploadView>) -> Result<Self> {
        let mut uploads = visitor.app.recordings.store.uploads_of(visitor.player).await?;
        uploads.retain(|other| upload.as_ref().is_none_or(|shown| shown.id != other.id));
        Ok(Self {
            frame: Frame::of(visitor).await?,
            report: upload.map(|upload| {
                UploadReport::new(visitor.site.links.clone(), visitor.player, upload)
            }),
            uploads,
            clock: visitor.app.clock.clone(),
            news: None,
            error: None,
        })
    }

    pub async fn respond(self, visitor: &Visitor, status: StatusCode) -> Result<Response> {
        let rows = self.report.as_ref().map_or(0, |report| report.upload.files.len());
        Ok((status, visitor.render_board(rows, self).await?).into_response())
    }

    fn is_running(&self) -> bool {
        self.report.as_ref().is_some_and(|report| report.upload.percent_read.is_some())
    }

    fn date_of(&self, upload: &OwnUpload) -> Message {
        message!(
            "uploads-date",
            day = self.clock.day_of(upload.at),
            time = self.clock.time_of_day(upload.at)
        )
    }
}

pub async fn show(visitor: Visitor, Query(query): Query<Fields>) -> Result<Response> {
    let mut page = RecordingsPage::load(&visitor, None).await?;
    page.news = query.get("removed").map(|_| message!("upload-removed"));
    page.respond(&visitor, StatusCode::OK).await
}

pub async fn show_upload(
    visitor: Visitor,
    paths::Upload { id }: paths::Upload,
) -> Result<Response> {
    match visitor.app.recordings.upload(visitor.player, id).await? {
        Some(upload) if visitor.wants_fragment => report_alone(&visitor, upload).await,
        Some(upload) => {
            RecordingsPage::load(&visitor, Some(upload))
                .await?
                .respond(&visitor, StatusCode::OK)
                .await
        }
        None => {
            let mut page = RecordingsPage::load(&visitor, None).await?;
            page.error = Some(message!("upload-gone"));
            page.respond(&visitor, StatusCode::NOT_FOUND).await
        }
    }
}

/// Renders the results of importing uploaded recordings as an HTML fragment, for JavaScript to insert.
pub async fn report_alone(visitor: &Visitor, upload: UploadView) -> Result<Response> {
    let rows = upload.files.len();
    Ok(visitor
        .render_board(rows, UploadReport::new(visitor.site.links.clone(), visitor.player, upload))
        .await?
        .into_response())
}
