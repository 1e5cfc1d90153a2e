"""Breadth-first search from both ends, which works because every move can be undone."""

from collections.abc import Iterator

SIDE = 6
# A position is a set of cells, as bit 6 * row + column.
GOAL = 0b000011_000011
START = GOAL << (4 * SIDE + 4)

# A move in one direction: the adjacent cell, and the cell behind it. 0 is a cell that no piece can enter.
Line = tuple[int, int]


def lines_by_cell(board: tuple[str, ...]) -> dict[int, list[Line]]:
    def holds(row: int, column: int, symbols: str) -> bool:
        return 0 <= row < SIDE and 0 <= column < SIDE and board[row][column] in symbols

    def ground(row: int, column: int) -> int:
        return 1 << (SIDE * row + column) if holds(row, column, ".") else 0

    return {
        ground(row, column): [
            (ground(row + down, column + right), ground(row + 2 * down, column + 2 * right))
            for down, right in ((-1, 0), (1, 0), (0, -1), (0, 1))
            if holds(row + down, column + right, ".s")
        ]
        for row in range(SIDE)
        for column in range(SIDE)
        if holds(row, column, ".")
    }


def successors(positions: set[int], lines: dict[int, list[Line]]) -> Iterator[int]:
    for pieces in positions:
        rest = pieces
        while rest:
            piece = rest & -rest
            rest ^= piece
            for adjacent, behind in lines[piece]:
                if adjacent and not adjacent & pieces:
                    yield pieces ^ piece ^ adjacent
                elif behind and not behind & pieces:
                    yield pieces ^ piece ^ behind


class CornersGame:
    def countMoves(self, board: tuple[str, ...]) -> int:
        lines = lines_by_cell(board)
        near, far = {START}, {GOAL}
        seen = near | far
        moves = 0
        while near:
            moves += 1
            reached = set(successors(near, lines))
            if not reached.isdisjoint(far):
                return moves
            reached -= seen
            seen |= reached
            near, far = sorted((reached, far), key=len)
        return -1
