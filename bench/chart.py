"""A bar chart of speed-ups, as SVG."""

from html import escape

LEFT, WIDTH, BAR, TOP = 210, 440, 26, 36


def speedup_chart(title: str, rows: list[tuple[str, float]]) -> str:
    scale = WIDTH / max(1.0, *(ratio for _, ratio in rows))
    bottom = TOP + BAR * len(rows)
    size = f'width="{LEFT + WIDTH + 60}" height="{bottom + 26}"'
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13">',
        '<rect width="100%" height="100%" fill="white"/>',
        f'<text x="10" y="20" font-weight="bold">{escape(title)}</text>',
    ]
    for index, (label, ratio) in enumerate(rows):
        y = TOP + BAR * index
        parts += [
            f'<text x="{LEFT - 8}" y="{y + 15}" text-anchor="end">{escape(label)}</text>',
            f'<rect x="{LEFT}" y="{y}" width="{ratio * scale:.0f}" height="{BAR - 6}" fill="#3b7dbd"/>',
            f'<text x="{LEFT + ratio * scale + 6:.0f}" y="{y + 15}">{ratio:.2f}</text>',
        ]
    level = f"{LEFT + scale:.0f}"
    parts += [
        f'<line x1="{level}" x2="{level}" y1="{TOP - 4}" y2="{bottom}" stroke="black" stroke-dasharray="4"/>',
        f'<text x="{level}" y="{bottom + 16}" text-anchor="middle">fastest peer</text>',
        "</svg>\n",
    ]
    return "\n".join(parts)
