"""The graph's look in Browser, as GraSS. It selects by label and type only, and the last match wins."""

from cypher import schema
from cypher.browser import palette

PLAIN = "#E4E2DC"
NODES = {  # Colour, diameter and caption. A label with no style would be given a colour at random.
    **{label: (PLAIN, 30, schema.KEYS.get(label, "party")) for label in schema.LABELS},
    "MP": ("#9ECAE1", 65, "name"),
    "Party": ("#F0E442", 65, "name"),
    "Constituency": (PLAIN, 65, "name"),
    "Sitting": (PLAIN, 65, "id"),
    "Debate": ("#0B4F7C", 80, "title"),
    "Bill": ("#333333", 80, "title"),
    "Motion": ("#FDD49E", 65, "kind"),
    "Division": ("#E69F00", 50, "number"),
    "Speech": ("#F3EBD3", 50, "speaker"),
    "Topic": ("#F1B6DA", 65, "name"),
    "Entity": ("#C7EAE5", 65, "title"),
    "Speaker": (PLAIN, 80, "name"),
    **{attitude.title(): (colour, 80, "name") for attitude, colour in palette.ATTITUDES.items()},
}
LINKS = {"SUPPORT": (palette.SUPPORT, 1), "OPPOSE": (palette.OPPOSE, 3)}  # GraSS has no dashes, so widths differ.


def grass() -> str:
    rules = {
        "node": {"color": PLAIN, "border-color": "#777777", "border-width": "1px", "font-size": "11px"},
        "relationship": {"color": "#A5ABB6", "shaft-width": "1px", "font-size": "8px", "caption": "'<type>'"},
    }
    for label, (colour, diameter, caption) in NODES.items():
        rules[f"node.{label}"] = {
            "color": colour,
            "border-color": "#777777",
            "text-color-internal": "#FFFFFF" if sum(bytes.fromhex(colour[1:])) < 384 else palette.INK,
            "diameter": f"{diameter}px",
            "caption": f"'{{{caption}}}'",
        }
    for kind, (colour, width) in LINKS.items():
        rules[f"relationship.{kind}"] = {"color": colour, "shaft-width": f"{width}px"}
    return "".join(
        selector + " {\n" + "".join(f"  {name}: {value};\n" for name, value in rule.items()) + "}\n"
        for selector, rule in rules.items()
    )
