"""Go out to the ring, lap it anticlockwise, come back, and trace the first body from head to tail."""

from collections import deque

Cell = tuple[int, int]

LAST = 7
MOVES = {(-1, 0): "N", (1, 0): "S", (0, 1): "E", (0, -1): "W"}
RING = (
    [(row, 0) for row in range(LAST)]
    + [(LAST, column) for column in range(LAST)]
    + [(row, LAST) for row in range(LAST, 0, -1)]
    + [(0, column) for column in range(LAST, 0, -1)]
)


def shortest_way_out(body: list[Cell]) -> list[Cell]:
    seen = set(body)
    ways = deque([[body[0]]])
    while ways[0][-1] not in RING:
        way = ways.popleft()
        row, column = way[-1]
        for down, right in MOVES:
            cell = (row + down, column + right)
            if cell not in seen:
                seen.add(cell)
                ways.append([*way, cell])
    return ways[0]


class ChristmasSnake:
    def turnAround(self, game: tuple[str, ...]) -> str:
        parts = {
            letter: (row, column)
            for row, line in enumerate(game)
            for column, letter in enumerate(line)
            if letter != "."
        }
        body = [parts[letter] for letter in sorted(parts)]
        way_out = shortest_way_out(body)
        gate = RING.index(way_out[-1])
        lap = RING[gate:] + RING[:gate]
        route = way_out + lap[1:] + way_out[::-1] + body[1:]
        return "".join(MOVES[to[0] - at[0], to[1] - at[1]] for at, to in zip(route, route[1:]))
