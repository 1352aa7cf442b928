"""The pages, and the files of `api/web` that they are made of."""

import hashlib
from functools import cache
from html import escape
from pathlib import Path
from string import Template

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from api.routes.dependencies import ServiceDep
from shop.infra.settings import Settings
from shop.text.safe import storable

router = APIRouter(include_in_schema=False)

WEB = Path(__file__).parents[1] / "web"
FILES = StaticFiles(directory=WEB)
CSP = {
    "default-src": "'none'",
    "script-src": "'self'",
    "style-src": "'self'",
    "connect-src": "'self'",
    "manifest-src": "'self'",
    "img-src": "'self' blob: https: http:",  # a catalogue may link to its pictures
    "base-uri": "'none'",
    "form-action": "'none'",
    "frame-ancestors": "'none'",
    # Trusted Types are required and none can be made, so the browser refuses innerHTML.
    "require-trusted-types-for": "'script'",
    "trusted-types": "'none'",
}


@cache
def assets_version() -> str:
    """A hash of the static files. It is in their URLs, so a page never mixes two releases."""
    files = sorted(path for path in WEB.rglob("*") if path.is_file())
    return hashlib.sha256(b"\0".join(map(Path.read_bytes, files))).hexdigest()[:12]


def _headers(policy: dict[str, str] = CSP) -> dict[str, str]:
    return {
        "Content-Security-Policy": "; ".join(map(" ".join, policy.items())),
        "Cache-Control": "no-cache",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }


def _page(
    name: str, settings: Settings, policy: dict[str, str] = CSP, **values: str
) -> HTMLResponse:
    source = (WEB / name).read_text("utf-8").replace("static/", f"static/@{assets_version()}/")
    values["shop_name"] = settings.shop_name
    html = Template(source).safe_substitute({key: escape(text) for key, text in values.items()})
    return HTMLResponse(html, headers=_headers(policy))


@router.api_route("/", methods=["GET", "HEAD"])
def shop_page(service: ServiceDep) -> HTMLResponse:
    return _page("index.html", service.shop.settings)


@router.get("/admin")
def admin_page(service: ServiceDep) -> HTMLResponse:
    return _page("admin/index.html", service.shop.settings)


@router.get("/approve")
async def approval_page(service: ServiceDep, quote: str = "") -> HTMLResponse:
    settings = service.shop.settings
    page = await service.shop.agents.page_for_quote(storable(quote))
    # Checked again, since a site can be taken off the list.
    agents_page = settings.widget_page(page or "") or ""
    sites = " ".join(settings.widget_origins)
    return _page("approve.html", settings, sites=sites, agents_page=agents_page)


@router.get("/embed")
def widget_page(service: ServiceDep) -> HTMLResponse:
    settings = service.shop.settings
    hosts = " ".join(settings.widget_origins) or "'none'"
    return _page("embed.html", settings, CSP | {"frame-ancestors": hosts})


@router.get("/widget.js")
async def widget_script(request: Request) -> Response:
    return await static_file("widget.js", request)


@router.get("/manifest.webmanifest")
def manifest(service: ServiceDep) -> JSONResponse:
    settings = service.shop.settings
    app = {
        "name": settings.shop_name,
        "start_url": ".",
        "display": "standalone",
        "theme_color": settings.shop_color,
        "icons": [{"src": "static/icon.png", "sizes": "512x512", "type": "image/png"}],
    }
    return JSONResponse(app, headers=_headers(), media_type="application/manifest+json")


@router.get("/static/@{version}/{path:path}")
async def versioned_file(version: str, path: str, request: Request) -> Response:
    response = await static_file(path, request)
    # During an upgrade, a page of one release may be answered by a process of another.
    is_current = version == assets_version()
    response.headers["Cache-Control"] = "max-age=31536000, immutable" if is_current else "no-store"
    return response


@router.get("/static/{path:path}")
async def static_file(path: str, request: Request) -> Response:
    response = await FILES.get_response(path, request.scope)
    response.headers.update(_headers())
    return response
