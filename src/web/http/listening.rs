//! The addresses at which a browser can reach the server's socket.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

/// The address that the server listens on. It may be a wildcard such as `0.0.0.0`, which no browser can open.
#[derive(Clone, Copy, Debug)]
pub struct Listening(pub SocketAddr);

impl Listening {
    /// Returns the address to open on the server's own machine.
    pub fn on_this_machine(self) -> SocketAddr {
        let ip = match self.0.ip() {
            ip if !ip.is_unspecified() => ip,
            IpAddr::V4(_) => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(_) => Ipv6Addr::LOCALHOST.into(),
        };
        SocketAddr::new(ip, self.0.port())
    }

    /// Returns the machine's addresses on its networks, likeliest first, if the server listens on all of them.
    pub fn on_networks(self) -> Vec<SocketAddr> {
        if !self.0.ip().is_unspecified() {
            return Vec::new();
        }
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        self.among(
            interfaces.iter().filter(|found| found.is_oper_up()).map(if_addrs::Interface::ip),
        )
    }

    fn among(self, ips: impl Iterator<Item = IpAddr>) -> Vec<SocketAddr> {
        let is_reachable = |ip: &IpAddr| match ip {
            IpAddr::V4(ip) => !ip.is_loopback() && !ip.is_link_local(),
            IpAddr::V6(ip) => self.0.is_ipv6() && !ip.is_loopback() && !ip.is_unicast_link_local(),
        };
        let mut ips: Vec<IpAddr> = ips.filter(is_reachable).collect();
        // Homes and schools use the first two ranges. The others are more often a container's bridge or a VPN.
        ips.sort_by_key(|ip| match ip {
            IpAddr::V4(ip) if matches!(ip.octets(), [192, 168, ..]) => 0,
            IpAddr::V4(ip) if matches!(ip.octets(), [10, ..]) => 1,
            IpAddr::V4(_) => 2,
            IpAddr::V6(_) => 3,
        });
        ips.into_iter().map(|ip| SocketAddr::new(ip, self.0.port())).collect()
    }
}

/// Whether `address`, a URL, leads to whichever machine opens it, so that it is of no use to anyone else.
pub fn is_loopback_url(address: &str) -> bool {
    url::Url::parse(address).is_ok_and(|url| match url.host() {
        Some(url::Host::Domain(name)) => name == "localhost" || name.ends_with(".localhost"),
        Some(url::Host::Ipv4(ip)) => ip.is_loopback() || ip.is_unspecified(),
        Some(url::Host::Ipv6(ip)) => ip.is_loopback() || ip.is_unspecified(),
        None => false,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_comes_first_and_unreachable_addresses_are_left_out() {
        let ips =
            ["127.0.0.1", "172.17.0.1", "2001:db8::7", "fe80::1", "169.254.3.4", "192.168.1.5"];
        let shown = |socket: &str| {
            let found =
                Listening(socket.parse().unwrap()).among(ips.iter().map(|ip| ip.parse().unwrap()));
            found.iter().map(ToString::to_string).collect::<Vec<_>>()
        };
        assert_eq!(shown("0.0.0.0:80"), ["192.168.1.5:80", "172.17.0.1:80"]);
        assert_eq!(shown("[::]:80"), ["192.168.1.5:80", "172.17.0.1:80", "[2001:db8::7]:80"]);
    }
}
