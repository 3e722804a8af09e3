"""Start the game with some preferences set."""

import tempfile
from pathlib import Path

import desktop


def preferring(*switches, **values):
    """The environment for desktop.Game: preferring("one-switch", scan_seconds=0.3)."""
    folder = Path(tempfile.mkdtemp(prefix="preferences-", dir=desktop.HOME))
    keyfile = folder / "glib-2.0/settings/keyfile"
    lines = [f"[{desktop.APP_PATH[1:]}]", *(f"{key}=true" for key in switches),
             *(f"{key.replace('_', '-')}={value}" for key, value in values.items())]
    keyfile.parent.mkdir(parents=True)
    keyfile.write_text("\n".join(lines) + "\n")
    return {"GSETTINGS_BACKEND": "keyfile", "XDG_CONFIG_HOME": str(folder)}
