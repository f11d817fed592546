"""Where `serve` listens, and the addresses that lead there. No other host is asked."""

import errno
import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address

import psutil

from lessonkit.site.folder import Refusal

Address = IPv4Address | IPv6Address
THIS_COMPUTER = "127.0.0.1"
EVERY_NETWORK = "0.0.0.0"


def own_addresses() -> dict[Address, str]:
    """Those that another computer might reach, each with the name of its connection."""
    connected = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = {
        ip_address(entry.address): name
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in connected and entry.family in (socket.AF_INET, socket.AF_INET6)
    }
    return {address: name for address, name in found.items() if not address.is_loopback}


def easy_addresses() -> dict[Address, str]:
    """Those that a class can type. One that no router gave out is only a last resort."""
    short: dict[Address, str] = {
        address: name for address, name in own_addresses().items() if address.version == 4
    }
    return {address: name for address, name in short.items() if not address.is_link_local} or short


def not_ours(host: str) -> Refusal:
    ours = ", ".join(map(str, [*easy_addresses(), THIS_COMPUTER]))
    return Refusal(
        f"“{host}” is not one of this computer's IP addresses ({ours}).\n"
        "Give one of those, or --host alone for them all."
    )


def address_of(host: str) -> Address:
    with suppress(ValueError):
        address = ip_address(THIS_COMPUTER if host == "localhost" else host)
        if address.is_loopback or address.is_unspecified or address in own_addresses():
            return address
    raise not_ours(host)


def listen(host: str, port: int) -> socket.socket:
    address = address_of(host)
    is_v6 = address.version == 6
    try:
        return socket.create_server(
            (str(address), port),
            family=socket.AF_INET6 if is_v6 else socket.AF_INET,
            dualstack_ipv6=is_v6 and address.is_unspecified and socket.has_dualstack_ipv6(),
        )
    except OverflowError:
        cause = "ports run from 1 to 65535"
    except OSError as error:
        causes = {
            errno.EADDRINUSE: "another program is using it",
            errno.EACCES: "this account is not allowed to",
        }
        if error.errno not in causes:
            raise
        cause = causes[error.errno]
    raise Refusal(f"Could not use port {port}: {cause}.\nChoose another with --port.")


def link(address: Address | str, port: int) -> str:
    host = f"[{address}]" if isinstance(address, IPv6Address) else address
    return f"http://{host}:{port}/"


def links_to(listener: socket.socket) -> tuple[str, dict[str, str]]:
    """The link for this computer, and any for the room, each with the name of its connection."""
    host, port, *_ = listener.getsockname()
    address = ip_address(host)
    if address.is_unspecified:
        room = {link(each, port): name for each, name in easy_addresses().items()}
        return link(THIS_COMPUTER, port), room
    room = {link(each, port): name for each, name in own_addresses().items() if each == address}
    return link(address, port), room
