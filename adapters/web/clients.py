"""Whom a request's failures count against."""

from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address

from aiohttp import web


def client_of(request: web.Request) -> str:
    """Behind a proxy of our own, the address that it added last. For IPv6, the whole /64."""
    address = _address(request.remote or "")
    if address and address.is_private:
        forwarded = ",".join(request.headers.getall("X-Forwarded-For", ())).rpartition(",")[2]
        address = _address(forwarded.strip()) or address
    if isinstance(address, IPv6Address):
        return str(IPv6Network((int(address), 64), strict=False))
    return str(address)


def _address(text: str) -> IPv4Address | IPv6Address | None:
    """With or without brackets and a port."""
    for host in (text, text.rpartition(":")[0]):
        with suppress(ValueError):
            address = ip_address(host.strip("[]"))
            return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address
    return None
