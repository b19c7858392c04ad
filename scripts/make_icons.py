# /// script
# requires-python = ">=3.11"
# dependencies = ["pillow>=11", "resvg-py>=0.2"]
# ///
"""Turn icons from game-icons.net into the masks in renderers/kit/icons.

To add one, name it in AUTHORS and in CREDITS.md, then run:

    npm pack @iconify-json/game-icons && tar xf iconify-json-game-icons-*.tgz
    uv run --script scripts/make_icons.py package/icons.json

An icon's author is the folder that holds it in the repository game-icons/icons.
"""

import argparse
import json
from io import BytesIO
from pathlib import Path

import resvg_py
from PIL import Image

AUTHORS = {
    "amphora": "Delapouite",
    "anvil": "Lorc",
    "ballista": "Skoll",
    "barbarian": "Delapouite",
    "bloody-sword": "Lorc",
    "boot-stomp": "Lorc",
    "bow-arrow": "Delapouite",
    "bowman": "Lorc",
    "broken-shield": "Lorc",
    "caltrops": "Delapouite",
    "camping-tent": "Delapouite",
    "catapult": "HeavenlyDog",
    "cavalry": "Delapouite",
    "centurion-helmet": "Delapouite",
    "chariot": "Cathelineau",
    "cloaked-figure-on-horseback": "Caro Asercion",
    "crossed-axes": "Lorc",
    "crossed-swords": "Lorc",
    "crown": "Lorc",
    "cyclops": "Lorc",
    "death-skull": "Sbed",
    "dolphin": "Delapouite",
    "drama-masks": "Lorc",
    "eagle-emblem": "Lorc",
    "elephant": "Delapouite",
    "encirclement": "Delapouite",
    "flying-flag": "Lorc",
    "gladius": "Skoll",
    "gold-bar": "Willdabeast",
    "grapes": "Lorc",
    "greek-temple": "Delapouite",
    "grim-reaper": "Lorc",
    "hills": "Delapouite",
    "holy-grail": "Lorc",
    "horse-head": "Lorc",
    "hunting-horn": "Lorc",
    "ionic-column": "Delapouite",
    "jug": "Delapouite",
    "laurels": "Lorc",
    "lighthouse": "Delapouite",
    "lion": "Lorc",
    "log": "Delapouite",
    "lyre": "Lorc",
    "manacles": "Lorc",
    "medusa-head": "Cathelineau",
    "mountains": "Lorc",
    "mounted-knight": "Skoll",
    "octopus": "Lorc",
    "old-wagon": "Delapouite",
    "olive": "Delapouite",
    "owl": "Lorc",
    "pine-tree": "Lorc",
    "plain-dagger": "Lorc",
    "rally-the-troops": "Lorc",
    "raven": "Lorc",
    "rock-golem": "Delapouite",
    "rolling-dices": "Delapouite",
    "roman-shield": "Delapouite",
    "round-shield": "Willdabeast",
    "scorpion": "Lorc",
    "semi-closed-eye": "Lorc",
    "shiny-apple": "Lorc",
    "shiny-purse": "Lorc",
    "sling": "Delapouite",
    "spartan": "Lorc",
    "spartan-helmet": "Delapouite",
    "stakes-fence": "Delapouite",
    "stone-spear": "Lorc",
    "stone-tower": "Lorc",
    "swamp": "Delapouite",
    "thrown-spear": "Lorc",
    "trebuchet": "Delapouite",
    "trident": "Lorc",
    "trireme": "Delapouite",
    "trojan-horse": "Delapouite",
    "two-coins": "Delapouite",
    "war-axe": "Delapouite",
    "wax-seal": "Lorc",
    "wheat": "Lorc",
    "wingfoot": "Lorc",
    "wizard-staff": "Lorc",
    "wolf-head": "Lorc",
    "wolf-trap": "Lorc",
}

MASKS = Path(__file__).parent.parent / "renderers" / "kit" / "icons"
SIZE = 256


def mask(body: str) -> Image.Image:
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">{body}</svg>'
    png = resvg_py.svg_to_bytes(svg_string=svg, width=SIZE, height=SIZE)
    return Image.open(BytesIO(png)).getchannel("A")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("icons", type=Path, help="icons.json from @iconify-json/game-icons")
    icons = json.loads(parser.parse_args().icons.read_bytes())["icons"]
    for name in AUTHORS:
        mask(icons[name]["body"]).save(MASKS / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
