"""The pages, and the files of `api/web` that they are made of."""

import hashlib
from functools import cache
from html import escape
from pathlib import Path
from string import Template

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from api.routes.dependencies import TheService
from shop.infra.settings import Settings
from shop.text.safe import storable

router = APIRouter(include_in_schema=False)

WEB = Path(__file__).parents[1] / "web"
FILES = StaticFiles(directory=WEB)
POLICY = {
    "default-src": "'none'",
    "script-src": "'self'",
    "style-src": "'self'",
    "connect-src": "'self'",
    "manifest-src": "'self'",
    "img-src": "'self' blob: https: http:",  # a catalogue may link to its pictures
    "base-uri": "'none'",
    "form-action": "'none'",
    "frame-ancestors": "'none'",
    # With no policy to make them, the browser refuses innerHTML and its kin.
    "require-trusted-types-for": "'script'",
    "trusted-types": "'none'",
}


@cache
def release() -> str:
    """Names this set of files. A page loads all of them under it, so it never mixes two sets."""
    files = sorted(path for path in WEB.rglob("*") if path.is_file())
    return hashlib.sha256(b"\0".join(map(Path.read_bytes, files))).hexdigest()[:12]


def _headers(policy: dict[str, str] = POLICY, caching: str = "no-cache") -> dict[str, str]:
    return {
        "Content-Security-Policy": "; ".join(map(" ".join, policy.items())),
        "Cache-Control": caching,
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }


def _page(
    name: str, settings: Settings, policy: dict[str, str] = POLICY, **values: str
) -> HTMLResponse:
    source = (WEB / name).read_text("utf-8").replace("static/", f"static/@{release()}/")
    values["shop_name"] = settings.shop_name
    html = Template(source).safe_substitute({key: escape(text) for key, text in values.items()})
    return HTMLResponse(html, headers=_headers(policy))


@router.api_route("/", methods=["GET", "HEAD"])
def shop_page(service: TheService) -> HTMLResponse:
    return _page("index.html", service.shop.settings)


@router.get("/admin")
def admin_page(service: TheService) -> HTMLResponse:
    return _page("admin/index.html", service.shop.settings)


@router.get("/approve")
async def approval_page(service: TheService, quote: str = "") -> HTMLResponse:
    settings = service.shop.settings
    page = await service.shop.agents.page_for_quote(storable(quote))
    # Checked again, since a site can be taken off the list.
    agents_page = settings.widget_page(page or "") or ""
    sites = " ".join(settings.widget_origins)
    return _page("approve.html", settings, sites=sites, agents_page=agents_page)


@router.get("/embed")
def widget_page(service: TheService) -> HTMLResponse:
    settings = service.shop.settings
    hosts = " ".join(settings.widget_origins) or "'none'"
    return _page("embed.html", settings, POLICY | {"frame-ancestors": hosts})


@router.get("/widget.js")
async def widget_script(request: Request) -> Response:
    return await static_file("widget.js", request)


@router.get("/manifest.webmanifest")
def manifest(service: TheService) -> JSONResponse:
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
async def released_file(version: str, path: str, request: Request) -> Response:
    response = await static_file(path, request)
    # During an upgrade, a page of one release may be answered by a process of another.
    is_ours = version == release()
    response.headers["Cache-Control"] = "max-age=31536000, immutable" if is_ours else "no-store"
    return response


@router.get("/static/{path:path}")
async def static_file(path: str, request: Request) -> Response:
    response = await FILES.get_response(path, request.scope)
    response.headers.update(_headers())
    return response
