"""The edition that is one HTML file, and runs by double-click with no network."""

import base64

from tools.site.page import RUNTIME, fill_page, hashes_of, security_policy

SIZE_LIMIT = 12_000_000


def one_file(parts: dict[str, bytes]) -> bytes:
    packed = {role: parts[f"{role}.bin"] for role in RUNTIME}
    assets = {role: {"url": _data_url(each), "size": len(each)} for role, each in packed.items()}
    early, main, style = (parts[name] for name in ("early.js", "main.js", "page.css"))
    policy = security_policy(
        script_src=f"'wasm-unsafe-eval' {hashes_of(parts, 'early.js', 'main.js', 'editor.bin')}",
        worker_src="data: blob:",
        connect_src="data:",
        style_src=hashes_of(parts, "page.css"),
        img_src="data: blob:",
    )
    icon, licences = _data_url(parts["icon.svg"], "image/svg+xml"), _data_url(parts["licences.txt"])
    page = fill_page(
        head=f'{policy}<link rel="icon" href="{icon}"><style>{style.decode()}</style>',
        early_script=early.decode(),
        scripts=f'<script type="module">{main.decode()}</script>',
        assets=assets,
        links=f'<a href="{licences}" download="licences.txt">Licences</a>',
    ).encode()
    if len(page) > SIZE_LIMIT:
        raise SystemExit(
            f"The one-file edition has {len(page):,} bytes; its limit is {SIZE_LIMIT:,}."
        )
    return page


def _data_url(content: bytes, media_type: str = "application/octet-stream") -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"
