"""What a browser needs to keep the site offline, and to put it on a home screen."""

import hashlib
import json
from base64 import b64encode
from pathlib import Path

from resvg_py import svg_to_bytes

from boundaries.colours import PAPER
from lessonkit.markup.page import Published
from lessonkit.runtime.modules import files_under
from lessonkit.scripts import cache

SERVICE_WORKER = "service-worker.js"
LIST, VERSION = "offline/files.json", "offline/version.txt"
# For a contributor's server. A browser that finds these drops its copy.
NO_LIST = {LIST: b"null", VERSION: b""}
# Only other sites and the browser itself ask for these, and no page uses Material's own styles.
NOT_KEPT = ("sitemap", "assets/course/card.", "assets/stylesheets/", "offline/", SERVICE_WORKER)
# A phone may cut an icon down to the circle that fills four fifths of it.
ICON = f"""\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
<rect width="100" height="100" fill="{PAPER}"/>
<image x="21" y="21" width="58" height="58" href="data:image/svg+xml;base64,{{logo}}"/>
</svg>"""


def list_of(site: Path) -> dict[str, bytes]:
    """Every file to keep, as `List` in web/src/offline/copy.ts, and that list's version alone."""
    files = {}
    for path in files_under(site, "*"):
        name = path.relative_to(site).as_posix()
        if path.is_file() and not name.startswith(NOT_KEPT):
            content = path.read_bytes()
            files[name.removesuffix("index.html")] = (
                hashlib.sha256(content).hexdigest(),
                len(content),
            )
    version = cache.key(files)
    listed = json.dumps({"version": version, "files": files})
    return {LIST: listed.encode(), VERSION: version.encode()}


def publish_app(name: str, logo: Path, files: Published) -> str:
    """Returns the address of the smaller icon."""
    svg = ICON.format(logo=b64encode(logo.read_bytes()).decode())

    def icon(size: int) -> dict[str, str]:
        key = cache.key("icon", svg, size)
        png = cache.remembered(key, lambda: bytes(svg_to_bytes(svg, width=size, height=size)))
        address = files.add_hashed(f"icon-{size}.png", png)
        return {"src": address, "sizes": f"{size}x{size}", "purpose": "any maskable"}

    icons = [icon(192), icon(512)]
    app = {
        "name": name,
        "short_name": name.split()[-1],
        "start_url": "./",
        "display": "standalone",
        "background_color": PAPER,
        "icons": icons,
    }
    files["app.webmanifest"] = json.dumps(app).encode()
    return icons[0]["src"]
