//! The site: HTTP, pages and their parts.

mod components;
mod error;
mod fields;
mod http;
mod links;
mod pages;
mod paths;
mod render;
mod result_text;
mod router;
mod routes;
mod site;
mod visitor;
mod wording;

pub use http::{BaseUrl, Proxies, connections};
pub use router::{Options, router};
