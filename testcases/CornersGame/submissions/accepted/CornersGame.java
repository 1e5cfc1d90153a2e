import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Breadth-first search. A position is a set of cells, as bit 6 * row + column. */
public class CornersGame {
    private static final int SIDE = 6;
    private static final long GOAL = 0b000011_000011L;
    private static final long START = GOAL << (4 * SIDE + 4);
    private static final int[][] DIRECTIONS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int countMoves(String[] board) {
        Set<Long> seen = new HashSet<>(List.of(START));
        List<Long> frontier = List.of(START);
        for (int moves = 0; !frontier.isEmpty(); moves++) {
            List<Long> next = new ArrayList<>();
            for (long pieces : frontier) {
                if (pieces == GOAL)
                    return moves;
                for (long after : successors(board, pieces)) {
                    if (seen.add(after))
                        next.add(after);
                }
            }
            frontier = next;
        }
        return -1;
    }

    private static List<Long> successors(String[] board, long pieces) {
        List<Long> positions = new ArrayList<>();
        for (long rest = pieces; rest != 0; rest &= rest - 1) {
            int cell = Long.numberOfTrailingZeros(rest);
            for (int[] direction : DIRECTIONS) {
                int row = cell / SIDE + direction[0];
                int column = cell % SIDE + direction[1];
                if (look(board, pieces, row, column) == 's') {
                    row += direction[0];
                    column += direction[1];
                }
                if (look(board, pieces, row, column) == '.') {
                    positions.add(pieces ^ (1L << cell) ^ (1L << (SIDE * row + column)));
                }
            }
        }
        return positions;
    }

    /** To a moving piece, another piece is as good as a stone, and the edge as bad as a flag. */
    private static char look(String[] board, long pieces, int row, int column) {
        if (row < 0 || row >= SIDE || column < 0 || column >= SIDE)
            return 'r';
        return (pieces >> (SIDE * row + column) & 1) != 0 ? 's' : board[row].charAt(column);
    }
}
