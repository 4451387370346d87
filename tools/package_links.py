"""The package's links, which only the repository that builds it can know. Hatchling calls this."""

import os
from typing import Any

from hatchling.metadata.plugin.interface import MetadataHookInterface


def site_address() -> str:
    """Where the site will be: SITE_URL, or else on GitHub Pages. Empty if nothing says."""
    if address := os.environ.get("SITE_URL"):
        return address.rstrip("/") + "/"
    owner, _, name = os.environ.get("GITHUB_REPOSITORY", "").partition("/")
    host = f"{owner.lower()}.github.io"
    return owner and f"https://{host}/" + f"{name}/" * (name.lower() != host)


class Links(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        metadata["urls"] = {}
        if repository := os.environ.get("GITHUB_REPOSITORY"):
            source = f"https://github.com/{repository}"
            metadata["urls"] = {
                "Homepage": site_address(),
                "Documentation": f"{source}/blob/main/docs/interface.md",
                "Source": source,
                "Issues": f"{source}/issues",
            }
