//! How phones on the home network find this machine.

use std::net::{IpAddr, Ipv4Addr};

use fast_qr::{ECL, QRBuilder};

/// Interfaces that lead to containers, virtual machines and tunnels, and not to the living room.
const VIRTUAL: [&str; 9] = ["docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg"];

/// This machine's likeliest address on the home network.
pub fn lan_address() -> Option<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().ok()?;
    likeliest(interfaces.iter().map(|interface| (interface.name.as_str(), interface.ip())))
}

fn likeliest<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Option<Ipv4Addr> {
    let reachable = interfaces.filter_map(|(name, address)| match address {
        IpAddr::V4(address) if !address.is_loopback() => Some((name, address)),
        _ => None,
    });
    let doubt = |(name, address): &(&str, Ipv4Addr)| {
        let is_virtual = VIRTUAL.iter().any(|prefix| name.to_lowercase().starts_with(prefix));
        (is_virtual, address.is_link_local(), !address.is_private(), address.octets()[0] != 192)
    };
    reachable.min_by_key(doubt).map(|(_, address)| address)
}

/// A link as a QR code drawn in text.
pub fn terminal_qr(url: &str) -> Option<String> {
    QRBuilder::new(url).ecl(ECL::M).build().ok().map(|code| code.to_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_is_chosen_over_containers_and_loopback() {
        let machine = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("tun0", "10.8.0.2"),
            ("wlan0", "192.168.1.20"),
        ];
        let interfaces =
            machine.into_iter().map(|(name, address)| (name, address.parse().unwrap()));
        assert_eq!(likeliest(interfaces.clone()), Some(Ipv4Addr::new(192, 168, 1, 20)));
        assert_eq!(likeliest(interfaces.take(1)), None);
    }
}
