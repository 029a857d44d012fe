"""The bar chart in docs/performance.md."""

from pathlib import Path

PATH = Path(__file__).resolve().parent.parent / "docs" / "performance.svg"


def write(rates):
    rows = []
    for place, (name, rate) in enumerate(rates.items()):
        top, width = 44 + 32 * place, round(420 * rate / max(rates.values()))
        colour = "#2a6f97" if name.startswith("Movekeeper") else "#9aa5ad"
        rows += [
            f'<text x="170" y="{top + 16}" text-anchor="end">{name}</text>',
            f'<rect x="180" y="{top}" width="{width}" height="22" fill="{colour}"/>',
            f'<text x="{188 + width}" y="{top + 16}">{rate:,.0f}</text>',
        ]
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 670 {52 + 32 * len(rates)}"',
        ' width="670" font-family="sans-serif" font-size="14" role="img">',
        '<rect width="100%" height="100%" fill="white"/>',
        '<text x="180" y="26" font-weight="bold">Durable moves a second, one server process</text>',
        *rows,
        "</svg>",
    ]
    PATH.write_text("\n".join(lines) + "\n")
