"""Which address an invitation names. Other systems' adapters are simulated."""

import re

import ifaddr
import pytest

from numbersleuth.present.invitations import qr_code
from numbersleuth.server import addresses
from tests.support.lessons import Lesson
from tests.support.server import Server


def adapters(*named):
    return [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in named]


@pytest.mark.parametrize("real", [("wlp2s0", "10.4.0.9"), ("en0", "172.20.1.5"), ("eth0", "192.168.200.7")])
@pytest.mark.parametrize(
    "other",
    [
        ("wg0", "10.0.0.2"),
        ("proton0", "10.2.0.2"),
        ("tailscale0", "100.101.1.2"),
        ("bridge100", "192.168.64.1"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.10.1"),
        ("Microsoft Wi-Fi Direct Virtual Adapter", "192.168.137.1"),
        ("Cisco AnyConnect Secure Mobility Client", "10.1.1.9"),
        ("Ethernet 3", "192.168.56.1"),
        ("office", "100.90.1.2"),
    ],
)
def test_a_tunnel_or_a_virtual_machine_is_never_the_likeliest(monkeypatch, real, other):
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters(("lo", "127.0.0.1"), other, real))
    assert [address for address, _ in addresses.lan_addresses()] == [real[1], other[1]]


def test_the_desk_offers_the_other_addresses_and_the_projector_follows(tmp_path):
    prelude = """
import ifaddr
named = ("wg0", "10.0.0.2"), ("wlan0", "10.4.0.9")
ifaddr.get_adapters = lambda: [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in named]
"""
    with Server(tmp_path, "--lan", warm=False, prelude=prelude) as server, server.client() as http:
        lesson = Lesson(http)
        assert "10.4.0.9" in lesson.region(lesson.projector, "door")
        assert "10.0.0.2 (wg0)" in lesson.region(lesson.desk, "joining")
        lesson.do("projector", address="10.0.0.2")
        assert "10.0.0.2" in lesson.region(lesson.projector, "door")
        lesson.do("projector", address="example.test")
        assert "10.4.0.9" in lesson.region(lesson.projector, "door")


def test_a_qr_code_has_a_quiet_zone_of_four_modules():
    assert re.search(r'stroke="#000" d="M4 4\.5', qr_code("http://school.test/j/AB2345"))


def test_only_the_host_machine_can_renew_a_desks_link(http):
    lesson = Lesson(http)
    match = lesson.do("class-games", game="codebreaker")["match"]
    for elsewhere in {"Host": "school.test"}, {"X-Forwarded-For": "127.0.0.1"}:
        assert lesson.code not in http.get("/teach", headers=elsewhere).text
        assert http.post(f"/api/lessons/{lesson.code}/key", headers=elsewhere).status_code == 403
    key = http.post(f"/api/lessons/{lesson.code}/key").json()["key"]
    assert http.get(lesson.desk).status_code == http.get(lesson.projector).status_code == 404
    projector_key = re.search(r"/projector/(\w+)", http.get(f"/desk/{key}").text)[1]
    assert http.get(f"/api/matches/{match}", headers={"Authorization": f"Bearer {projector_key}"}).json()[
        "your_turn"
    ]
