//! Finding the client IP address that a request's rate limits apply to.

use std::net::{IpAddr, SocketAddr};
use std::sync::Once;

use axum::http::HeaderMap;
use ipnet::{IpNet, Ipv6Net};

/// The networks of the reverse proxies whose `X-Forwarded-For` header is trusted.
#[derive(Clone, Debug, Default)]
pub struct Proxies(pub Vec<IpNet>);

impl Proxies {
    pub fn contains(&self, address: IpAddr) -> bool {
        self.0.iter().any(|network| network.contains(&address.to_canonical()))
    }

    /// Returns the client's address: the last hop that is not a trusted proxy. Each proxy appends its own peer to
    /// `X-Forwarded-For`, so any earlier entry was written by the client and may be forged.
    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lines = headers.get_all("x-forwarded-for").into_iter();
        let mut hops = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b',')).rev();
        if !self.contains(peer) && headers.contains_key("x-forwarded-for") {
            warn_of_unknown_proxy();
        }
        let mut client = peer;
        while self.contains(client)
            && let Some(hop) = hops.next().and_then(read_hop)
        {
            client = hop;
        }
        ip_prefix(client)
    }
}

fn warn_of_unknown_proxy() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        tracing::warn!(
            "X-Forwarded-For came from a peer that is not in --trusted-proxies, and is ignored. \
             If that is your proxy, add it: until then all your players share one address's limits"
        );
    });
}

fn read_hop(bytes: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(bytes).ok()?.trim();
    text.parse().or_else(|_| text.parse().map(|socket: SocketAddr| socket.ip())).ok()
}

/// Returns the address to rate-limit by: an IPv4 address, or the /64 of an IPv6 address, as one customer has a /64.
pub fn ip_prefix(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(v6) => Ipv6Net::new_assert(v6, 64).network().into(),
        v4 @ IpAddr::V4(_) => v4,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn client(peer: &str, lines: &[&str]) -> String {
        let mut headers = HeaderMap::new();
        for line in lines {
            headers.append(
                "x-forwarded-for",
                axum::http::HeaderValue::from_bytes(line.as_bytes()).unwrap(),
            );
        }
        Proxies(vec!["10.0.0.0/8".parse().unwrap()])
            .client(peer.parse().unwrap(), &headers)
            .to_string()
    }

    #[test]
    fn only_what_our_own_proxies_added_is_believed() {
        assert_eq!(client("192.0.2.1", &["192.0.2.9"]), "192.0.2.1");
        assert_eq!(client("10.0.0.1", &["é, 192.0.2.9, 192.0.2.1, 10.0.0.2"]), "192.0.2.1");
        assert_eq!(client("::ffff:10.0.0.1", &["192.0.2.9", "192.0.2.1:5000"]), "192.0.2.1");
        assert_eq!(client("10.0.0.1", &["192.0.2.9, unknown"]), "10.0.0.1");
        assert_eq!(client("10.0.0.1", &["2001:db8:1:2:3:4:5:6"]), "2001:db8:1:2::");
    }
}
