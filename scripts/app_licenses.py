"""The licenses of everything in the built app."""

from scripts.app_cache import ROOT, WEB
from scripts.app_runtime import wheels


def licenses() -> str:
    packages = wheels()
    files = {"tonkprint": ROOT / "LICENSE", "preact": WEB / "node_modules/preact/LICENSE"}
    files |= {str(file.relative_to(packages)): file for file in sorted(packages.rglob("LICENSE*")) if file.is_file()}
    texts = (f"{name}\n\n{file.read_text('utf-8')}" for name, file in files.items())
    return f"\n\n{'=' * 80}\n".join([(WEB / "static/runtime-notice.txt").read_text("utf-8"), *texts])
