"""The choices about the local network, made on values alone."""

import socket

import ifaddr
import pytest

from voice_host.ui.web.access import Access, RateLimit
from voice_host.ui.web.invitation import Invitation, lan_address


@pytest.mark.parametrize(
    ("host", "alone", "on_lan"),
    [
        ("127.0.0.1:8765", True, True),
        ("LOCALHOST:8765", True, True),
        ("[::1]:8765", True, True),
        ("192.168.1.20:8765", False, True),
        ("den.local:8765", False, True),
        ("localhost.example.test", False, False),
        ("127.0.0.1.example.test:8765", False, False),
        ("[", False, False),
        ("", False, False),
    ],
)
def test_the_names_that_the_server_accepts_host(monkeypatch, host, alone, on_lan):
    monkeypatch.setattr(socket, "gethostname", lambda: "Den")
    assert [Access(lan=lan).accepts_host(host) for lan in (False, True)] == [alone, on_lan]


@pytest.mark.parametrize(
    ("own", "chosen"),
    [
        (["127.0.0.1/8", "172.17.0.1/16", "10.0.0.7/24"], "10.0.0.7"),
        (["10.8.0.2/32", "192.168.56.1/24", "192.168.1.20/24"], "192.168.1.20"),
        (["100.90.1.2/10", "192.168.137.1/24"], "192.168.137.1"),
        (["127.0.0.1/8", "169.254.3.4/16"], None),
    ],
)
def test_phones_are_sent_to_the_home_network_and_not_to_a_vpn_or_a_bridge(monkeypatch, own, chosen):
    ips = [ifaddr.IP(ip, int(bits), "") for ip, bits in (each.split("/") for each in own)]
    adapter = ifaddr.Adapter("", "", [ifaddr.IP(("fe80::1", 0, 0), 64, ""), *ips])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    assert lan_address() == chosen


def test_a_computer_on_no_network_says_so():
    assert "not on a network" in Invitation("123456", 8765, lan=True, host=None).spoken


def test_a_rate_limit_lifts_with_time():
    now = 0
    limit = RateLimit(2, 60, lambda: now)
    limit.record()
    assert not limit.reached
    limit.record()
    assert limit.reached
    now = 60
    assert not limit.reached
