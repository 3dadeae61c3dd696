//! The site: HTTP, pages and their parts.

mod branding;
mod components;
mod csv;
mod error;
mod fields;
mod filters;
mod http;
mod language;
mod links;
mod pages;
mod paths;
mod render;
mod router;
mod routes;
mod session;
mod site;
mod upload;
mod visitor;

pub use branding::{Branding, Footer, SiteName};
pub use http::{BaseUrl, Listening, Proxies, connections};
pub use router::{Options, router};

use error::{Error, Result};
use fields::{Fields, Optional};
use links::Links;
use site::Site;
use visitor::Visitor;
