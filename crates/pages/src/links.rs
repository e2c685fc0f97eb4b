//! How addresses are written, which depends on what serves the pages.

use std::sync::Arc;

use crate::{Fields, Problem, Route};

/// The field that holds the route when a file server can offer only one page.
const ROUTE_FIELD: &str = "at";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Links {
    root: Arc<str>,
    assets: Arc<str>,
    in_query: bool,
}

impl Links {
    /// Routes are paths under `root`. Both it and the folder of `assets` end with a slash.
    pub fn paths(root: &str, assets: &str) -> Links {
        Links { root: root.into(), assets: assets.into(), in_query: false }
    }

    /// Routes are in the query of the one page at the path `page`: `page?at=/t/ID`.
    pub fn query(page: &str, assets: &str) -> Links {
        Links { in_query: true, ..Links::paths(page, assets) }
    }

    /// False in the offline app, which has only a file server.
    pub(crate) const fn are_a_servers(&self) -> bool {
        !self.in_query
    }

    pub fn to(&self, route: &Route) -> String {
        match self.in_query {
            true if *route != Route::Start => format!("{}?{ROUTE_FIELD}=/{route}", self.root),
            _ => format!("{}{route}", self.root),
        }
    }

    /// The same, with a query that is encoded already.
    pub fn with(&self, route: &Route, query: impl std::fmt::Display) -> String {
        let address = self.to(route);
        format!("{address}{}{query}", if address.contains('?') { '&' } else { '?' })
    }

    /// The address of a file in `assets/`.
    pub fn asset(&self, path: &str) -> String {
        #[cfg(not(target_arch = "wasm32"))]
        debug_assert!(crate::assets::get(path).is_some(), "no asset {path}");
        format!("{}{path}", self.assets)
    }

    /// What an address asks for. `query` comes without its question mark.
    pub fn read(&self, path: &str, query: &str) -> Result<(Route, Fields), Problem> {
        let mut query = Fields::read(query);
        let asked = query.remove(ROUTE_FIELD).unwrap_or_default();
        let path = match self.in_query {
            true => asked.trim_start_matches('/'),
            false => path.strip_prefix(&*self.root).ok_or(Problem::NotFound)?,
        };
        Ok((path.parse()?, query))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ReviewPart;

    #[test]
    fn a_link_reads_back_under_any_root_and_from_a_file_server() {
        let route = ReviewPart::Page.of(&"a".repeat(16).parse().unwrap());
        for (links, written) in [
            (Links::paths("/", "/"), "/games/aaaaaaaaaaaaaaaa?step=3"),
            (Links::paths("/any/where/", "/"), "/any/where/games/aaaaaaaaaaaaaaaa?step=3"),
            (Links::query("/any/", "/"), "/any/?at=/games/aaaaaaaaaaaaaaaa&step=3"),
        ] {
            assert_eq!(links.with(&route, "step=3"), written);
            let (path, query) = written.split_once('?').unwrap();
            let (read, fields) = links.read(path, query).unwrap();
            assert_eq!((&read, fields.text("step")), (&route, "3"));
        }
        assert_eq!(Links::query("/any/", "/").read("/any/", "").unwrap().0, Route::Start);
    }
}
