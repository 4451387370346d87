"""The package's links, which only the repository that builds it can know. Hatchling calls this."""

import os
from typing import Any

from hatchling.metadata.plugin.interface import MetadataHookInterface


class Links(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        metadata["urls"] = {}
        if repository := os.environ.get("GITHUB_REPOSITORY"):
            owner, name = repository.split("/")
            source, site = f"https://github.com/{repository}", f"{owner.lower()}.github.io"
            metadata["urls"] = {
                "Homepage": f"https://{site}/" + f"{name}/" * (name.lower() != site),
                "Documentation": f"{source}/blob/main/docs/interface.md",
                "Source": source,
                "Issues": f"{source}/issues",
            }
